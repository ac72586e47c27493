import { describe, expect, test } from 'vitest';
import type { Manager, Trade } from '../../src/core.js';
import {
  cashOf,
  deedsOf,
  eventsOf,
  managed,
  outOf,
  type Script,
  scripted,
} from '../support/scripted.js';

const willing = { acceptTrade: () => true };

describe('a sale for a debt', () => {
  /** Ann owes a tax of 200. She has 20, and could borrow 30 on square 1 and 100 on square 5. */
  function indebted<Answer>(
    act: (manager: Manager, target: number) => Answer,
    script: Script = {},
  ) {
    const answers: Answer[] = [];
    const tradeForDebt = (manager: Manager, target: number) =>
      void answers.push(act(manager, target));
    const result = scripted({
      throws: [[1, 3]],
      ...script,
      ann: { cash: 20, deeds: [1, 5], jailCards: ['chance'], does: { tradeForDebt } },
      bob: { deeds: [39], jailCards: ['chest'], does: willing, ...script.bob },
    });
    return { ...result, answers };
  }
  const selling = (trade: Partial<Trade>, script?: Script) =>
    indebted((m) => m.offerTrade({ with: 1, ...trade }), script);

  test('saves a player who could not otherwise pay', () => {
    const result = selling({ give: [5], cash: -250 });
    expect(cashOf(result)).toEqual([70, 1250]);
    expect(deedsOf(result)).toEqual([[1], [5, 39]]);
    expect(result.final.mortgaged).toEqual([]);
  });

  test('may leave the rest to be raised', () => {
    const result = selling({ give: [5], cash: -150 });
    expect(cashOf(result)).toEqual([0, 1350]);
    expect(result.final.mortgaged).toEqual([1]);
  });

  test('may be of a jail-free card', () => {
    const { final } = selling({ cards: 1, cash: -180 });
    expect(final.players).toMatchObject([
      { cash: 0, jailCards: [], out: false },
      { cash: 1320, jailCards: ['chance', 'chest'] },
    ]);
  });

  test('of a mortgaged deed costs the buyer its interest', () => {
    const result = selling({ give: [5], cash: -250 }, { mortgaged: [5], bob: { cash: 260 } });
    expect(cashOf(result)).toEqual([70, 0]);
  });

  const fair = { give: [5], cash: -250 };
  test.each<[string, Partial<Trade>, Script?]>([
    ['it leaves the debtor 1 short', { give: [5], cash: -149 }],
    [
      'it leaves nothing, where zero loses',
      { give: [5], cash: -150 },
      { rules: { outAt: 'zero' } },
    ],
    ['it is a gift', { give: [5] }],
    ['it takes a deed', { ...fair, take: [39] }],
    ['it takes a card', { ...fair, cards: -1 }],
    ['it is of nothing', { cash: -250 }],
    ['the buyer lacks the price', fair, { bob: { cash: 249 } }],
    ['the buyer lacks the interest', fair, { mortgaged: [5], bob: { cash: 259 } }],
    ['the buyer says no', fair, { bob: { does: {} } }],
    ['trading is off', fair, { rules: { trading: false } }],
  ])('is refused where %s', (_, trade, script) => {
    const result = selling(trade, script);
    expect(result.answers).toEqual([false]);
    expect(outOf(result)).toEqual([true, false]);
    expect(deedsOf(result)).toEqual([[], [39]]);
  });

  test('is not asked for without debtTrading', () => {
    const result = selling(fair, { rules: { debtTrading: false } });
    expect(result.answers).toEqual([]);
    expect(outOf(result)).toEqual([true, false]);
  });

  test('is told the debt, and may do nothing but sell', () => {
    const { answers } = indebted((m, target) => [target, m.mortgage(1), m.lift(5)], {
      mortgaged: [5],
    });
    expect(answers).toEqual([[200, false, false]]);
  });
});

describe('jail-free cards in a trade', () => {
  const offering = (trade: Partial<Trade>, script: Script = {}) =>
    managed({ ann: { jailCards: ['chest', 'chance'] }, bob: { does: willing }, ...script }, (m) =>
      m.offerTrade({ with: 1, ...trade }),
    );

  test("Chance's goes first, and the partner sees it from their side", () => {
    const seen: Trade[] = [];
    const acceptTrade = (trade: Trade) => seen.push(trade) > 0;
    const result = offering({ cards: 1, cash: -40 }, { bob: { does: { acceptTrade } } });
    expect(seen).toEqual([{ with: 0, give: [], take: [], cash: 40, cards: -1 }]);
    expect(eventsOf(result, 'trade')).toMatchObject([{ cards: 1, accepted: true }]);
    expect(result.final.players).toMatchObject([
      { cash: 1540, jailCards: ['chest'] },
      { cash: 1460, jailCards: ['chance'] },
    ]);
  });

  test('a prisoner can buy one and use it at once, and it goes under its deck', () => {
    const { final } = offering(
      { cards: -1, cash: 30 },
      {
        ann: { jail: 0, does: { inJail: () => 'card' } },
        bob: { jailCards: ['chest'], does: willing },
      },
    );
    expect(final.players[0]).toMatchObject({ cash: 1470, position: 20, jail: null, jailCards: [] });
    expect(final.decks.chest).toHaveLength(16);
  });

  test.each<[string, number, Script?]>([
    ['cardTrading off', 1, { rules: { cardTrading: false } }],
    ['more than the offerer has', 3],
    ['more than the partner has', -1],
    ['a fraction', 0.5],
    ['NaN', NaN],
  ])('are refused: %s', (_, cards, script) => {
    const result = offering({ cards, cash: -40 }, script);
    expect(result.answers).toBe(false);
    expect(cashOf(result)).toEqual([1500, 1500]);
  });
});
