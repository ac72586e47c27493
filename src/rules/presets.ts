import type { Board } from './board.js';
import type { BoardName } from './boards/index.js';
import { Field } from './field.js';
import type { GameFile } from './game-file.js';
import { readBoard } from './read-board.js';
import { CLASSIC_RULES, type Rules } from './switches.js';

export interface Preset {
  readonly help: string;
  readonly board: BoardName;
  readonly rules: Rules;
  /** The strategies that play by default. */
  readonly players: readonly string[];
  /** The games that a run plays by default. */
  readonly games: number;
}

const NO_DEALS = { ...CLASSIC_RULES, auctions: false, trading: false } as const;
const SMALL_GAME = { ...NO_DEALS, mortgages: false, building: 'none', dice: [6] } as const;

const SIMPLE = {
  rules: {
    ...SMALL_GAME,
    startCash: 300,
    salary: 100,
    shortfall: 'overdraw',
    outAt: 'below-zero',
    onLimit: 'cash',
  },
  players: ['impulsive', 'demanding', 'cautious', 'random'],
  games: 300,
} as const;

const several = (count: number, strategy: string) => Array<string>(count).fill(strategy);

export const PRESETS = {
  simple: { ...SIMPLE, help: 'Four behaviours, 20 streets and one die', board: 'simple' },
  'simple-five': { ...SIMPLE, help: 'The same game on 5 streets', board: 'simple-five' },
  'real-estate': {
    help: 'GO and 24 streets; a player with no money is out',
    board: 'real-estate',
    rules: {
      ...SMALL_GAME,
      startCash: 1000,
      salary: 50,
      shortfall: 'forgive',
      outAt: 'zero',
      order: 'fixed',
    },
    players: several(3, 'impulsive'),
    games: 10_000,
  },
  'business-house': {
    help: 'Ten cells, hotels that grow on landing, and ten turns each',
    board: 'business-house',
    rules: {
      ...SMALL_GAME,
      startCash: 1000,
      startSquare: -1,
      salary: 0,
      bank: 5000,
      dice: [12],
      mustBuy: true,
      building: 'on-landing',
      shortfall: 'overdraw',
      order: 'fixed',
      maxRounds: 10,
      onLimit: 'worth',
    },
    players: several(3, 'impulsive'),
    games: 10_000,
  },
  'house-rules': {
    help: 'The classic board as families play it: a pot, bonuses, no auctions or trades',
    board: 'classic',
    rules: {
      ...NO_DEALS,
      goBonus: 200,
      snakeEyesBonus: 100,
      pot: 500,
      fineAtLastThrow: false,
      houses: null,
      hotels: null,
      mortgageInterest: 0,
      mortgageBuilt: true,
      shortfall: 'overdraw',
      outAt: 'zero',
      order: 'fixed',
      maxRounds: null,
      maxTurns: 1000,
    },
    players: several(3, 'buyer:liftReserve=0'),
    games: 10_000,
  },
  classic: {
    help: 'The classic game, by the rule book',
    board: 'classic',
    rules: CLASSIC_RULES,
    players: several(4, 'trader'),
    games: 10_000,
  },
  short: {
    help: 'The short game: deeds dealt, quicker hotels, and an end at the first bankruptcy',
    board: 'classic',
    rules: {
      ...CLASSIC_RULES,
      dealtDeeds: 3,
      housesBeforeHotel: 3,
      jailThrows: 1,
      endAt: 'first-out',
      onLimit: 'worth',
    },
    players: several(4, 'trader'),
    games: 10_000,
  },
  speed: {
    help: 'The classic game with the speed die, and 2,500 to start',
    board: 'classic',
    rules: { ...CLASSIC_RULES, speedDie: 'after-lap', startCash: 2500 },
    players: several(4, 'trader'),
    games: 10_000,
  },
} satisfies Record<string, Preset>;

export type PresetName = keyof typeof PRESETS;
export const PRESET_NAMES = Object.keys(PRESETS) as PresetName[];

/** The preset that a game file names, or else the one that suits what it brings. */
export function readPreset(file: Field): PresetName {
  const [preset, board] = [file.at('preset'), file.at('board')];
  if (preset.given) return preset.oneOf('preset', PRESET_NAMES);
  if (board.given) {
    const { squares } = readBoard(board);
    const plain = squares.every((square) => square.kind === 'street' && square.rent.length === 1);
    return plain ? 'simple' : 'classic';
  }
  const players = file.at('players').list('players');
  const dealt = players.some((player) => player.at('deeds').list('squares').length > 0);
  return dealt ? 'classic' : 'simple';
}

/** A game's board as printed, before any switch has changed it. */
export function printedBoard(game: GameFile): Board {
  const file = new Field(game);
  return readBoard(file.at('board').or(PRESETS[readPreset(file)].board));
}
