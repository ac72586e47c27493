// A search's result in words and tables.
import { valueText } from '../../rules/amend.js';
import type { Setup } from '../../rules/setup.js';
import type { Estimate } from '../../stats/intervals.js';
import { minutesIn } from '../../stats/minutes.js';
import { paceText } from '../../views/playing-time.js';
import type { Table } from '../../views/table.js';
import { DRAW_KEY, INTERVAL_KEY, runsToLimit, timeTaken } from '../../views/verdicts.js';
import { counted, decimal, giveOrTake, listed, percent } from '../../views/wording.js';
import type { SearchResult } from './answer.js';
import { parseGoal, type Goal } from './command.js';

/** Below this, the games that a limit cut off hardly move the mean length. */
const MANY_AT_LIMIT = 0.01;

interface GoalWords {
  readonly heading: string;
  readonly subject: string;
  readonly isShare: boolean;
  readonly verb: string;
}

const GOAL_WORDS: Readonly<Record<ReturnType<typeof parseGoal>['kind'], GoalWords>> = {
  win: {
    heading: 'Chance of winning',
    subject: "the first player's chance of winning",
    isShare: true,
    verb: 'raises',
  },
  short: { heading: 'Turns', subject: 'the average length', isShare: false, verb: 'cuts' },
  finish: {
    heading: 'Finished',
    subject: 'the share of games that finish',
    isShare: true,
    verb: 'raises',
  },
  fair: {
    heading: 'Seat spread',
    subject: 'the spread between seats',
    isShare: true,
    verb: 'cuts',
  },
  turns: {
    heading: 'Typical length',
    subject: "the typical game's length",
    isShare: false,
    verb: 'takes',
  },
};

export const wordsFor = (goal: Goal) => GOAL_WORDS[parseGoal(goal).kind];

const covers = ({ low, high }: Estimate, value: number) => low <= value && value <= high;

/** The length that was asked for, if one was. */
function wantedLength({ goal, turnSeconds }: SearchResult) {
  const aim = parseGoal(goal, turnSeconds);
  if (aim.kind !== 'turns') return null;
  const length = aim.minutes ? counted(aim.minutes, 'minute') : counted(aim.turns, 'turn');
  return { ...aim, words: `the ${length} that you asked for` };
}

/** How near the best found is to that length. */
function nearness(result: SearchResult): string {
  const {
    best: { score },
    limitRate,
    turnSeconds,
  } = result;
  const aim = wantedLength(result);
  if (!aim) return '';
  if (limitRate.best.value >= 1 / 2)
    return ` But with the best found, a limit cuts off ${percent(limitRate.best.value, 0)} of its games, so the limit sets that length.`;
  if (covers(score, aim.turns))
    return ` The best found gives ${aim.words}, as far as these games can tell.`;
  const turns = Math.ceil(Math.abs(score.value - aim.turns));
  const miss =
    aim.minutes && turnSeconds
      ? counted(Math.ceil(minutesIn(turns, turnSeconds)), 'minute')
      : counted(turns, 'turn');
  return ` The best found is ${miss} ${score.value > aim.turns ? 'over' : 'under'} ${aim.words}: try other values, or another setting.`;
}

function minutesSentence({ turnSeconds, medianMinutes, limitRate }: SearchResult): string {
  if (!turnSeconds || !medianMinutes) return '';
  const [best, baseline] = (['best', 'baseline'] as const).map((which) =>
    timeTaken(medianMinutes[which].value, runsToLimit({ limitRate: limitRate[which] })),
  );
  return ` At ${paceText(turnSeconds)}, the typical game ${best} with the best found, and ${baseline} as it is.`;
}

function figuresFor(goal: Goal) {
  const { isShare } = wordsFor(goal);
  const isMedian = parseGoal(goal).kind === 'turns';
  const bare = (value: number) =>
    decimal(isShare ? 100 * value : value, isMedian && Number.isInteger(value) ? 0 : 1);
  return {
    level: (value: number) => (isShare ? percent(value) : `${bare(value)} turns`),
    change: (value: number) => `${bare(value)} ${isShare ? 'in 100' : 'turns'}`,
    range: ({ low, high }: Estimate, ofEnd: (value: number) => string) =>
      `${bare(low)} to ${ofEnd(high)}`,
  };
}

