import type { PlayResult } from '../../analysis/play.js';
import type { Setup } from '../../rules/setup.js';
import { LIMITS } from '../../rules/limits.js';
import { levelName, tellEnding, tellTurns } from '../story.js';
import { gameName } from '../verdicts.js';
import { decimal } from '../wording.js';
import { paragraph, printable, sections, table, warningLines } from './terminal.js';

function story({ events, final }: PlayResult, { board }: Setup): string {
  const turns = tellTurns(events, { board, names: final.players.map(({ name }) => name) });
  const width = String(turns.at(-1)?.turn).length + 2;
  return turns
    .map(({ turn, round, sentences }, index) => {
      const heading =
        round === turns[index - 1]?.round ? '' : `${index === 0 ? '' : '\n'}Round ${round}\n`;
      const lines = sentences.map(
        (sentence, at) => `${String(at === 0 ? turn : '').padStart(width)}  ${printable(sentence)}`,
      );
      return heading + lines.join('\n');
    })
    .join('\n');
}

function finalTable({ final, ranking, worth }: PlayResult): string {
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
  return table([['Player', 'Cash', 'Assets', 'Worth', ''], ...rows, ...counted], 'lrrrl');
}

function holdings({ final }: PlayResult, { board }: Setup): string {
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
    .map(({ name, deeds }) => paragraph(`${name} owns ${deeds.map(describe).join(', ')}.`, '  '))
    .join('\n');
}

export function playText(result: PlayResult, setup: Setup): string {
  const { final, seed, gameNumber, eventsCut } = result;
  const scriptSpent =
    result.events.filter(({ type }) => type === 'throw').length === setup.throws?.length;
  return sections(
    paragraph(
      `A game of ${gameName(setup)}, in the order ${final.players.map(({ name }) => name).join(', ')}`,
    ),
    story(result, setup),
    eventsCut &&
      `The rest is not told: the story is past the limit of ${decimal(LIMITS.events)} events.`,
    paragraph(tellEnding(result) + (scriptSpent ? ' The scripted throws are all used.' : '')),
    holdings(result, setup),
    finalTable(result),
    warningLines(result.warnings),
    `Repeat this game with --seed ${seed}${gameNumber === 1 ? '' : ` --game-number ${gameNumber}`}`,
  );
}
