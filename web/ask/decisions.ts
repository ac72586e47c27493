// The decisions of a replayed game, as questions that can be put.
import { namesIn } from '../../src/analysis/situation.js';
import { isPhase } from '../../src/engine/decisions/legal.js';
import { decisionsIn, type PastDecision } from '../../src/stepping/moment.js';
import { type GameRecord, readRecord } from '../../src/stepping/record.js';
import { actionLabel, type Names } from '../../src/views/actions.js';
import type { QuestionKind } from './ask-form.js';

export interface ToldDecision {
  /** Its place among its turn's decisions, from 1, as advice counts them. */
  readonly number: number;
  readonly kind: QuestionKind;
  /** Whether it is asked as a question of where to build, having no fixed answers. */
  readonly build: boolean;
  readonly question: string;
  /** What the player chose. */
  readonly chosen: string;
}

function wordQuestion(
  { decision, action }: PastDecision,
  { board, players }: Names,
): [QuestionKind, string] {
  const who = players[decision.seat];
  const { name } = board.squares[decision.square ?? 0];
  switch (decision.kind) {
    case 'buy':
      return ['buy', `Should ${who} buy ${name}?`];
    case 'bid':
      return ['bid', `What should ${who} bid for ${name}?`];
    case 'bid-piece':
      return ['bid', `What should ${who} bid for a ${decision.piece}?`];
    case 'jail':
      return ['jail', `Should ${who} stay in jail?`];
    case 'upgrade':
      return ['build', `Should ${who} build on ${name}?`];
    case 'lift':
      return ['best', `Should ${who} lift the mortgage on ${name}?`];
    case 'trade':
      return ['trade', `Should ${who} take the offer from ${players[decision.trade?.with ?? 0]}?`];
    case 'bus':
    case 'triple':
      return ['best', `Where should ${who} move?`];
    case 'raise':
      return ['best', `How should ${who} raise the cash?`];
    case 'sell-for-debt':
      return ['best', `Should ${who} sell deeds to pay?`];
    default:
      return action.type === 'build'
        ? ['build', `Where should ${who} build?`]
        : ['best', `What should ${who} do?`];
  }
}

/** By turn, from the first of the replay. A row of like steps, such as several houses, is one decision. */
export function tellDecisions(written: GameRecord): Map<number, ToldDecision[]> {
  const record = readRecord(written);
  const names = namesIn(record.stepper.game);
  const before = record.stepper.seating.setup.played.turns;
  const byTurn = new Map<number, ToldDecision[]>();
  const begun = new Set<string>();
  let number = 0;
  for (const past of decisionsIn(record)) {
    const { decision, action } = past;
    const turn = past.turn - before;
    number = byTurn.has(turn) ? number + 1 : 1;
    const told = byTurn.get(turn) ?? [];
    byTurn.set(turn, told);
    // The story does not tell of a chance to manage that was let pass.
    if (decision.kind === 'manage' && action.type === 'done') continue;
    const [kind, question] = wordQuestion(past, names);
    const phase = `${turn} ${decision.when} ${question}`;
    if (isPhase(decision.kind) && begun.has(phase)) continue;
    begun.add(phase);
    const chosen =
      action.type === 'build' || action.type === 'sell'
        ? `${action.type === 'build' ? 'Build' : 'Sell'} on ${names.board.squares[action.square].name}`
        : actionLabel(decision, action, names);
    told.push({
      number,
      kind,
      build: kind === 'build' && decision.kind === 'manage',
      question,
      chosen,
    });
  }
  return byTurn;
}
