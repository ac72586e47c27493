// Advice in words and tables.
import { howJudged } from '../../analysis/describe/judging.js';
import { LEAST_GAMES } from '../../analysis/margins.js';
import type { Estimate } from '../../stats/intervals.js';
import type { Table } from '../../views/table.js';
import {
  counted,
  decimal,
  giveOrTake,
  listed,
  percent,
  percentRange,
  signed,
} from '../../views/wording.js';
import type { AdviseResult, Verdict } from './result.js';

const midSentence = (label: string) => label.charAt(0).toLowerCase() + label.slice(1);
const hasDraws = ({ options }: AdviseResult) => options.some((each) => each.tieRate.value >= 0.005);
const inHundred = (share: number) => decimal(100 * share, 1);

/** Two chances in whole percents, unless they would then look the same. */
function chances(one: number, other: number): [string, string] {
  const places = Number(percent(one, 0) === percent(other, 0) && one !== other);
  return [percent(one, places), percent(other, places)];
}

const ASSUMPTIONS: Partial<Record<AdviseResult['question'], string>> = {
  trade: 'To refuse is to bargain on, so a better trade may still come.',
  jail: 'The choice holds for one turn.',
  build: 'Each plan is all that the player does with their deeds until their next turn.',
  best: 'Only a few likely plans were tried. Each offer is at the best price that the partner would accept.',
};

function whatToDo({ player, options }: AdviseResult): string {
  const [best, ...others] = options;
  const order = `${player}: ${midSentence(best.label)}.`;
  const why = [best.reason, best.steps && `In full: ${midSentence(best.steps)}`].filter(Boolean);
  if (others.length === 0)
    return `${order} Nothing else was found worth trying. Your chance of winning is ${percent(best.score.value, 0)}.`;
  const behind = others.filter(({ isClearlyBehind }) => isClearlyBehind);
  const worse = behind.find(({ doesLeast }) => doesLeast) ?? behind.at(0);
  const close = others.filter(({ isClearlyBehind }) => !isClearlyBehind);
  const [high, low] = chances(best.score.value, (worse ?? best).score.value);
  const against = worse ? `, against ${low} if you ${midSentence(worse.label)}` : '';
  const alike =
    close.length > 2
      ? `The next ${close.length} options`
      : listed(close.map(({ label }) => `"${label}"`));
  const isAsGood = close.every(({ isClose }) => isClose);
  const doubt = isAsGood
    ? `${alike} ${close.length === 1 ? 'is' : 'are'} about as good.`
    : `${alike} may be as good.`;
  const opening = worse
    ? order
    : `${player}: ${isAsGood ? 'it hardly matters' : 'it is too close to call'}. The best guess is "${best.label}".`;
  return [
    opening,
    `Your chance of winning is then ${high}${against}.`,
    ...why,
    ...(close.length > 0 ? [doubt] : []),
  ].join(' ');
}

function whatToBid(result: AdviseResult): string {
  const { player, fairPrice, options, bestIsClear } = result;
  const [bid, pass] = [false, true].map((least) =>
    options.find((each) => !each.doesLeast !== least),
  );
  if (fairPrice?.max === 0) return `${player}: do not bid. No price was found to be worth paying.`;
  if (!fairPrice || !bid || !pass || bid !== options[0]) return whatToDo(result);
  const order = `${player}: bid up to ${decimal(fairPrice.max)}.`;
  if (!bestIsClear) {
    const how = pass.isClose ? 'hardly moves' : 'may not move';
    return `${order} ${bid.reason} The auction ${how} your chance of winning, which is about ${percent(bid.score.value, 0)}.`;
  }
  const [high, low] = chances(bid.score.value, pass.score.value);
  return `${order} Your chance of winning is then ${high}, against ${low} if you do not bid. ${bid.reason}`;
}

/** For a price that the advised player pays. */
function payment({ partner }: AdviseResult, price: Estimate): string {
  const who = price.value > 0 ? `you paid ${partner}` : `${partner} paid you`;
  const sum = price.value === 0 ? 'with no cash' : `if ${who} ${decimal(Math.abs(price.value))}`;
  return sum + giveOrTake(price);
}

const ORDERS: Record<Verdict['verdict'], [toPlayer: string, ofPartner: string]> = {
  accept: ['accept', 'should accept'],
  refuse: ['refuse', 'should refuse'],
  either: ['it hardly matters', 'has little to gain or lose'],
  unclear: ['it is too close to call', 'may gain or lose by it'],
};

