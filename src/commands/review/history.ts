// One pass through a record, for all that a review looks at. It pauses often, so that Ctrl-C is heard.
import { type Assumptions, isCutOff, supposing } from '../../analysis/assumptions.js';
import {
  candidatesAt,
  type Choice,
  choiceAt,
  makeAlternative,
} from '../../analysis/candidates/choice.js';
import { cachedView } from '../../analysis/candidates/paper.js';
import { situationAt } from '../../analysis/situation.js';
import type { Action } from '../../engine/decisions/types.js';
import { toPosition } from '../../engine/position.js';
import { isOver } from '../../engine/turn.js';
import { pauser } from '../../run/runner.js';
import { chanceIn, decisionsIn, captureMoment } from '../../stepping/moment.js';
import type { ReadRecord } from '../../stepping/record.js';
import { Stepper } from '../../stepping/stepper.js';
import { winChances } from '../../strategies/value/chances.js';
import { type ReviewedMove, movesIn } from './moves.js';

export type PastTurn = NonNullable<ReturnType<typeof chanceIn>>;

/** Whether a bid may have been the player's own limit, for all that an auction held aloud has shown. */
function mayBeTheirs({ limit, actions: [own] }: ReviewedMove, other?: Action): boolean {
  if (!limit || own.type !== 'bid' || other?.type !== 'bid') return false;
  return limit === 'at least' ? other.amount > own.amount : other.amount < own.amount;
}

/**
 * Gives the moves at which a judged player had a real choice, each with what was done as its first option; the turns in
 * which a die was thrown; and the chances at the start and after each turn. `judged` are places in the set-up's list.
 */
export async function traceHistory(
  record: ReadRecord,
  judged: readonly number[],
  assumed: Assumptions,
  signal?: AbortSignal,
) {
  const { entries, stepper: whole } = record;
  const choices: { move: ReviewedMove; choice: Choice }[] = [];
  const [turns, chances]: [PastTurn[], number[][]] = [[], []];
  const hasLimit = assumed.rules.maxTurns === null && whole.game.rules.maxTurns !== null;
  function hearTurn(past: Stepper): void {
    const { game } = past;
    // The limit that cut a game off is no part of its players' chances.
    const isLifted = isOver(game) ? isCutOff(record) : hasLimit;
    chances.push(winChances(isLifted ? supposing(toPosition(game), assumed) : cachedView(game)));
    const turn = chanceIn(past);
    if (turn && turn.throws.length > 0) turns.push(turn);
  }
  const moves = movesIn(decisionsIn(record));
  const opening = { entries: entries.slice(0, moves.at(0)?.place), lastStep: -1 };
  const stepper = new Stepper({ ...whole.seating, hearTurn }, opening);
  const pause = pauser();
  for (const move of moves) {
    await pause();
    if (signal?.aborted) break;
    stepper.playOn(entries, move.place);
    const isJudged = judged.includes(stepper.game.players[move.decision.seat].listed);
    const moment = isJudged && captureMoment(stepper);
    if (!moment) continue;
    const situation = situationAt(moment, assumed);
    const candidates = candidatesAt(situation).filter(([first]) => !mayBeTheirs(move, first));
    const choice = choiceAt(
      situation,
      makeAlternative(situation, move.actions, move.isOpen),
      candidates,
    );
    if (choice.options.length > 1) choices.push({ move, choice });
  }
  if (!signal?.aborted) stepper.playOn(entries, entries.length);
  return { choices, turns, chances };
}
