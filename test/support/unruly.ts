import type {
  BaseProperty,
  Context,
  JailChoice,
  Manager,
  Strategy,
  Trade,
} from '../../src/core.js';

const NONSENSE = [
  NaN,
  Infinity,
  -Infinity,
  -1,
  0.5,
  1e300,
  2 ** 32 + 1,
  1000,
  '1',
  'length',
  '',
  null,
  undefined,
  true,
  {},
  [1],
];
const ACTIONS = [
  'build',
  'build',
  'build',
  'build',
  'sell',
  'sellGroup',
  'mortgage',
  'lift',
  'lift',
  'offerTrade',
  'offerTrade',
] as const;
type Action = (typeof ACTIONS)[number];

const pick = <Item>({ random }: Context, items: readonly Item[]) =>
  items[Math.floor(random() * items.length)];

/** Mostly the sensible answer, and otherwise something of any type. */
function spoiled<Answer>(context: Context, answer: Answer): Answer {
  return context.random() < 0.85 ? answer : (pick(context, NONSENSE) as Answer);
}

/** Mostly one of a seat's deeds, and otherwise any square or no square. */
function squareOf(context: Context, seat: number): number {
  const { players, board } = context.game;
  const { properties } = players[seat];
  if (properties.length > 0 && context.random() < 0.9) return pick(context, properties).square;
  return spoiled(context, Math.floor(context.random() * board.definition.squares.length));
}

function anyTrade(context: Context, seat: number): Trade {
  const partner = pick(context, context.game.players).seat;
  const deeds = (owner: number) =>
    spoiled(
      context,
      Array.from({ length: pick(context, [0, 1, 1, 2]) }, () => squareOf(context, owner)),
    );
  return spoiled(context, {
    with: spoiled(context, partner),
    give: deeds(seat),
    take: deeds(partner),
    cash: spoiled(context, pick(context, [0, 0, 30, -30, 400, -400])),
    cards: spoiled(context, pick(context, [0, 0, 0, 0, 0, 1, -1])),
  });
}

/** A sale that might well cover a debt. */
function anySale(context: Context, target: number): Trade {
  const { seat, amount, jailCards } = context.player;
  return {
    with: pick(context, context.game.players).seat,
    give: pick(context, [[], [squareOf(context, seat)], [squareOf(context, seat)]]),
    take: [],
    cash: pick(context, [-1, amount - target, amount - target - 200]),
    cards: jailCards,
  };
}

function anyWish(context: Context, lots: readonly BaseProperty[]) {
  const { square, buildCost } = pick(context, lots);
  return {
    square: spoiled(context, square),
    limit: spoiled(context, buildCost + pick(context, [-1, 0, 0.5, 40, 5000])),
    count: spoiled(context, pick(context, [0, 1, 2, 9])),
  };
}

/** The replay of the real game's events shows up any trace that this leaves. */
function daydream(context: Context): void {
  const eager = () => ({ shouldBuy: () => true });
  context.playOut({
    luck: pick(context, [1, 2, 3]),
    turns: 6,
    strategies: context.game.players.map(() => eager),
    endsTurn: pick(context, [true, false]),
  });
}

function attempt(context: Context, manager: Manager, action: Action): boolean {
  const { seat } = manager.player;
  return action === 'offerTrade'
    ? manager.offerTrade(anyTrade(context, seat))
    : manager[action](squareOf(context, seat));
}

/**
 * A strategy for one game that answers everything at random, legally or not, and tries the managers
 * that it has kept when it should not. `breaches` lists what it got away with.
 */
export function makeUnruly(): { strategy: Strategy; breaches: string[] } {
  const kept = new Set<Manager>();
  const breaches: string[] = [];

  function meddle(context: Context, allowed?: Manager): void {
    const manager = pick(
      context,
      [...kept].filter((each) => each !== allowed),
    ) as Manager | undefined;
    const action = pick(context, ACTIONS);
    if (manager && attempt(context, manager, action)) breaches.push(`${action} out of turn`);
    if (context.random() < 0.002) context.resign();
    if (context.random() < 0.005) daydream(context);
  }

  function answer<Answer>(context: Context, answers: readonly Answer[]): Answer {
    meddle(context);
    return spoiled(context, pick(context, answers));
  }

  function act(manager: Manager, raising = false): void {
    kept.add(manager);
    meddle(manager, manager);
    for (let tries = pick(manager, [0, 1, 2, 5]); tries > 0; tries--) {
      const action = pick(manager, ACTIONS);
      const done = attempt(manager, manager, action);
      if (done && raising && !['sell', 'sellGroup', 'mortgage'].includes(action))
        breaches.push(`${action} while raising money`);
    }
  }

  function tradeForDebt(manager: Manager, target: number): void {
    kept.add(manager);
    meddle(manager, manager);
    const action = pick(manager, ACTIONS);
    const done =
      manager.random() < 0.5
        ? manager.offerTrade(anySale(manager, target))
        : attempt(manager, manager, action) && action === 'offerTrade';
    if (done && manager.player.raisable < target) breaches.push('a sale that settles no debt');
    const other = pick(manager, ['build', 'sell', 'sellGroup', 'mortgage', 'lift'] as const);
    if (attempt(manager, manager, other)) breaches.push(`${other} while trading for a debt`);
  }

  const mostlyYes = (context: Context) => answer(context, [true, true, true, false]);
  const strategy: Strategy = {
    shouldBuy: mostlyYes,
    shouldRaiseToBuy: mostlyYes,
    liftOnReceipt: mostlyYes,
    acceptTrade: (_, context) => mostlyYes(context),
    bid: (offer) => answer(offer, [0, 1, 33.3, offer.price, offer.cash, offer.player.raisable + 1]),
    inJail: (context) => answer<JailChoice>(context, ['card', 'pay', 'throw']),
    manage(manager) {
      act(manager);
      return spoiled(manager, undefined);
    },
    manageAgain: (manager) => act(manager),
    manageBetween: (manager) => act(manager),
    wishFor: (_, lots, context) => answer(context, [anyWish(context, lots)]),
    tradeForDebt,
    raiseMoney: (manager) => act(manager, true),
  };
  return { strategy, breaches };
}
