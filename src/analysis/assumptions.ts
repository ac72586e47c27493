// Who is taken to play on, and for how long.
import { isTie } from '../engine/ending.js';
import { readEngine } from '../engine/version.js';
import { Field } from '../rules/field.js';
import type { GameFile, Position } from '../rules/game-file.js';
import { LIMITS } from '../rules/limits.js';
import type { Setup } from '../rules/setup.js';
import { readStrategyRef, writeStrategyRef } from '../rules/strategy-ref.js';
import { type Rules, SWITCHES } from '../rules/switches.js';
import type { ReadRecord } from '../stepping/record.js';
import { chooseStrategy, type OwnStrategies, STRATEGIES } from '../strategies/registry.js';
import { GOOD_PLAY, SEATED } from './options.js';

export interface Assumptions {
  /** By seat. */
  readonly strategies: readonly string[];
  /** Where these differ from the game's. */
  readonly rules: Partial<Rules>;
}

interface AssumeOptions {
  readonly assume?: string;
  readonly strategies?: OwnStrategies;
}

/** A player's strategy, by the name that today's engine has for it. */
function seatedAt(setup: Setup, place: number, { strategies }: AssumeOptions): string {
  const field = new Field(setup.players[place].strategy, `players.${place}.strategy`);
  const { definition, key } = chooseStrategy(field, strategies, readEngine(setup));
  const name = Object.keys(STRATEGIES).find((each) => STRATEGIES[each] === definition);
  return name ? writeStrategyRef({ ...readStrategyRef(new Field(key)), name }) : key;
}

function strategyAt(setup: Setup, place: number, asked: AssumeOptions, isSeated: boolean): string {
  const { assume, strategies } = asked;
  if (assume !== undefined && assume !== SEATED)
    return chooseStrategy(new Field(assume, 'assume'), strategies).key;
  return isSeated ? seatedAt(setup, place, asked) : GOOD_PLAY;
}

/** The players are in the order of the list. One whose strategy the file names keeps it. */
export function assumedOfPosition(file: GameFile, setup: Setup, asked: AssumeOptions): Assumptions {
  const isNamed = (place: number) => {
    const player = file.players?.[place];
    return typeof player === 'string' || new Field(player?.strategy).given;
  };
  return {
    strategies: setup.players.map((_, place) =>
      strategyAt(setup, place, asked, asked.assume === SEATED || isNamed(place)),
    ),
    rules: {},
  };
}

/** Whether a played game was stopped with nobody the winner. It is then judged as one that could have gone on. */
export const isCutOff = ({ stepper }: ReadRecord) => stepper.stop === null && isTie(stepper.game);

/** A limit that only draws the game is nothing to play for, so it is lifted. */
export function assumedOfRecord(record: ReadRecord, asked: AssumeOptions = {}): Assumptions {
  const { game, seating } = record.stepper;
  const maxRounds = Math.min(LIMITS.turns, game.rounds + (SWITCHES.maxRounds.default ?? 0));
  const isSeated = (place: number) => asked.assume === SEATED && !record.control.includes(place);
  return {
    strategies: game.players.map(({ listed }) =>
      strategyAt(seating.setup, listed, asked, isSeated(listed)),
    ),
    rules: isCutOff(record) || game.rules.onLimit === 'draw' ? { maxTurns: null, maxRounds } : {},
  };
}

/** With a clock that stops the game after so many rounds, of which the present one is the first. */
export function withRoundsLeft(assumed: Assumptions, now: number, left?: number): Assumptions {
  if (left === undefined) return assumed;
  const maxRounds = Math.min(LIMITS.turns, now + left);
  return { ...assumed, rules: { maxTurns: null, maxRounds, onLimit: 'worth' } };
}

export const withGoodPlay = ({ strategies, rules }: Assumptions): Assumptions => ({
  strategies: strategies.map(() => GOOD_PLAY),
  rules,
});

export function supposing(position: Position, { strategies, rules }: Assumptions): Position {
  return {
    ...position,
    engine: undefined,
    rules: { ...position.rules, ...rules },
    players: position.players.map((player, seat) => ({ ...player, strategy: strategies[seat] })),
  };
}

/** Those who are still in, with how each is taken to play. */
export const playersAssumed = ({ players }: Position) =>
  players.flatMap(({ name, strategy, out }) => (out ? [] : [{ name, strategy }]));
