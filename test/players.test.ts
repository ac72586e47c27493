// What `trader`, `expert`, `master` and `planner` must all do, and what `expert` and `planner` add.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  type Context,
  type GameEvent,
  type GameFile,
  type Manager,
  playGame,
  type PlayResult,
  STRATEGIES,
  type Strategy,
  type Trade,
} from '../src/core.js';
import { listGroups } from '../src/rules/board.js';
import { anyDeal, anyGame } from './support/arbitraries.js';
import { boardOf, replay } from './support/replay.js';
import { eventsOf, scripted, TEN } from './support/scripted.js';

const PLANNER = 'planner:effort=40';
const PLAYERS = ['trader', 'expert', 'master', PLANNER];

const games = (count: number, file: GameFile) =>
  Array.from({ length: count }, (_, index) => playGame(file, { seed: 5, gameNumber: index + 1 }));
const four = (strategy: string) => ({ preset: 'classic', players: Array(4).fill(strategy) });

/** Bob puts these offers to Ann in one turn. She has two reds and an orange; he has the rest of both. */
function answers(
  plays: string | Partial<Strategy>,
  offers: Partial<Trade>[],
  cash = 1500,
): boolean[] {
  const manage = (manager: Manager) =>
    void offers.some((offer) => manager.offerTrade({ with: 0, ...offer }));
  const result = scripted({
    ann: {
      ...(typeof plays === 'string' ? { strategy: plays } : { does: plays }),
      cash,
      deeds: [19, 21, 23],
    },
    bob: { deeds: [16, 18, 24], does: { manage } },
    cy: { deeds: [5, 15] },
    dee: { deeds: [12, 39] },
    next: 1,
    throws: [TEN],
  });
  return eventsOf(result, 'trade').map(({ accepted }) => accepted);
}

/** The deeds for which a player sold buildings, though they neither completed a group nor blocked one. */
function needlessSales(result: PlayResult): number[] {
  const groups = [...listGroups(boardOf(result.start).squares).values()];
  const needless: number[] = [];
  let seller: unknown = null;
  let traded: number[] = [];
  replay(result.start, result.events, ({ players }, event: GameEvent) => {
    if (event.type === 'trade' && event.accepted) traded = [...event.give, ...event.take];
    if (event.type === 'turn' || event.type === 'out') [seller, traded] = [null, []];
    if (event.type !== 'pay' || event.reason === 'loan') return;
    if (event.reason === 'sale') return void (seller = event.to);
    const sold = event.from === seller;
    seller = null;
    if (sold && event.reason === 'interest') needless.push(...traded);
    if (!sold || (event.reason !== 'purchase' && event.reason !== 'auction')) return;
    const others = groups
      .find((lots) => lots.includes(event.square!))
      ?.filter((lot) => lot !== event.square);
    if (!others || !players.some(({ deeds }) => others.every((lot) => deeds.includes(lot))))
      needless.push(event.square!);
  });
  return needless;
}

describe.each(PLAYERS)('%s', (strategy) => {
  it('refuses a ruinous trade, and takes a gift', () => {
    expect(answers(strategy, [{ take: [19], cash: 200 }, { give: [24] }])).toEqual([false, true]);
  });

  it('does not sell an early orange for little over its price', () => {
    const manage = (manager: Manager) =>
      void manager.offerTrade({ with: 0, take: [16], cash: 250 });
    const result = scripted({
      ann: { strategy, cash: 1320, deeds: [16] },
      bob: { does: { manage } },
      cy: {},
      dee: {},
      next: 1,
      throws: [TEN],
    });
    expect(eventsOf(result, 'trade')).toMatchObject([{ accepted: false }]);
  });

  it('asks more of one who tries price after price, but still takes a gift', () => {
    const ladder = Array.from({ length: 75 }, (_, step) => ({ take: [19], cash: 20 * step }));
    const alone = ladder.findIndex((offer) => answers(strategy, [offer], 300)[0]);
    const probed = answers(strategy, [...ladder.slice(0, alone + 1), { give: [24] }], 300);
    expect(alone).toBeGreaterThan(10);
    expect(probed.slice(-2)).toEqual([false, true]);
  });

  it('sells no building for a deed that neither completes nor blocks a group', () => {
    expect(games(strategy === PLANNER ? 10 : 150, four(strategy)).flatMap(needlessSales)).toEqual(
      [],
    );
  });

  it('makes at most three offers to one player in a turn', () => {
    const counts = games(strategy === PLANNER ? 5 : 60, four(strategy)).flatMap((result) => {
      const offers = new Map<string, number>();
      let turn = 0;
      for (const event of result.events) {
        if (event.type === 'turn') turn = event.turn;
        if (event.type !== 'trade') continue;
        const key = `${turn} ${event.player} ${event.with}`;
        offers.set(key, (offers.get(key) ?? 0) + 1);
      }
      return [...offers.values()];
    });
    expect(counts).not.toEqual([]);
    expect(Math.max(...counts)).toBeLessThanOrEqual(3);
  });

  it('plays any board under any rules, and a game is the same whatever was played before it', () => {
    fc.assert(
      fc.property(anyGame(fc.constantFrom(strategy, strategy, 'buyer')), anyDeal, (file, deal) => {
        const brief = { ...file, rules: { ...file.rules, maxTurns: 60 } };
        const { final, events } = playGame(brief, deal);
        expect(final.players.every(({ cash }) => Number.isSafeInteger(cash))).toBe(true);
        expect(playGame(brief, deal).events).toEqual(events);
      }),
      { seed: 11, numRuns: strategy === PLANNER ? 15 : 60 },
    );
  });
});

