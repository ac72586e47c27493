import type { TournamentResult } from '../../analysis/tournament.js';
import type { Setup } from '../../rules/setup.js';
import { sharesChart } from '../charts/estimates.js';
import { howToRepeatRun } from '../run-figures.js';
import {
  HEAD_TO_HEAD_KEY,
  howItWasPlayed,
  tournamentNotes,
  tournamentTables,
  tournamentTitle,
  whoIsStrongest,
} from '../tournament-figures.js';
import type { Report } from './report.js';

export function tournamentReport(result: TournamentResult, setup: Setup): Report {
  const scores = result.standings.map(({ name, score }) => ({ name, estimate: score }));
  return {
    title: tournamentTitle(result, setup),
    lead: whoIsStrongest(result),
    tables: tournamentTables(result),
    charts: [{ title: 'Scores', chart: sharesChart('Score', scores, false) }],
    notes: [HEAD_TO_HEAD_KEY, howItWasPlayed(result), ...tournamentNotes(result)],
    repeat: howToRepeatRun(result),
    engine: result.engine,
  };
}
