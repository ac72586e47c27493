// How one game ended, worded once for the terminal and the reports.
import type { Setup } from '../../rules/setup.js';
import type { PlayResult } from '../../run/play.js';
import { seedOptions } from '../../views/repeat.js';
import { levelName, tellEnding } from '../../views/story.js';
import type { Table } from '../../views/table.js';
import { decimal } from '../../views/wording.js';

export function finalTable({ final, ranking, worth }: PlayResult): Table {
  const rows = ranking.map((name) => {
    const seat = final.players.findIndex((player) => player.name === name);
    const { cash, out } = final.players[seat];
    return [
      name,
      decimal(cash),
      decimal(worth[seat] - cash),
      decimal(worth[seat]),
      out ? 'out' : '',
    ];
  });
  const funds = [
    ['Bank', final.bankBalance],
    ['Pot', final.potBalance],
  ] as const;
  const counted = funds.flatMap(([name, balance]) =>
    balance === null ? [] : [[name, decimal(balance), '', '', '']],
  );
  return {
    title: 'Cash and assets',
    head: ['Player', 'Cash', 'Assets', 'Worth', ''],
    rows: [...rows, ...counted],
    align: 'lrrrl',
  };
}

/** Each owner's name, and their deeds in words. */
export function holdings({ final }: PlayResult, { board }: Setup): [string, string][] {
  const describe = (square: number) => {
    const level = final.buildings[square] ?? 0;
    const notes = [
      ...(level > 0 ? [levelName(board.squares[square], level)] : []),
      ...(final.mortgaged.includes(square) ? ['mortgaged'] : []),
    ];
    return board.squares[square].name + (notes.length > 0 ? ` (${notes.join(', ')})` : '');
  };
  return final.players
    .filter(({ deeds }) => deeds.length > 0)
    .map(({ name, deeds }) => [name, deeds.map(describe).join(', ')]);
}

export function gameEnding(result: PlayResult, { throws }: Setup): string {
  const scriptSpent =
    result.events.filter(({ type }) => type === 'throw').length === throws?.length;
  return tellEnding(result) + (scriptSpent ? ' The scripted throws are all used.' : '');
}

export function howToRepeatGame({ seed, gameNumber, engine, retold }: PlayResult): string {
  if (retold) return '';
  return `Repeat this game with ${seedOptions(seed, engine)}${gameNumber === 1 ? '' : ` --game-number ${gameNumber}`}`;
}
