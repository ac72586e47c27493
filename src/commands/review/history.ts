// One pass through a record, for all that a review looks at.
import type { Scenario } from '../../engine/decisions/apply.js';
import { isSpell } from '../../engine/decisions/legal.js';
import type { Action, Decision } from '../../engine/decisions/types.js';
import { isOver } from '../../engine/turn.js';
import { GameView } from '../../engine/view.js';
import type { GameFile } from '../../rules/game-file.js';
import { chanceIn, momentOf } from '../../stepping/moment.js';
import type { ReadRecord } from '../../stepping/record.js';
import { type Entry, Table } from '../../stepping/table.js';
import { chancesOf } from '../../strategies/value/network-value.js';
import { Advisers } from './advisers.js';
import { type Fork, forkAt, type Option, optionOf, withBid } from './options.js';

export interface PastFork extends Fork {
  /** From 1. */
  readonly turn: number;
  /** Its first answer's place in the record. */
  readonly place: number;
}

export interface PastTurn {
  /** Its start, with the cards that were drawn on top. */
  readonly start: GameFile;
  readonly throws: NonNullable<Scenario['throws']>;
}

export interface History {
  readonly forks: readonly PastFork[];
  /** Those that were played to their end, and in which a die was thrown. */
  readonly turns: readonly PastTurn[];
  /** By seat: at the start, and after each turn. */
  readonly chances: readonly number[][];
  readonly isOver: boolean;
}

/** What was done in a spell, without the offers that were refused; and the place after its end. */
function spellFrom(entries: readonly Entry[], from: number, { seat, kind }: Decision) {
  const answerAt = (at: number) => {
    const entry = entries.at(at);
    return entry && !('luck' in entry) ? entry : undefined;
  };
  const actions: Action[] = [];
  let at = from;
  for (; at < entries.length; at++) {
    const answer = answerAt(at);
    if (answer?.seat !== seat || answer.kind !== kind) continue;
    if (answer.action.type === 'done') break;
    const reply = answerAt(at + 1) ?? answerAt(at + 2);
    if (answer.action.type !== 'trade' || reply?.action.type === 'yes') actions.push(answer.action);
  }
  return { actions, end: at + 1 };
}

const dealtIn = ({ actions }: Option) =>
  actions.flatMap((action) =>
    action.type === 'trade' ? [...(action.give ?? []), ...(action.take ?? [])] : [],
  );

/** A deal is not missed by one who goes on to deal in those deeds before the turn ends. */
function withoutDealsToCome(fork: PastFork, at: number, forks: readonly PastFork[]): PastFork {
  const [chosen, ...others] = fork.options;
  const toCome: number[] = [];
  for (let next = at + 1; forks.at(next)?.turn === fork.turn; next++)
    if (forks[next].decision.seat === fork.decision.seat)
      toCome.push(...dealtIn(forks[next].options[0]));
  const isMissed = (option: Option) => !dealtIn(option).some((square) => toCome.includes(square));
  return { ...fork, options: [chosen, ...others.filter(isMissed)] };
}

/** `judged` and `people` are places in the set-up's list. */
export function historyOf(
  { table, entries }: ReadRecord,
  judged: readonly number[],
  people: readonly number[],
): History {
  // Nobody could have known that a rival would take a bad deal, so it is no mistake not to have asked.
  const advisers = new Advisers(table.seating.setup, people, { seeksBargains: false });
  const forks: PastFork[] = [];
  const turns: PastTurn[] = [];
  const chances: number[][] = [];
  const spells = new Map<string, ReturnType<typeof spellFrom>>();
  let view: GameView | undefined;

  function hear(decision: Decision, action: Action, past: Table): void {
    const { game, cursor } = past;
    const { seat, kind } = decision;
    const key = `${seat} ${kind}`;
    const spell = spells.get(key);
    const isWithin = spell !== undefined && cursor < spell.end;
    // Where something was done, to stop there is a decision of its own.
    const stops =
      isWithin && kind === 'manage' && action.type === 'done' && spell.actions.length > 0;
    if (!judged.includes(game.players[seat].listed) || (isWithin && !stops)) return;
    const moment = momentOf(past, decision);
    const done = isSpell(kind)
      ? spellFrom(entries, cursor, decision)
      : { actions: [action], end: 0 };
    spells.set(key, done);
    if (moment === null) return;
    const goesOn = kind === 'manage' && done.actions.length > 0;
    const fork = forkAt(moment, advisers, optionOf(moment, done.actions, goesOn));
    const last = forks.at(-1);
    // Whoever declined a deed is the first to bid for it.
    if (kind === 'bid' && last?.decision.kind === 'buy' && last.place === cursor - 1)
      forks[forks.length - 1] = { ...last, options: withBid(last, fork, game) };
    else if (fork.options.length > 1) forks.push({ ...fork, turn: game.turns + 1, place: cursor });
  }

  function hearTurn(past: Table): void {
    chances.push(chancesOf((view ??= new GameView(past.game))));
    const turn = chanceIn(past);
    if (turn && turn.throws.length > 0) turns.push(turn);
  }

  const { game } = new Table({ ...table.seating, hear, hearTurn }, { entries, lastStep: -1 });
  return {
    forks: forks.map(withoutDealsToCome).filter(({ options }) => options.length > 1),
    turns,
    chances,
    isOver: table.stop === null && isOver(game),
  };
}
