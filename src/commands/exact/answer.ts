import { jailSquare } from '../../rules/board.js';
import { InputError } from '../../rules/errors.js';
import { Field } from '../../rules/field.js';
import type { GameFile } from '../../rules/game-file.js';
import { readOptions } from '../../rules/option.js';
import { readPlayerRef } from '../../rules/player-ref.js';
import type { Setup } from '../../rules/setup.js';
import { readSquareRef, squareLabel } from '../../rules/square-ref.js';
import { readRandomSetup } from '../../run/random-setup.js';
import { type Count, type ResultHeader, resultHeader, type Share } from '../../stats/result.js';
import type { CommandOptions, Work } from '../command.js';
import { EXACT, type JailPolicy } from './command.js';
import { StepBudget } from './limits.js';
import { afterSteps, type Chain, longRun, total } from './markov.js';
import { type DeedReturns, type GroupReturns, computeReturns } from './returns.js';
import { stagesOfTurn, turnChain, visitsInTurn } from './turns.js';

const MOST_TURNS_TRACED = 5;

export interface Whereabouts {
  from: Count;
  /** Whether the player starts there as a prisoner. */
  fromInJail: boolean;
  turns: Count;
  /** The chance of being on each square. The jail's includes `inJail`. */
  squares: Share[];
  inJail: Share;
  /** The same chances after each turn before the last. Empty past five turns. */
  earlier: Share[][];
}

export interface ExactResult extends ResultHeader {
  jail: JailPolicy;
  /** Whose figures these are; null where all players have the same dice. */
  player: string | null;
  dice: Count[];
  /** A missed turn counts as a turn, here and in every figure that is for a turn. */
  throwsPerTurn: number;
  /** The share of turns that are missed. */
  missedTurns: Share;
  /** The share of throws that end in jail, which that square's `landed` includes. */
  inJail: Share;
  squares: {
    name: string;
    landed: Share;
    /** How often it is landed on in a turn, even on the way elsewhere. Going to jail does not count. */
    visitsPerTurn: number;
  }[];
  /** The parts of the board that a player can end up in and never leave. Nearly always 1. */
  closedClasses: Count;
  after: Whereabouts | null;
  deeds: DeedReturns[];
  groups: GroupReturns[];
}

/** Figures by state as figures by square, with the prisoners put on the jail's. */
function bySquare(byState: Float64Array, { board }: Setup): { squares: number[]; inJail: number } {
  const { length } = board.squares;
  const jail = jailSquare(board.squares);
  const inJail = total(byState.subarray(length));
  const squares = Array.from(byState.subarray(0, length), (share, square) =>
    // Rounding can take a certainty just past 1.
    Math.min(1, square === jail ? share + inJail : share),
  );
  return { squares, inJail: Math.min(1, inJail) };
}

function whereabouts(
  chain: Chain,
  from: number,
  fromInJail: boolean,
  turns: number,
  setup: Setup,
): Whereabouts {
  // The state after the last square is a prisoner who has not yet thrown.
  const state = fromInJail ? setup.board.squares.length : from;
  const after = (steps: number) => bySquare(afterSteps(chain, state, steps), setup);
  const length = turns > MOST_TURNS_TRACED ? 0 : turns - 1;
  const earlier = Array.from({ length }, (_, index) => after(index + 1).squares);
  return { from, fromInJail, turns, ...after(turns), earlier };
}

/** The set-up with one player's dice as everyone's, and that player's name if the others' differ. */
function withPlayerDice(setup: Setup, listed: number): { setup: Setup; player: string | null } {
  const each = setup.players.map(({ rules }) => rules?.dice ?? setup.rules.dice);
  const dice = each[listed];
  return {
    setup: { ...setup, rules: { ...setup.rules, dice } },
    player: each.every((own) => own.join() === dice.join()) ? null : setup.players[listed].name,
  };
}

/** Solves a game's movement as a Markov chain: where players land, and what deeds earn by it. */
export function solveExactly(
  game: GameFile,
  options: CommandOptions<typeof EXACT> = {},
): ExactResult {
  const given = readRandomSetup(game);
  if (given.rules.speedDie !== 'never')
    throw new InputError(
      'with the speed die, where a player moves depends on who owns what, so it cannot be solved: simulate measures where players land.',
    );
  const { jail, from, turns, inJail = false, for: whose = 0 } = readOptions(EXACT.options, options);
  const { setup, player } = withPlayerDice(
    given,
    readPlayerRef(new Field(whose, 'for'), given.players),
  );
  const { squares } = setup.board;
  const start = (setup.rules.startSquare + squares.length) % squares.length;
  const cell = jailSquare(squares);
  if (inJail && cell < 0) throw new InputError('this board has no jail.', 'inJail');
  const origin = readSquareRef(new Field(from ?? (inJail ? cell : start), 'from'), squares);
  if (inJail && origin !== cell)
    throw new InputError(
      `a prisoner starts on ${squareLabel(cell, squares)}, not on ${squareLabel(origin, squares)}.`,
      'inJail',
    );

  const budget = new StepBudget();
  const stages = stagesOfTurn(setup, jail, budget);
  const chain = turnChain(stages, budget);
  const { shares, paused, classes } = longRun(chain, start);
  const visits = visitsInTurn(stages, shares);
  const throwsPerTurn = total(visits.throws);
  const landed = bySquare(
    visits.throws.map((throws) => throws / throwsPerTurn),
    setup,
  );
  return {
    ...resultHeader(given),
    jail,
    player,
    dice: [...setup.rules.dice],
    throwsPerTurn,
    missedTurns: paused,
    inJail: landed.inJail,
    squares: squares.map(({ name }, square) => ({
      name,
      landed: landed.squares[square],
      visitsPerTurn: visits.stops[square],
    })),
    closedClasses: classes,
    after:
      inJail || (from ?? turns) !== undefined
        ? whereabouts(chain, origin, inJail, turns ?? 1, setup)
        : null,
    ...computeReturns(setup, visits),
  };
}

export const work: Work<CommandOptions<typeof EXACT>, ExactResult> = {
  answer: (_runner, game, options) => solveExactly(game, options),
  // It plays no game and has a limit of its own, but may take seconds, so it queues.
  turns: () => 0,
};
