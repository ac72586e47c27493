// The table of cards that stands under a board's squares.
import type { Board, Card } from '../../rules/board.js';
import { splitEffect } from '../../rules/effects.js';
import { InputError, quote, withPlace } from '../../rules/errors.js';
import { readHeading } from './columns/headings.js';
import {
  effectNamed,
  effectsCell,
  readEffectsCell,
  readValueCell,
  statesEffect,
  valueCell,
  type RawEffect,
} from './effect-cell.js';
import { type Cell, filled, folded, type Remarks, type Row } from './grid.js';
import type { Figures } from './numbers.js';

const CARD_COLUMNS = ['deck', 'card', 'effect', 'value', 'text'];
const OTHER_COLUMNS = ['copies', 'do'];

export interface CardDraft {
  /** Where it came from; 0 for a card that was filled in. */
  readonly row: number;
  card: RawEffect;
}
export type DeckDrafts = Map<string, CardDraft[]>;

function isHeader(row: Row): boolean {
  if (!row.cells.some((cell) => /^deck\W*$/i.test(String(cell)))) return false;
  const labels = filled(row).map(folded);
  const has = (label: string) => labels.includes(label);
  // A heading such as "price" or "type" marks the table of squares, which may have a deck and effects too.
  const belongs = (label: string) =>
    [...CARD_COLUMNS, ...OTHER_COLUMNS].includes(label) || readHeading(label) === null;
  return labels.every(belongs) && (has('do') || (has('effect') && (has('value') || has('copies'))));
}

/** The rows above the table of cards, and that table from its header on. */
export function partCards(rows: readonly Row[]): [readonly Row[], readonly Row[]] {
  const header = rows.findIndex(isHeader);
  return header < 0 ? [rows, []] : [rows.slice(0, header), rows.slice(header)];
}

function readCard(
  cell: (label: string) => Cell,
  figures: Figures,
  remarks: Remarks,
): RawEffect | null {
  const [effect, value, list] = ['effect', 'value', 'do'].map((label) => String(cell(label)));
  const listIn = (text: string) => readEffectsCell(text, remarks, figures);
  if (list !== '' && effect + value !== '')
    throw new InputError('a card has an effect or a list under do, and not both.');
  if (list !== '') return { do: listIn(list) };
  if (effect.toLowerCase() === 'do') return { do: listIn(value) };
  if (effect === '') {
    if (value !== '' || cell('copies') !== '') throw new InputError('this card has no effect.');
    return null;
  }
  const name = effectNamed(effect);
  const stored = cell('value');
  if (name && value !== '')
    return { [name]: typeof stored === 'number' ? stored : readValueCell(name, value, figures) };
  const effects = listIn(`${effect} ${value}`.trim());
  return effects.length === 1 ? effects[0] : { do: effects };
}

export function readCards(table: readonly Row[], figures: Figures, remarks: Remarks): DeckDrafts {
  const labels = table.at(0)?.cells.map(folded) ?? [];
  const decks: DeckDrafts = new Map();
  for (const { number: row, cells } of table.slice(1)) {
    const cell = (label: string) => cells[labels.indexOf(label)] ?? '';
    const cards = decks.get(String(cell('deck'))) ?? [];
    decks.set(String(cell('deck')), cards);
    const stray = cells.find((each, column) => !labels[column] && statesEffect(each));
    if (stray !== undefined) throw new InputError(strayEffect(stray), `row ${row}`);
    const does = withPlace(`row ${row}`, () => readCard(cell, figures, remarks));
    const [id, text, copies] = ['card', 'text', 'copies'].map((label) =>
      cell(label) === '' ? undefined : cell(label),
    );
    // A deck's name alone stands for a deck with no cards.
    if (does) cards.push({ row, card: { id, ...does, text, copies } });
  }
  return decks;
}

export const strayEffect = (cell: Cell) =>
  `${quote(cell)} stands outside the cell of effects. Put them all in one cell, in quotation marks if need be.`;

function cardRow(deck: string, card: Card): Cell[] {
  const does =
    'do' in card ? ['do', effectsCell(card.do)] : [splitEffect(card)[0], valueCell(card)];
  return [deck, card.id, ...does, card.text ?? ''];
}

export function draftCardTable(decks: DeckDrafts): Cell[][] {
  const rows = [...decks].flatMap(([deck, cards]) =>
    cards.map(({ card: { id = '', text = '', copies = '', do: list, ...effect } }) => {
      return [deck, id, effectsCell([list ?? effect].flat()), '', text, copies] as Cell[];
    }),
  );
  return rows.length > 0 ? [[...CARD_COLUMNS, 'copies'], ...rows] : [];
}

/** With `counted`, like cards that follow each other share a row. */
export function cardTable(decks: Board['decks'], counted: boolean): Cell[][] {
  const rows = Object.entries(decks).flatMap(([deck, cards]) =>
    cards.length === 0 ? [[deck]] : cards.map((card) => cardRow(deck, card)),
  );
  if (rows.length === 0) return [];
  if (!counted) return [CARD_COLUMNS, ...rows];
  const keys = rows.map((row) => JSON.stringify(row));
  const starts = [...keys.keys()].filter((at) => keys[at] !== keys[at - 1]);
  return [
    [...CARD_COLUMNS, 'copies'],
    ...starts.map((start, at) =>
      rows[start].length === 1
        ? rows[start]
        : [...rows[start], (starts.at(at + 1) ?? rows.length) - start],
    ),
  ];
}
