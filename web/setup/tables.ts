// Another preset or another board, with the same people at the table.
import { Remarks } from '../../src/formats/board/grid.js';
import type { BoardReading } from '../../src/formats/board/read.js';
import { rulesToScale } from '../../src/formats/board/scale.js';
import { gameOnBoard } from '../../src/formats/board/use.js';
import { Field } from '../../src/rules/field.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { type PresetName, readPreset, PRESETS, printedBoard } from '../../src/rules/presets.js';
import { readSetup, type Setup } from '../../src/rules/setup.js';
import { freshGame } from '../store/link.js';
import { changedSwitches } from '../titles.js';
import { refitted, spelledOut, squareOn } from './refit.js';

/** Whether the players are as the preset comes, with nothing entered for them. */
export function hasUsualPlayers(game: GameFile, setup: Setup): boolean {
  const playersText = (each: GameFile) => JSON.stringify(spelledOut(each, readSetup(each)).players);
  const { preset } = setup;
  return (
    game.next === undefined &&
    [freshGame(preset), { preset }].map(playersText).includes(playersText(game))
  );
}

export const hasUsualStrategies = ({ players, preset }: Setup) =>
  players.every(({ strategy }, seat) => strategy === usualStrategy(preset, seat));

function usualStrategy(preset: PresetName, seat: number): string {
  const { players } = PRESETS[preset];
  return players[seat % players.length];
}

/** The switches that were entered, and not those that only came with the scale of a board that is now left. */
function enteredRules(game: GameFile, setup: Setup, to: GameFile): GameFile['rules'] {
  const { preset, rules, board } = setup;
  const isLeft = game.board !== undefined && to.board !== game.board;
  const scaled = isLeft ? rulesToScale({ preset }, board, new Remarks()) : {};
  const entries = changedSwitches(setup).flatMap((name) => {
    const isSquare = name === 'startSquare' && rules.startSquare >= 0;
    const value = isSquare ? squareOn(board, printedBoard(to), rules.startSquare) : rules[name];
    return value === undefined || value === scaled[name] ? [] : [[name, value] as const];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function atTable(game: GameFile, preset: PresetName, board: GameFile['board']): GameFile {
  const setup = readSetup(game);
  const rules = enteredRules(game, setup, { preset, board });
  const isNew = preset !== setup.preset;
  return refitted(game, (whole) => ({
    ...whole,
    preset,
    board,
    rules,
    players:
      isNew && hasUsualPlayers(game, setup)
        ? freshGame(preset).players
        : whole.players.map((player, seat) => ({
            ...player,
            strategy: hasUsualStrategies(setup)
              ? usualStrategy(preset, seat)
              : setup.players[seat].strategy,
          })),
  }));
}

/** A board of one's own stays, unless it is only a changed copy of a board that the new preset does not use. */
export function changePreset(game: GameFile, setup: Setup, preset: PresetName): GameFile {
  const usualName = (each: PresetName) => printedBoard({ preset: each }).name;
  const { name } = setup.board;
  const isLeft = name === usualName(setup.preset) && name !== usualName(preset);
  return atTable(game, preset, isLeft ? undefined : game.board);
}

export const onUsualBoard = (game: GameFile) =>
  atTable(game, readPreset(new Field(game)), undefined);

/** Go, and then squares on which nothing happens. */
export function onBlankBoard(game: GameFile, length: number): GameFile {
  const squares = Array.from({ length }, (_, index) =>
    index === 0 ? ({ kind: 'go' } as const) : ({ kind: 'rest', name: `Square ${index}` } as const),
  );
  return atTable(game, readPreset(new Field(game)), { name: `${length} squares`, squares });
}

export function isBlank(game: GameFile): boolean {
  const board = printedBoard(game);
  return (
    JSON.stringify(board) === JSON.stringify(printedBoard(onBlankBoard(game, board.squares.length)))
  );
}

/** Of the two presets that a board may be given by default, it gets the one that suits it. Any other was chosen, and stays. */
export function onLoadedBoard(
  game: GameFile,
  reading: BoardReading,
): BoardReading & { game: GameFile } {
  const { board } = reading;
  const present = readPreset(new Field(game));
  const preset =
    present === 'classic' || present === 'simple' ? readPreset(new Field({ board })) : present;
  return gameOnBoard(atTable(game, preset, board), reading);
}
