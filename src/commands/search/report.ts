import { valueText } from '../../rules/amend.js';
import type { Setup } from '../../rules/setup.js';
import { startingPosition } from '../../views/board/starting-position.js';
import { settingChart } from '../../views/charts/setting-curve.js';
import { seedOptions } from '../../views/repeat.js';
import type { Report, Viewing } from '../../views/report/report.js';
import { gameName } from '../../views/verdicts.js';
import { counted } from '../../views/wording.js';
import type { SearchResult } from './answer.js';
import { parseGoal } from './command.js';
import { searchNotes, searchTables, whatIsBest, wordsFor } from './figures.js';

function makeCharts({ goal, turnSeconds, curves, best, baseline }: SearchResult): Report['charts'] {
  const { heading, isShare } = wordsFor(goal);
  return curves
    .filter(({ points }) => points.length > 0)
    .map(({ path, points }) => ({
      title: `${heading} against ${path}${curves.length > 1 ? ', with the rest at their best' : ''}`,
      chart: settingChart({
        setting: path,
        measure: heading,
        isShare,
        baseline: baseline.value,
        wanted: parseGoal(goal, turnSeconds).turns,
        points: points.map(({ value, score }) => ({
          ...score,
          at: typeof value === 'number' ? value : valueText(value),
          isBest: valueText(value) === valueText(best.settings[path]),
        })),
      }),
    }));
}

export function report(result: SearchResult, setup: Setup, { theme }: Viewing = {}): Report {
  const { games, seed, partial, engine } = result;
  return {
    title: `${partial ? 'Partial result: stopped after' : 'A search over'} ${counted(games, 'game')} of ${gameName(setup)}`,
    lead: whatIsBest(result),
    tables: searchTables(result),
    position: startingPosition(setup, theme),
    charts: result.checked ? makeCharts(result) : [],
    notes: searchNotes(result, setup),
    repeat: `${partial ? 'Run this search in full' : 'Repeat this run'} with ${seedOptions(seed, engine)}`,
    engine,
  };
}
