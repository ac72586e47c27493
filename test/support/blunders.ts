// Games in which a good player makes one kind of blunder. Which moment that is, is decided by the rules alone.
import { BOARDS, type GameRecord, SteppedGame, type StepObservation } from '../../src/core.js';
import { listGroups } from '../../src/rules/board.js';
import { Field } from '../../src/rules/field.js';
import { readBoard } from '../../src/rules/read-board.js';

const { squares } = readBoard(new Field(BOARDS.classic));
const GROUPS = [...listGroups(squares).values()];
const ME = 'Me';

const seatOf = ({ position }: StepObservation) =>
  position.players.findIndex(({ name }) => name === ME);

/** Each gives the action to take in place of the one intended, if this is a moment for it. */
export const BLUNDERS = {
  /** Gives a rival who can build the one deed that they lack, for nothing. */
  gift(seen: StepObservation, planted: number[]) {
    const { players, mortgaged } = seen.position;
    const me = seatOf(seen);
    if (planted.length > 0 || seen.question?.kind !== 'manage' || players[me].cash < 300) return;
    for (const lots of GROUPS.slice(1)) {
      const mine = lots.filter(
        (lot) => players[me].deeds.includes(lot) && !mortgaged.includes(lot),
      );
      const rival = players.findIndex(
        ({ deeds, cash }, seat) =>
          seat !== me &&
          cash >= 500 &&
          lots.every((lot) => mine.includes(lot) || deeds.includes(lot)),
      );
      if (mine.length === 1 && rival >= 0) return { type: 'trade', with: rival, give: mine };
    }
  },
  /** Declines a street that would join one of their own, with twice its price in hand, and does not bid for it. */
  decline(seen: StepObservation, planted: number[]) {
    const { kind, square = -1, price = 0 } = seen.question ?? {};
    const { cash, deeds } = seen.position.players[seatOf(seen)];
    const joins = GROUPS.slice(1).some(
      (lots) => lots.includes(square) && lots.some((lot) => deeds.includes(lot)),
    );
    if (planted.length === 0 && kind === 'buy' && joins && cash >= 2 * price) return { type: 'no' };
    if (kind === 'bid' && planted.length === 1 && planted[0] === seen.position.played.turns + 1)
      return { type: 'bid', amount: 0 };
  },
  /** Never builds, nor borrows in order to. */
  'no building'({ question, intended }: StepObservation) {
    if (question?.kind === 'manage' && ['build', 'mortgage'].includes(intended?.type ?? ''))
      return { type: 'done' };
  },
};

export type Blunder = keyof typeof BLUNDERS;

/** The record, the turns of the blunder, which are none if the game gave no chance for it, and the place of its first answer. */
export function plant(
  blunder: Blunder,
  seed: number,
  lastTurn = 150,
): { record: GameRecord; turns: number[]; place: number } {
  const game = new SteppedGame(
    {
      preset: 'classic',
      players: [{ name: ME, strategy: 'master' }, 'trader', 'trader', 'trader'],
    },
    { watch: [ME] },
  );
  const turns: number[] = [];
  let place = -1;
  for (let seen = game.reset({ seed }); !seen.done && seen.position.played.turns < lastTurn;) {
    const action = BLUNDERS[blunder](seen, turns);
    if (action && place < 0) place = game.save().answers.length;
    if (action) turns.push(seen.position.played.turns + 1);
    seen = game.step(action);
  }
  return { record: game.save(), turns, place };
}
