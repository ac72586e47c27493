import type { Setup } from '../../rules/setup.js';
import type { PlayResult } from '../../run/play.js';
import { TableCentre } from '../../views/board/centre.js';
import { POSITION_KEY } from '../../views/board/starting-position.js';
import { worthChart } from '../../views/charts/worth.js';
import { Replay, makeScene } from '../../views/replay.js';
import type { Report } from '../../views/report/report.js';
import { assignBadges, LIGHT } from '../../views/theme.js';
import { gameName } from '../../views/verdicts.js';
import { counted } from '../../views/wording.js';
import { finalTable, gameEnding, holdings, howToRepeatGame } from './figures.js';

export function report(result: PlayResult, setup: Setup): Report {
  const { board } = setup;
  const { outcome, winner, turns, warnings, eventsCut } = result;
  const scene = makeScene(result.final);
  const replay = new Replay(result);
  const look = {
    theme: LIGHT,
    badgeFor: assignBadges(setup.players.map(({ name }) => name)),
    scene,
  };
  const undecided = outcome === 'unfinished' ? 'Unfinished' : 'A draw';
  const subtitle = `${winner === null ? undecided : `${winner} wins`} after ${counted(turns, 'turn')}`;
  return {
    title: `A game of ${gameName(setup)}`,
    lead: gameEnding(result, setup),
    tables: [finalTable(result), { title: 'Deeds', rows: holdings(result, setup), align: 'll' }],
    picture: {
      title: 'Final position',
      caption: POSITION_KEY,
      board,
      look,
      centre: <TableCentre board={board} scene={scene} subtitle={subtitle} look={look} still />,
    },
    charts: [{ title: 'Worth over time', chart: worthChart(replay) }],
    notes: eventsCut
      ? [...warnings, `The chart shows only the first ${counted(replay.length, 'turn')}.`]
      : warnings,
    repeat: howToRepeatGame(result),
    engine: result.engine,
  };
}
