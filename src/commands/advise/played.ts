// Finds the decision of a played game that is asked about.
import { namesIn } from '../../analysis/situation.js';
import { isChance } from '../../engine/decisions/legal.js';
import { startsTurn } from '../../engine/position.js';
import { InputError, withPlace } from '../../rules/errors.js';
import { Field } from '../../rules/field.js';
import { readPlayerRef } from '../../rules/player-ref.js';
import { decisionsIn, momentIn, type PastDecision } from '../../stepping/moment.js';
import { readRecord } from '../../stepping/record.js';
import { decisionLabel } from '../../views/actions.js';
import type { AdviseValues } from './command.js';
import type { Topic } from './topics.js';

const MOST_LISTED = 12;

/**
 * A question about buying, bidding or jail finds its own decision. Any other is put at the start of the turn.
 * It also gives the seat that was asked for, if one was, and a note of the turn's decisions where it has several.
 */
export function playedMoment(asked: AdviseValues, topic: Topic | null) {
  const record = withPlace('record', () => readRecord(asked.record));
  const { game, seating } = record.stepper;
  const place =
    asked.for === undefined
      ? null
      : readPlayerRef(new Field(asked.for, 'for'), seating.setup.players);
  const seat = game.players.find(({ listed }) => listed === place)?.seat ?? null;
  const { turn, decision } = asked;
  const last = momentIn(record);
  if (turn === undefined) {
    if (decision !== undefined) throw new InputError('say which turn it is in, too.', 'decision');
    if (last) return { record, moment: last, seat, notes: [] };
    throw new InputError(
      `this game is over: say which of its ${game.turns} turns to look at.`,
      'turn',
    );
  }
  const all: Omit<PastDecision, 'action'>[] = decisionsIn(record);
  if (last && !isChance(last.decision.kind))
    all.push({ turn: game.turns + 1, decision: last.decision, place: record.entries.length });
  const inTurn = all.filter((each) => each.turn === turn);
  if (inTurn.length === 0) {
    const turns = game.turns + Number(last !== null);
    throw new InputError(
      turn > turns ? `this game has only ${turns} turns.` : `nobody had a choice in turn ${turn}.`,
      'turn',
    );
  }
  const names = namesIn(game);
  const list = inTurn
    .slice(0, MOST_LISTED)
    .map(
      (each, at) =>
        `(${at + 1}) ${names.players[each.decision.seat]} ${decisionLabel(each.decision, names)}`,
    );
  const others = `Turn ${turn} has these decisions: ${list.join('; ')}${inTurn.length > MOST_LISTED ? '; and more' : ''}.`;
  const theirs = inTurn.filter((each) => seat === null || each.decision.seat === seat);
  const atStart = inTurn.find((each) => startsTurn(each.decision));
  const found =
    decision !== undefined
      ? inTurn.at(decision - 1)
      : topic === null
        ? (theirs.at(0) ?? atStart)
        : (theirs.find((each) => each.decision.kind === topic && topic !== 'trade') ??
          (topic === 'buy' ? undefined : atStart));
  const moment = found && momentIn(record, found.place);
  if (!moment)
    throw new InputError(
      `there is no such decision. ${others}`,
      decision === undefined ? 'turn' : 'decision',
    );
  return { record, moment, seat, notes: inTurn.length > 1 ? [others] : [] };
}