export function whatIsBest(result: SearchResult): string {
  const { goal, best, baseline, gain, gainIsClear, freshGames, partial, checked } = result;
  const { subject, verb, isShare } = wordsFor(goal);
  const { level } = figuresFor(goal);
  const settings = listed(
    Object.entries(best.settings).map(
      ([path, value]) => `${path.replace(/^players\.0\.strategy\./, '')}=${valueText(value)}`,
    ),
  );
  if (!checked)
    return `The search was stopped too soon to recommend anything. It had got as far as ${settings}, which has not been checked against the game as it is.`;
  const found = `${partial ? 'the best before the search was stopped' : 'the best found'}, ${settings},`;
  const fresh = counted(freshGames, 'fresh game');
  // A gain in nearness is not the step between the two lengths, so the length has its own margin.
  const margin = giveOrTake(
    parseGoal(goal).kind === 'turns' ? best.score : gain,
    isShare ? 100 : 1,
  );
  const length = minutesSentence(result) + nearness(result);
  if (gainIsClear) {
    return `Use ${settings}${partial ? ', the best before the search was stopped' : ''}. That ${verb} ${subject} from ${level(baseline.value)} to ${level(best.score.value)}${margin}, over ${fresh}.${length}`;
  }
  const levels = `${subject} is ${level(best.score.value)}, against ${level(baseline.value)} as the game is`;
  const aim = wantedLength(result);
  // A game of the wrong length is not one to keep, however little the search could do for it.
  if (aim && !covers(baseline, aim.turns)) {
    return covers(best.score, aim.turns)
      ? `Try ${found} though ${fresh} are too few to be sure that it helps: ${levels}.${length}`
      : `Nothing that was tried gives ${aim.words}: with ${found} ${levels}.${length}`;
  }
  return gain.high < 0
    ? `Keep the game as it is: even with ${found} ${levels}.${length}`
    : `No gain that ${fresh} can show, so leave the game as it is: with ${found} ${levels}.${length}`;
}

export function searchTables(result: SearchResult): Table[] {
  const { goal, best, baseline, gain, curves, checked } = result;
  const { level, change, range } = figuresFor(goal);
  return [
    {
      title: 'Settings',
      head: ['Setting', checked ? 'Best found' : 'Unchecked', 'As it is', 'Values to pick from'],
      rows: curves.map(({ path, current, values }) => [
        path,
        valueText(best.settings[path]),
        current === undefined ? '' : valueText(current),
        decimal(values),
      ]),
      align: 'lrrr',
    },
    {
      title: 'Measured again',
      head: ['On fresh games', wordsFor(goal).heading, '95% interval'],
      rows: checked
        ? [
            ['Best found', level(best.score.value), range(best.score, level)],
            ['As it is', level(baseline.value), range(baseline, level)],
            [
              parseGoal(goal).kind === 'turns' ? 'Nearer by' : 'Gain',
              change(gain.value),
              range(gain, change),
            ],
          ]
        : [],
      align: 'lrr',
    },
  ];
}

export function searchNotes(
  { goal, method, limitRate, warnings, checked }: SearchResult,
  setup: Setup,
): string[] {
  const { best, baseline } = limitRate;
  const notes = [
    method === 'evolution' &&
      'There were too many combinations to try each, so a better one may exist: more games search further.',
    goal === 'win' && `The first player is ${setup.players[0].name}. ${DRAW_KEY}`,
    parseGoal(goal).kind === 'turns' &&
      "Half of all games are shorter than the typical one. Every player's turn counts, and a game that a limit cut off counts at the length that it had then.",
    goal === 'fair' &&
      "Seat spread is how far a seat's share of the wins usually lies from an even share (the standard deviation): 0 is fair.",
    checked &&
      goal !== 'finish' &&
      Math.max(best.value, baseline.value) >= MANY_AT_LIMIT &&
      `A limit cut off ${percent(best.value)} of the games with the best found, and ${percent(baseline.value)} as the game is.`,
    checked && INTERVAL_KEY,
  ];
  return [...notes.filter((note) => note !== false), ...warnings];
}
