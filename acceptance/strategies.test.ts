// The defaults were tuned on seed 100. These checks use others.
import { type Manager, simulate, type Strategy, type Trade } from 'rentier';
import { STRATEGIES } from 'rentier/core';
import { describe, expect, it } from 'vitest';

const classic = (...players: string[]) => ({ preset: 'classic', players });
const THREE = ['trader', 'trader', 'trader'];

describe('trader', () => {
  it('ends at least 98% of games, and the first seat wins more than the last', async () => {
    const { limitRate, seats } = await simulate(classic('trader', ...THREE), {
      games: 20_000,
      seed: 2026,
    });
    expect(limitRate.high).toBeLessThan(0.02);
    expect(seats[0].winRate.low).toBeGreaterThan(seats[3].winRate.high);
  });

  it('takes at least 80% of decided games from two buyers', async () => {
    const { games, atLimit, players } = await simulate(
      classic('trader', 'trader', 'buyer', 'buyer'),
      { games: 20_000, seed: 2027 },
    );
    expect((players[0].wins + players[1].wins) / (games - atLimit)).toBeGreaterThan(0.8);
  });
});

/** Offers too little for every deed that would complete a group of its own, from nothing up to `most` times the price. */
function lopsidedOffers({ game, player }: Manager, most: number): Trade[] {
  const junk = player.properties.filter(
    ({ family }) => family.heldBy(player.seat) === 1 && family.lots.length > 2,
  );
  return game.board.groups.flatMap(({ lots }) => {
    const lacking = lots.filter(({ owner }) => owner !== player);
    const holder = lacking[0]?.owner;
    if (!holder || lacking.length === lots.length || lacking.some(({ owner }) => owner !== holder))
      return [];
    const price = lacking.reduce((sum, lot) => sum + lot.price, 0);
    const baits = [
      [],
      ...junk.filter((deed) => !lots.includes(deed)).map(({ square }) => [square]),
    ];
    return [0, 0.5, 1].flatMap((share) =>
      baits.map((give) => ({
        with: holder.seat,
        give,
        take: lacking.map(({ square }) => square),
        cash: Math.round(share * most * price),
      })),
    );
  });
}

/** Plays as a trader in all else, but offers only lopsided deals and accepts only those `greed` times better for itself. */
function fleecer(most: number, greed: number) {
  const { parameters = {}, create } = STRATEGIES.trader;
  const usual = Object.fromEntries(
    Object.entries(parameters).map(([name, { default: value }]) => [name, value]),
  );
  return {
    create(): Strategy {
      const greedy = create({ ...usual, fairness: greed });
      return {
        shouldBuy: (offer) => greedy.shouldBuy(offer),
        bid: (offer) => greedy.bid!(offer),
        inJail: (context) => greedy.inJail!(context),
        acceptTrade: (trade, context) => greedy.acceptTrade!(trade, context),
        manage(manager) {
          lopsidedOffers(manager, most).some((trade) => manager.offerTrade(trade));
          return greedy.manage!(manager);
        },
      };
    },
  };
}

describe('trader cannot be fleeced', () => {
  it.each([
    [1, 10],
    [1.5, 1.5],
    [2, 1.1],
  ])(
    'by offers of up to %d times the price, from one who wants %d times its gain',
    async (most, greed) => {
      const { players } = await simulate(classic('fleecer', ...THREE), {
        games: 5000,
        seed: 2028,
        strategies: { fleecer: fleecer(most, greed) },
      });
      console.log(`The fleecer won ${players[0].winRate.value}`);
      expect(players[0].winRate.high).toBeLessThan(0.3);
    },
  );
});

describe('planner', () => {
  it('wins at least 30% of 1,000 games against three traders, clear of 25%', async () => {
    const { players } = await simulate(classic('planner', ...THREE), { games: 1000, seed: 2029 });
    console.log(`The planner won ${JSON.stringify(players[0].winRate)}`);
    expect(players[0].winRate.value).toBeGreaterThanOrEqual(0.3);
    expect(players[0].winRate.low).toBeGreaterThan(0.25);
  });
});
