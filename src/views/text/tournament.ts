import type { TournamentResult } from '../../analysis/tournament.js';
import type { Setup } from '../../rules/setup.js';
import { howToRepeatRun } from '../run-figures.js';
import {
  HEAD_TO_HEAD_KEY,
  howItWasPlayed,
  tournamentNotes,
  tournamentTables,
  tournamentTitle,
  whoIsStrongest,
} from '../tournament-figures.js';
import { paragraph, sections, tableText, warningLines } from './terminal.js';

export function tournamentText(result: TournamentResult, setup: Setup): string {
  return sections(
    paragraph(whoIsStrongest(result)),
    ...tournamentTables(result).map(tableText),
    paragraph(HEAD_TO_HEAD_KEY),
    paragraph(`${tournamentTitle(result, setup)}. ${howItWasPlayed(result)}`),
    warningLines(tournamentNotes(result)),
    howToRepeatRun(result),
  );
}