it('trader-v1 does sell buildings for such deeds, so that check can fail', () => {
  expect(games(10, four('trader-v1')).flatMap(needlessSales)).not.toEqual([]);
});

describe('expert', () => {
  it('buys single deeds, sells, and swaps evenly and unevenly', () => {
    const kinds = games(40, four('expert'))
      .flatMap((result) => eventsOf(result, 'trade'))
      .filter(({ accepted }) => accepted)
      .map(({ give, take }) => `${give.length} for ${take.length}`);
    expect(kinds).toEqual(expect.arrayContaining(['0 for 1', '1 for 0', '1 for 1', '2 for 1']));
  });

  it('pays well over the price at auction to complete its group, and to block another', () => {
    const limitWith = (mine: number[], theirs: number[]) => {
      const result = scripted({
        ann: { strategy: 'expert', deeds: mine },
        bob: { position: 16, deeds: theirs },
        next: 1,
        throws: [[1, 2]],
      });
      return eventsOf(result, 'auction')[0].limits[0];
    };
    expect(Math.min(limitWith([16, 18], []), limitWith([], [16, 18]))).toBeGreaterThan(400);
    expect(limitWith([16], [18])).toBeLessThan(400);
  });

  it('offers less and less often to a player who never trades', () => {
    const result = playGame(
      {
        preset: 'classic',
        rules: { building: 'none', maxRounds: 200 },
        players: ['expert', 'buyer', 'buyer'],
      },
      { seed: 1 },
    );
    const lastHalf = result.events.findIndex((event) => event.type === 'turn' && event.round > 100);
    const offersIn = (events: GameEvent[]) => events.filter(({ type }) => type === 'trade').length;
    expect(offersIn(result.events.slice(lastHalf))).toBeLessThan(
      offersIn(result.events.slice(0, lastHalf)),
    );
  });
});

describe('planner', () => {
  it('plays just as expert does when it has too few play-outs to be sure of anything', () => {
    const eventsWith = (strategy: string) => games(5, four(strategy)).map(({ events }) => events);
    expect(eventsWith('planner:effort=4')).toEqual(eventsWith('expert'));
  });

  /** Its answer to a price just short of what `expert` wants, if play-outs of accepting win as `wins` says and the rest half. */
  function answerWith(wins: (luck: number) => boolean): boolean {
    const offerOf = (cash: number) => [{ take: [19], cash }];
    const prices = Array.from({ length: 150 }, (_, step) => 10 * step);
    const price = prices.find((cash) => answers('expert', offerOf(cash), 300)[0])! - 10;
    const planner = STRATEGIES.planner.create({ effort: 400 });
    const acceptTrade = (trade: Trade, context: Context) => {
      const playOut = ({ luck, trade: made }) => ({
        players: context.game.players,
        ending: { winner: (made ? wins(luck) : luck % 2 === 0) ? 0 : 1 },
      });
      const { game, player, random } = context;
      return planner.acceptTrade!(trade, { game, player, random, playOut });
    };
    return answers({ acceptTrade }, offerOf(price), 300)[0];
  }

  it('overrules the value in a close call only on a gain beyond the error of its play-outs', () => {
    // Over 200 pairs with unlike luck the error is 0.05, so a gain of 0.03 is within it and 0.4 is not.
    const share = (of: number) => (luck: number) => (luck >>> 8) % 100 < 100 * of;
    expect([answerWith(share(0.53)), answerWith(share(0.9))]).toEqual([false, true]);
  });
});
