// Whether a game is any good, in a table and in sentences, beside classic.
import { NEARLY_SURE } from '../../run/course.js';
import type { Estimate } from '../../stats/intervals.js';
import { minutesIn, USUAL_TURN_SECONDS } from '../../stats/minutes.js';
import { aboutMinutes, paceText } from '../../views/playing-time.js';
import type { Table } from '../../views/table.js';
import { counted, decimal, percent, percentRange, roughPercent } from '../../views/wording.js';
import type { Quality, QualityFigures, Suspense } from './quality.js';

/** A favourite who clearly wins less often than this was misjudged. */
const TRUSTED = 0.8;
/** Below this, the wait is that of some games only. */
const MOST_GAMES = 0.9;

const shareText = (share: Estimate) =>
  percent(share.value, 0) + (share.low < share.high ? ` (${percentRange(share, 0)})` : '');

export function qualityTable(quality: Quality, turnSeconds = USUAL_TURN_SECONDS): Table {
  const lengthText = ({ value, low, high }: Estimate) =>
    high === 0
      ? 'none'
      : `${counted(Math.round(value), 'turn')} (${decimal(low)} to ${decimal(high)}), ${decimal(minutesIn(value, turnSeconds))} min`;
  const row = (title: string, makeCell: (figures: QualityFigures) => string | null) => [
    title,
    ...[quality.game, quality.classic].map((figures) => makeCell(figures) ?? 'not measured'),
  ];
  const ofSuspense =
    (key: Exclude<keyof Suspense, 'games'>, text: typeof shareText, otherwise: string) =>
    ({ suspense }: QualityFigures) =>
      suspense && (suspense[key] ? text(suspense[key]) : otherwise);
  return {
    title: 'Is it a good game?',
    head: [`With ${quality.players} players`, 'This game', 'Classic'],
    rows: [
      row('A strong player wins, among weak', ({ skill }) => skill && shareText(skill.score)),
      row('Winner known, this far through', ofSuspense('knownAfter', shareText, 'no winners')),
      row('Play left by then', ofSuspense('turnsOnceKnown', lengthText, 'no winners')),
      row('First player out watches', ofSuspense('turnsWatched', lengthText, 'nobody goes out')),
    ],
    align: 'lrr',
  };
}

/** The words for a figure that is clearly lower than classic's, clearly higher, or neither. */
function beside(
  own: Estimate,
  classic: Estimate | null | undefined,
  lower: string,
  higher: string,
): string {
  if (!classic) return '';
  if (own.high < classic.low) return ` That is ${lower} than in classic.`;
  if (own.low > classic.high) return ` That is ${higher} than in classic.`;
  return ' These games show no clear difference from classic.';
}

function skillNote({ players, strong, weak, game: { skill }, classic }: Quality) {
  if (!skill) return null;
  const { score, games } = skill;
  const even = 1 / players;
  const lead = score.low > even ? 'Skill counts' : 'Skill does not clearly count';
  return `${lead}: a strong player (${strong}) against ${counted(players - 1, 'weak one')} (${weak}, which buys on the toss of a coin) won ${roughPercent(score.value)} of ${counted(games, 'game')}, with any draws shared, where luck alone gives ${roughPercent(even)}.${beside(score, classic.skill?.score, 'less', 'more')}`;
}

function knownNote({ knownAfter, favouriteWins }: Suspense, classic: Suspense | null): string {
  if (!knownAfter) return 'No game had a winner, so none was known early.';
  const when =
    knownAfter.value === 1
      ? 'is not known until the end'
      : knownAfter.value === 0
        ? 'is as good as known from the start'
        : `is as good as known ${roughPercent(knownAfter.value)} of the way through`;
  const check = favouriteWins
    ? ` The first player to reach that won ${roughPercent(favouriteWins.value)} of the time${favouriteWins.high < TRUSTED ? ', so the chances are misjudged in this game, and the figure is rough' : ''}.`
    : '';
  return `In a typical game that is won, the winner ${when}.${beside(knownAfter, classic?.knownAfter, 'earlier', 'later')} Known means an estimated ${percent(NEARLY_SURE, 0)} chance of winning.${check}`;
}

function waitNote(
  { turnsWatched, outRate }: Suspense,
  classic: Suspense | null,
  seconds: number,
): string {
  if (!turnsWatched) return 'Nobody went out, so nobody had to watch.';
  const some =
    outRate.value < MOST_GAMES
      ? ` Somebody goes out in ${roughPercent(outRate.value)} of games.`
      : '';
  if (turnsWatched.value === 0)
    return `The first player out has nothing to watch: the game typically ends there.${some}`;
  return `The first player out typically watches for ${aboutMinutes(minutesIn(turnsWatched.value, seconds))}.${beside(turnsWatched, classic?.turnsWatched, 'shorter', 'longer')}${some}`;
}

export function qualityNotes(quality: Quality, turnSeconds = USUAL_TURN_SECONDS): string[] {
  const { suspense } = quality.game;
  const classic = quality.classic.suspense;
  return [
    skillNote(quality),
    suspense && knownNote(suspense, classic),
    suspense && waitNote(suspense, classic, turnSeconds),
    suspense &&
      `Minutes are at ${paceText(turnSeconds)}. Except for skill, this game is played by its own players, and classic by traders.`,
  ].filter((note) => note !== null);
}
