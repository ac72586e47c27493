import type { Setup } from '../../rules/setup.js';
import { positionPicture } from '../../views/board/starting-position.js';
import { sharesChart } from '../../views/charts/estimates.js';
import type { Report } from '../../views/report/report.js';
import { howToRepeatRun } from '../../views/run-figures.js';
import { gameName } from '../../views/verdicts.js';
import { counted } from '../../views/wording.js';
import type { AdviseResult } from './result.js';
import { adviceNotes, adviceTables, theAdvice } from './figures.js';

export function report(result: AdviseResult, setup: Setup): Report {
  const { player, options, games, depth, partial, position } = result;
  const tries = counted(games, depth === 'deep' ? 'game' : 'part-game');
  const how = `${games === options.at(-1)?.games ? '' : 'up to '}${tries} of ${gameName(setup)} for each option`;
  const scores = options.map(({ label, score }, place) => ({
    name: `${place + 1}. ${label}`,
    estimate: score,
  }));
  return {
    title: `${partial ? 'Partial advice' : 'Advice'} for ${player}: ${depth === 'quick' ? `${gameName(setup)}, at a glance` : how}`,
    lead: theAdvice(result),
    tables: adviceTables(result),
    picture: positionPicture(position, setup),
    charts: [
      {
        title: `The chance that ${player} wins`,
        chart: sharesChart('Chance of winning', scores, false),
      },
    ],
    notes: adviceNotes(result),
    repeat: howToRepeatRun(result),
    engine: result.engine,
  };
}
