// What a reading could not tell: the draft that it leaves to be filled in, and the refusal that says so.
import { InputError } from '../../rules/errors.js';
import { SQUARE_KINDS } from '../../rules/board.js';
import { type DeckDrafts, draftCardTable } from './cards.js';
import { type Draft, toSquare } from './drafts.js';
import { DraftError, makeGrid, type Remarks } from './grid.js';
import { ownTable } from './write.js';

const MOST_QUESTIONS_TOLD = 6;
const DRAFT_NOTE = 'A draft: put the right thing, or nothing, in place of each ?';
/** The roles that a board's square has no key of its own for. */
const KEY_OF: Partial<Record<string, string>> = { hotelCost: 'houseCost', heldRent: 'rent' };

function openKeys({ row, kind, rent, houseCost, open }: Draft, { unsure }: Remarks): string[] {
  const keys = ['name', 'kind', ...SQUARE_KINDS[kind].keys];
  const doubted = [...unsure]
    .filter((role) => role !== (kind === 'street' ? 'heldRent' : ''))
    .map((role) => KEY_OF[role] ?? role)
    .filter((key) => key === 'position' || (row > 0 && keys.includes(key)))
    .filter((key) => key !== 'houseCost' || houseCost);
  const rents = doubted.includes('rent') ? rent.map((_, level) => `rent ${level}`) : [];
  return [...open, ...doubted, ...rents];
}

export function draftRefusal(name: string, drafts: Draft[], decks: DeckDrafts, remarks: Remarks) {
  const [first, ...more] = remarks.questions;
  // A doubt over a column comes first, and may be the cause of every other.
  const others = first.place === '' ? [] : more.map(({ message }) => message);
  const untold = others.splice(MOST_QUESTIONS_TOLD - 1).length;
  const reason = [first.reason, ...others, ...(untold > 0 ? [`And ${untold} more.`] : [])];
  const squares = drafts.map((draft) => ({
    ...(draft.open.includes('kind') ? draft : toSquare(draft)),
    open: openKeys(draft, remarks),
  }));
  return new DraftError(
    new InputError(
      reason.join('\n'),
      first.place,
      (words) => `${first.remedy?.(words) ?? ''}\n${words.fillDraft}`,
    ),
    makeGrid(ownTable([name, DRAFT_NOTE, ...remarks.assumed], squares, draftCardTable(decks))),
  );
}