/** It speaks to the advised player alone. */
function theTrade(result: AdviseResult): string {
  const { options, verdicts = [], evenPrice, isFair, gamesAtEachPrice } = result;
  const [mine, theirs] = verdicts;
  function change({ name }: Verdict, whose: string): string {
    const [before, after] = [true, undefined].map((doesLeast) => {
      const { players } = options.find((each) => each.doesLeast === doesLeast) ?? options[0];
      return players.find((player) => player.name === name)?.score.value ?? 0;
    });
    const [from, to] = chances(before, after);
    return from === to ? `leaves ${whose} at ${from}` : `takes ${whose} from ${from} to ${to}`;
  }
  const gift = mine.verdict === 'refuse' ? `${theirs.name} ${theirs.gets}` : `you ${mine.gets}`;
  const subject = {
    accept: 'It',
    refuse: 'It',
    either: 'The trade',
    unclear: 'At a best guess, the trade',
  };
  return [
    `${mine.name}: ${ORDERS[mine.verdict][0]}. ${subject[mine.verdict]} ${change(mine, 'your chance of winning')}, and gives ${gift}.`,
    `${theirs.name} ${ORDERS[theirs.verdict][1]}: it ${change(theirs, `${theirs.name}'s chance`)}.`,
    isFair && 'The trade is fair.',
    evenPrice
      ? `It would be about even ${payment(result, evenPrice)}.`
      : gamesAtEachPrice && 'No likely sum of cash was found that would make it even.',
  ]
    .filter(Boolean)
    .join(' ');
}

export function theAdvice(result: AdviseResult): string {
  const { player, games, withGoodPlay } = result;
  if (games < LEAST_GAMES)
    return `${player}: ${counted(games, 'game is', 'games are')} too few to tell. Advice takes at least ${LEAST_GAMES}.`;
  if (result.drawn) {
    const least = Math.min(...result.options.map(({ drawRate }) => drawRate.value));
    return `Draws leave nothing to advise: whatever ${result.player} does, ${least < 1 ? 'at least ' : ''}${percent(least)} of the games ended in a draw.`;
  }
  const words = { bid: whatToBid, trade: theTrade }[result.question as string] ?? whatToDo;
  const reversal = withGoodPlay ? ` But among good players, "${withGoodPlay}" is better.` : '';
  return words(result) + reversal;
}

function everyonesChances({ options, changes }: AdviseResult): Table {
  const columns = changes && !options[0].doesLeast ? options.toReversed() : options;
  const rows = options[0].players.map(({ name }, seat) => {
    const change = changes?.[seat].score;
    return [
      name,
      ...columns.map(({ players }) => percent(players[seat].score.value)),
      ...(change
        ? [signed(100 * change.value), `${inHundred(change.low)} to ${inHundred(change.high)}`]
        : []),
    ];
  });
  const heads = changes
    ? ['If refused', 'If traded', 'Change', '95% interval']
    : options.map((_, place) => `Option ${place + 1}`);
  return {
    title: "Every player's chance of winning",
    head: ['Chance of winning', ...heads],
    rows,
    align: 'l'.padEnd(rows[0].length, 'r'),
    onlyInReport: !changes,
  };
}

export function adviceTables(result: AdviseResult): Table[] {
  const hasTies = hasDraws(result);
  const rows = result.options.map(({ label, score, tieRate }, place) => [
    `${place + 1}. ${label}`,
    percent(score.value),
    percentRange(score, 1),
    ...(hasTies ? [percent(tieRate.value)] : []),
  ]);
  const head = ['Option', 'Chance of winning', '95% interval', ...(hasTies ? ['Draws'] : [])];
  const steps = result.options.flatMap((option, place) =>
    option.steps ? [[`${place + 1}.`, option.steps]] : [],
  );
  return [
    {
      title: `Options for ${result.player}`,
      head,
      rows,
      align: 'lrrr',
      onlyInReport: result.changes !== undefined,
    },
    { title: 'The plans, step by step', rows: steps, align: 'll', onlyInReport: true },
    everyonesChances(result),
  ].filter((table) => table.rows.length > 0);
}

export function adviceNotes(result: AdviseResult): string[] {
  const { question, roundsLeft, notes, warnings } = result;
  const clock =
    roundsLeft &&
    `The game stops after ${counted(roundsLeft, 'more round')}, and the most worth wins.`;
  const draws = hasDraws(result) && 'A draw counts as a share of a win.';
  const terms = [clock, ASSUMPTIONS[question], draws];
  return [[howJudged(result), ...terms].filter(Boolean).join(' '), ...notes, ...warnings];
}
