import { effectsCell, readEffectsCell } from '../../src/formats/board/effect-cell.js';
import {
  byNumberKey,
  NUMBER_KEYS,
  type Square,
  SQUARE_KINDS,
  type SquareKey,
  type SquareKind,
} from '../../src/rules/board.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { printedBoard } from '../../src/rules/presets.js';
import { Choice, TextBox } from '../parts/fields.js';
import { readFigure } from '../parts/figure.js';
import type { ViewProps } from '../view.js';
import { editSquare, withPrice } from './edits.js';
import { figuresText, readFigures } from './figures.js';

const FIGURES = {
  price: 'Price',
  mortgage: 'Mortgage value',
  houseCost: 'House cost',
  ...byNumberKey((key) => NUMBER_KEYS[key].title),
  rent: 'Rents, by level',
};

export function SquareEditor({
  page,
  setup,
  index,
}: Pick<ViewProps, 'page' | 'setup'> & { index: number }) {
  const board = printedBoard(page.state.game);
  const square = board.squares[index];
  const values: Partial<Record<string, string | number | readonly (string | number)[]>> =
    square.kind === 'action' ? { name: square.name } : { ...square };
  const { keys } = SQUARE_KINDS[square.kind];
  const decks = Object.keys(board.decks);
  const edited = (change: (old: Square) => object) => (game: GameFile) =>
    editSquare(game, index, change);
  const set = (key: string, value: unknown) =>
    page.editGame(edited((old) => ({ ...old, [key]: value })));

  function setFigure(key: string, text: string): void {
    if (key === 'price') return page.editGame(edited((old) => withPrice(old, readFigure(text))));
    if (text.trim() === '' && (key === 'mortgage' || key === 'houseCost'))
      return set(key, undefined);
    set(
      key,
      key === 'rent' || key === 'houseCost' ? readFigures(text, values[key]) : readFigure(text),
    );
  }

  function setKind(kind: SquareKind): void {
    if (kind === square.kind) return;
    const known: typeof values = {
      price: 100,
      rent: 10,
      ...byNumberKey((key) => Math.min(Math.max(100, NUMBER_KEYS[key].min), NUMBER_KEYS[key].max)),
      deck: decks[0],
      do: [],
      ...values,
    };
    const kept = SQUARE_KINDS[kind].keys.map((key) => [key, known[key]] as const);
    const changed = { name: square.name, kind, ...Object.fromEntries(kept) };
    page.changeGame(edited(() => changed));
  }

  const textBox = (label: string, key: string) => (
    <TextBox
      label={label}
      value={String(values[key] ?? '')}
      onCommit={(text) => set(key, text.trim() || undefined)}
    />
  );
  return (
    <div class="row square-editor" role="group" aria-label={`Square ${index}`}>
      {textBox(`Name of square ${index}`, 'name')}
      <Choice
        label="Kind"
        value={square.kind}
        choices={(Object.keys(SQUARE_KINDS) as SquareKind[]).filter(
          (kind) => kind !== 'card' || decks.length > 0,
        )}
        getTitle={(kind) => SQUARE_KINDS[kind].title}
        onChoose={setKind}
      />
      {square.kind === 'card' && (
        <Choice
          label="Deck"
          value={square.deck}
          choices={decks}
          onChoose={(deck) => page.changeGame(edited((old) => ({ ...old, deck })))}
        />
      )}
      {square.kind === 'action' && (
        <TextBox
          label="Effects, in order"
          value={square.do.length > 0 ? effectsCell(square.do) : ''}
          placeholder="forward 3; pay 50"
          onCommit={(text) => set('do', readEffectsCell(text))}
        />
      )}
      {keys.includes('group') && textBox('Colour group', 'group')}
      {Object.entries(FIGURES).map(
        ([key, label]) =>
          keys.includes(key as SquareKey) && (
            <TextBox
              key={key}
              label={label}
              value={figuresText(values[key])}
              placeholder={key === 'mortgage' ? 'half the price' : undefined}
              onCommit={(text) => setFigure(key, text)}
            />
          ),
      )}
      {JSON.stringify(square) !== JSON.stringify(setup.board.squares[index]) && (
        <p class="hint">This is the square as printed. The rules of this game change it in play.</p>
      )}
    </div>
  );
}
