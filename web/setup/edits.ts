// Changes to a game file, as the page makes them. Whether the result is allowed is for the rules to say.
import { amend } from '../../src/rules/amend.js';
import { listGroups, isDeed, type Square, topLevel } from '../../src/rules/board.js';
import type { GameFile, PlayerFile } from '../../src/rules/game-file.js';
import { PRESETS, printedBoard } from '../../src/rules/presets.js';
import { readSetup, type Setup } from '../../src/rules/setup.js';
import type { OwnRules, SwitchName } from '../../src/rules/switches.js';
import { NAMES } from '../store/link.js';
import { refitted, spelledOut } from './refit.js';

function withHoldings(
  game: GameFile,
  levels: Iterable<readonly [number, number]>,
  mortgaged: readonly number[],
): GameFile {
  const built = [...levels].filter(([, level]) => level > 0);
  return {
    ...game,
    buildings: built.length > 0 ? Object.fromEntries(built) : undefined,
    mortgaged: mortgaged.length > 0 ? mortgaged : undefined,
  };
}

/** Clears what stood on deeds that change hands: their mortgages, and the buildings of their groups. */
function withoutHoldingsOn(
  game: GameFile,
  { board, rules, buildings, mortgaged }: Setup,
  squares: readonly number[],
): GameFile {
  const groups = rules.building === 'groups' ? [...listGroups(board.squares).values()] : [];
  const bared = [
    ...squares,
    ...groups.filter((lots) => lots.some((lot) => squares.includes(lot))).flat(),
  ];
  return withHoldings(
    game,
    [...buildings].filter(([square]) => !bared.includes(square)),
    mortgaged.filter((square) => !squares.includes(square)),
  );
}

export function editPlayer(
  game: GameFile,
  setup: Setup,
  index: number,
  change: PlayerFile,
): GameFile {
  const whole = spelledOut(game, setup);
  return { ...whole, players: whole.players.with(index, { ...whole.players[index], ...change }) };
}

/** Gives a player a rule of their own, or with no value takes it away. */
export function setOwnRule(
  game: GameFile,
  setup: Setup,
  index: number,
  name: keyof OwnRules,
  value: unknown,
): GameFile {
  const all: [string, unknown][] = Object.entries({ ...setup.players[index].rules, [name]: value });
  const own = all.filter(([, each]) => each !== undefined);
  return editPlayer(game, setup, index, {
    rules: own.length > 0 ? Object.fromEntries(own) : undefined,
  });
}

export function addPlayer(game: GameFile, setup: Setup): GameFile {
  const whole = spelledOut(game, setup);
  const usual = PRESETS[setup.preset].players;
  const strategy = usual[whole.players.length % usual.length];
  const name = whole.players.every((player) => player.name !== undefined)
    ? NAMES.find((each) => setup.players.every((player) => player.name !== each))
    : undefined;
  return { ...whole, players: [...whole.players, { name, strategy }] };
}

export function removePlayer(game: GameFile, setup: Setup, index: number): GameFile {
  const whole = spelledOut(game, setup);
  const players = whole.players.toSpliced(index, 1);
  const next =
    game.next === undefined
      ? undefined
      : (setup.next - Number(setup.next > index)) % players.length;
  return withoutHoldingsOn({ ...whole, players, next }, setup, setup.players[index].deeds);
}

/** Gives a deed to a player, or back to the bank if it is already theirs. */
export function toggleDeed(game: GameFile, setup: Setup, index: number, square: number): GameFile {
  const whole = spelledOut(game, setup);
  const players = whole.players.map((player, each) => {
    const { deeds } = setup.players[each];
    const kept =
      deeds.includes(square) || each !== index
        ? deeds.filter((deed) => deed !== square)
        : [...deeds, square];
    return { ...player, deeds: kept.length > 0 ? kept : undefined };
  });
  return withoutHoldingsOn({ ...whole, players }, setup, [square]);
}

/** Raises a street by a level, or from the top back to bare. */
export function cycleLevel(
  game: GameFile,
  { board, buildings, mortgaged }: Setup,
  square: number,
): GameFile {
  const level = buildings.get(square) ?? 0;
  const next = level > 0 && level === topLevel(board.squares[square]) ? 0 : level + 1;
  return withHoldings(game, new Map(buildings).set(square, next), mortgaged);
}

export function lowerLevel(
  game: GameFile,
  { buildings, mortgaged }: Setup,
  square: number,
): GameFile {
  const level = Math.max(0, (buildings.get(square) ?? 0) - 1);
  return withHoldings(game, new Map(buildings).set(square, level), mortgaged);
}

export function clearLevel(
  game: GameFile,
  { buildings, mortgaged }: Setup,
  square: number,
): GameFile {
  return withHoldings(game, new Map(buildings).set(square, 0), mortgaged);
}

export function toggleMortgage(
  game: GameFile,
  { buildings, mortgaged }: Setup,
  square: number,
): GameFile {
  return withHoldings(
    game,
    buildings,
    mortgaged.includes(square)
      ? mortgaged.filter((each) => each !== square)
      : [...mortgaged, square],
  );
}

export function setSwitch(game: GameFile, name: SwitchName, value: unknown): GameFile {
  const { salary, goBonus } = readSetup(game).rules;
  const staysDouble = name === 'salary' && salary > 0 && goBonus === salary;
  return refitted(game, (whole) =>
    amend(staysDouble ? amend(whole, 'goBonus', value) : whole, name, value),
  );
}

/** Changes a square as it is printed, whatever the switches make of it in play. */
export function editSquare(
  game: GameFile,
  index: number,
  change: (square: Square) => object,
): GameFile {
  const square = printedBoard(game).squares[index];
  return refitted(game, (whole) => amend(whole, `board.squares.${index}`, change(square)));
}

/** A mortgage that was half the price, rounded either way, stays so. */
export function withPrice(square: Square, price: number): object {
  const isHalf = isDeed(square) && Math.abs(2 * (square.mortgage ?? NaN) - square.price) <= 1;
  return { ...square, price, ...(isHalf && { mortgage: undefined }) };
}

/** The same rules, board and players, at the start of a game. */
export function clearPosition(game: GameFile, setup: Setup): GameFile {
  const { format, engine, preset, rules, board, players } = spelledOut(game, setup);
  return {
    format,
    engine,
    preset,
    rules,
    board,
    players: players.map(({ name, strategy, rules: own }) => ({ name, strategy, rules: own })),
  };
}
