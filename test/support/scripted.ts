import { expect } from 'vitest';
import {
  type BoardFile,
  type GameEvent,
  type GameFile,
  InputError,
  type Manager,
  type PlayerFile,
  playGame,
  type PlayOptions,
  type PlayResult,
  type Strategy,
} from '../../src/core.js';

/** A player who is `passive` but for what `does` says, unless they name a `strategy`. */
export type Actor = PlayerFile & { readonly does?: Partial<Strategy> };

/** A `classic` position for Ann, Bob and any others, in that order. */
export type Script = Omit<GameFile, 'players'> & {
  readonly ann?: Actor;
  readonly bob?: Actor;
  readonly cy?: Actor;
  readonly dee?: Actor;
};

/** On the classic board this leads from Go to Just Visiting, and from there to Free Parking. */
export const TEN = [4, 6];

const IDLE: Strategy = {
  shouldBuy: () => false,
  bid: () => 0,
  manage: () => undefined,
  wishFor: () => null,
  inJail: () => 'throw',
};

export function eventsOf<Type extends GameEvent['type']>({ events }: PlayResult, type: Type) {
  return events.filter((event): event is Extract<GameEvent, { type: Type }> => event.type === type);
}

export const cashOf = ({ final }: PlayResult) => final.players.map(({ cash }) => cash);
export const deedsOf = ({ final }: PlayResult) => final.players.map(({ deeds }) => deeds);
export const outOf = ({ final }: PlayResult) => final.players.map(({ out }) => out);

/** Plays a script, and fails if a throw is left over: the game then went otherwise than meant. */
export function scripted({ ann = {}, bob = {}, cy, dee, ...file }: Script): PlayResult {
  const strategies: Record<string, Strategy> = {};
  const players = Object.entries({ Ann: ann, Bob: bob, Cy: cy, Dee: dee }).flatMap(
    ([name, actor]) => {
      if (actor === undefined) return [];
      const { does, ...player } = actor;
      if (does) strategies[name] = { ...IDLE, ...does };
      return [{ name, strategy: does ? name : 'passive', ...player }];
    },
  );
  const result = playGame(
    { preset: 'classic', next: 0, players, ...file },
    { seed: 1, strategies },
  );
  if (file.throws)
    expect(eventsOf(result, 'throw'), 'throws used').toHaveLength(file.throws.length);
  return result;
}

/** Ann acts at the start of her turn, then throws a harmless ten. `answers` is what `act` returned. */
export function managed<Answers>(script: Script, act: (manager: Manager) => Answers) {
  const given: Answers[] = [];
  const manage = (manager: Manager) => void given.push(act(manager));
  const result = scripted({
    throws: [TEN],
    ...script,
    ann: { ...script.ann, does: { ...script.ann?.does, manage } },
  });
  expect(given, 'chances to manage').toHaveLength(1);
  return { ...result, answers: given[0] };
}

/** Go, then these squares, then enough empty ones that no throw of two dice comes round again. */
export function boardWith(squares: BoardFile['squares'], decks?: BoardFile['decks']): BoardFile {
  const rests = Array.from({ length: 30 }, () => ({ kind: 'rest' as const }));
  return { squares: [{ kind: 'go' }, ...squares, ...rests], decks };
}

export function inputErrorOf(act: () => unknown): InputError {
  try {
    act();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  throw new Error('expected a refusal, but the input was accepted');
}

export function refusalOf(file: unknown, options: PlayOptions = {}): InputError {
  return inputErrorOf(() => playGame(file as GameFile, { seed: 1, ...options }));
}
