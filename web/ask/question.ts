import { adviseOn } from '../../src/analysis/advise.js';
import { balanceOn } from '../../src/analysis/balance.js';
import { compareOn } from '../../src/analysis/compare.js';
import { searchOn } from '../../src/analysis/search.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { readSetup } from '../../src/rules/setup.js';
import { adviseReport } from '../../src/views/report/advise.js';
import { balanceReport } from '../../src/views/report/balance.js';
import { compareReport } from '../../src/views/report/compare.js';
import { exactReport } from '../../src/views/report/exact.js';
import type { Report } from '../../src/views/report/report.js';
import { searchReport } from '../../src/views/report/search.js';
import type { Theme } from '../../src/views/theme.js';
import type { Controls } from '../work.js';
import { askWorker, workerRunner } from '../workers.js';
import type { Question } from './question-link.js';

/** Several settings in one box: a space before the next `PATH=` parts them. */
export const splitSettings = (text: string) =>
  text
    .split(/[\s;]+(?=[\w.]+=)/)
    .map((each) => each.trim())
    .filter(Boolean);

function adviceAsked({ kind, squares, cash, partner }: Question, game: GameFile) {
  if (kind === 'bid') return { bid: squares[0] };
  if (kind !== 'trade') return { [kind]: true };
  const { players, next } = readSetup(game);
  const mine = (square: number) => players[next].deeds.includes(square);
  const take = squares.filter((square) => !mine(square));
  return {
    trade: { give: squares.filter(mine), take, cash, ...(take.length === 0 && { with: partner }) },
  };
}

/** Answers a question as its command would, in Web Workers. */
export async function answerQuestion(
  question: Question,
  game: GameFile,
  seed: number,
  { signal, onProgress }: Controls<Report>,
  theme: Theme,
): Promise<Report> {
  const setup = readSetup(game);
  const run = { seed, signal, onProgress, games: question.games ?? undefined };
  switch (question.kind) {
    case 'exact': {
      const { jail, turns, squares } = question;
      const after = turns > 0 ? { turns, from: squares.at(0) } : {};
      return exactReport(await askWorker('exact', { game, jail, ...after }), setup, theme);
    }
    case 'balance':
      return balanceReport(await balanceOn(workerRunner, game, run), setup, theme);
    case 'compare':
      return compareReport(
        await compareOn(workerRunner, game, { ...run, vs: splitSettings(question.vs) }),
        setup,
      );
    case 'search': {
      const vary = splitSettings(question.vary);
      return searchReport(
        await searchOn(workerRunner, game, {
          ...run,
          goal: question.goal,
          ...(vary.length > 0 && { vary }),
        }),
        setup,
      );
    }
    default:
      return adviseReport(
        await adviseOn(workerRunner, game, { ...run, ...adviceAsked(question, game) }),
        setup,
      );
  }
}
