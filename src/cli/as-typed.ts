// Commands for the user to paste into a shell.
import type { GameFlags } from './game-options.js';

function shellWord(word: string): string {
  return /^[\w.,:=/@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A command with its options. A list stands for an option that is repeated. */
export function asTyped(
  name: string,
  options: Record<string, string | number | string[] | undefined>,
): string {
  const words = Object.entries(options).flatMap(([flag, value]) =>
    [value ?? []].flat().flatMap((each) => [flag, shellWord(String(each))]),
  );
  return ['rentier', name, ...words].join(' ');
}

/** The options that chose a game. */
export function gameOptions({
  board,
  columns,
  sheet,
  preset,
  player,
  players,
  set,
  bot,
}: GameFlags) {
  return {
    '--board': board,
    '--columns': columns,
    '--sheet': sheet,
    '--preset': preset,
    '--bot': bot,
    '-p': player,
    '--players': players,
    '--set': set,
  };
}
