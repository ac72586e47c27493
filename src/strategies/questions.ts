// The engine's questions as plain data with their legal answers, for whoever decides from outside:
// another program, or a caller who steps through a game.
import type {
  BaseGame,
  BaseProperty,
  Context,
  Manager,
  Offer,
  Strategy,
  Trade,
} from '../engine/strategy.js';
import { isRecord } from '../rules/field.js';

const LOT_ACTIONS = ['build', 'sell', 'sellGroup', 'mortgage', 'lift'] as const;

export type Action =
  | { type: 'yes' | 'no' | 'done' | 'card' | 'pay' | 'throw' }
  | { type: 'bid'; amount: number; square?: number }
  | { type: (typeof LOT_ACTIONS)[number]; square: number }
  | ({ type: 'trade' } & Pick<Trade, 'with'> & Partial<Trade>);

export interface Question {
  kind:
    | 'buy'
    | 'upgrade'
    | 'lift'
    | 'bid'
    | 'bid-piece'
    | 'jail'
    | 'manage'
    | 'raise'
    | 'sell-for-debt'
    | 'trade';
  /** Who is asked. */
  seat: number;
  /** Answers that are sure to be legal. The first is the one that does least. */
  choices: Action[];
  square?: number;
  price?: number;
  /** Any whole bid up to this is legal too. */
  maxBid?: number;
  /** The cash that must be reached. */
  target?: number;
  /** The deal on offer, from the side of the player who is asked. */
  trade?: Trade;
  /** Whether a trade may be offered too. */
  mayTrade?: boolean;
}

/** Gives an answer that `isLegal` allows, or throws. */
export type Ask = (
  question: Question,
  context: Context,
  isLegal: (answer: unknown) => answer is Action,
) => Action;

/** After this many actions in one spell of managing, it ends, so that no turn goes on for ever. */
const MOST_ACTIONS_AT_ONCE = 200;

/** All that changes in a game and that a player may see. Players are in turn order. */
export function observe({ players, board, onTurn, turns, rounds, pot, houses, hotels }: BaseGame) {
  const stock = (count: number) => (count === Infinity ? null : count);
  return {
    players: players.map(({ name, amount, position, properties, jail, jailCards, out }) => ({
      name,
      cash: amount,
      position,
      deeds: properties.map(({ square }) => square),
      jail,
      jailCards,
      out,
    })),
    buildings: Object.fromEntries(
      board.properties.filter(({ level }) => level > 0).map(({ square, level }) => [square, level]),
    ),
    mortgaged: board.properties.filter(({ mortgaged }) => mortgaged).map(({ square }) => square),
    next: onTurn.seat,
    played: { turns, rounds },
    potBalance: pot,
    houses: stock(houses),
    hotels: stock(hotels),
  };
}

export type Observation = ReturnType<typeof observe>;

function allows(
  { choices, maxBid, mayTrade }: Question,
  answer: unknown,
  manager?: Manager,
): boolean {
  if (!isRecord(answer)) return false;
  const { type, square, amount } = answer;
  if (type === 'trade')
    return mayTrade === true && manager?.canTrade(answer as unknown as Trade) === true;
  const listed = choices.some(
    (choice) => choice.type === type && ('square' in choice ? choice.square === square : true),
  );
  if (type !== 'bid') return listed;
  return (
    listed &&
    typeof amount === 'number' &&
    Number.isInteger(amount) &&
    amount >= 0 &&
    amount <= (maxBid ?? 0)
  );
}

function lotActions(manager: Manager): Action[] {
  const {
    player,
    game: { rules },
  } = manager;
  const sells = rules.building === 'groups' && !rules.mortgageBuilt;
  const allowed = ({ square, family }: BaseProperty) => ({
    build: manager.canBuild(square),
    sell: manager.canSell(square),
    sellGroup:
      sells && family.lots[0].square === square && family.lots.some(({ level }) => level > 0),
    mortgage: manager.canMortgage(square),
    lift: manager.canLift(square),
  });
  return player.properties.flatMap((deed) => {
    const may = allowed(deed);
    return LOT_ACTIONS.filter((type) => may[type]).map((type) => ({ type, square: deed.square }));
  });
}

/** A strategy that puts every decision to `ask`. A question with only one answer is not put. */
export function askingStrategy(ask: Ask): Strategy {
  function put(context: Context, asked: Omit<Question, 'seat'>, manager?: Manager): Action {
    const question = { ...asked, seat: context.player.seat };
    if (question.choices.length === 1 && !question.mayTrade) return question.choices[0];
    return ask(question, context, (answer): answer is Action => allows(question, answer, manager));
  }

  const agrees = (context: Context, asked: Omit<Question, 'seat' | 'choices'>) =>
    put(context, { ...asked, choices: [{ type: 'no' }, { type: 'yes' }] }).type === 'yes';
  const takes = (offer: Offer, kind: Question['kind']) =>
    agrees(offer, { kind, square: offer.property.square, price: offer.price });

  function act(
    manager: Manager,
    kind: 'manage' | 'raise' | 'sell-for-debt',
    target?: number,
  ): undefined {
    const { player, game } = manager;
    for (
      let count = 0;
      count < MOST_ACTIONS_AT_ONCE && !player.out && player.amount < (target ?? Infinity);
      count++
    ) {
      const holders = kind === 'manage' ? game.players : [player];
      const mayTrade =
        kind !== 'raise' &&
        game.rules.trading &&
        holders.some(({ properties, jailCards }) => properties.length + jailCards > 0);
      const choices: Action[] = [
        { type: 'done' },
        ...(kind === 'sell-for-debt' ? [] : lotActions(manager)),
      ];
      const action = put(
        manager,
        { kind, choices, mayTrade, ...(target !== undefined && { target }) },
        manager,
      );
      if (action.type === 'trade') manager.offerTrade(action);
      else if (action.type !== 'bid' && 'square' in action) manager[action.type](action.square);
      else return;
    }
  }

  return {
    shouldBuy: (offer) => takes(offer, offer.upgrade ? 'upgrade' : 'buy'),
    shouldRaiseToBuy: (offer) => takes(offer, 'buy'),
    liftOnReceipt: (offer) => takes(offer, 'lift'),
    acceptTrade: (trade, context) => agrees(context, { kind: 'trade', trade }),
    bid(offer) {
      const {
        player,
        price,
        property: { square },
      } = offer;
      const maxBid = Math.max(0, player.raisable - player.amount + player.spendable);
      const amounts = new Set(
        [0, 0.5, 0.75, 1, 1.25, 1.5, 2].map((share) => Math.min(maxBid, Math.floor(share * price))),
      );
      const action = put(offer, {
        kind: 'bid',
        square,
        price,
        maxBid,
        choices: [...amounts].map((amount) => ({ type: 'bid', amount })),
      });
      return action.type === 'bid' ? action.amount : 0;
    },
    wishFor(_piece, lots, context) {
      const bids = lots.map(({ square, buildCost }): Action => ({
        type: 'bid',
        square,
        amount: buildCost,
      }));
      const action = put(context, {
        kind: 'bid-piece',
        maxBid: context.player.spendable,
        choices: [{ type: 'no' }, ...bids],
      });
      return action.type === 'bid' && action.square !== undefined
        ? { square: action.square, limit: action.amount, count: Infinity }
        : null;
    },
    inJail(context) {
      const { player, game } = context;
      const choices: Action[] = [{ type: 'throw' }];
      if (player.jailCards > 0) choices.push({ type: 'card' });
      if (player.spendable >= game.rules.jailFine) choices.push({ type: 'pay' });
      const { type } = put(context, { kind: 'jail', price: game.rules.jailFine, choices });
      return type === 'card' || type === 'pay' ? type : 'throw';
    },
    manage: (manager) => act(manager, 'manage'),
    manageAgain: (manager) => act(manager, 'manage'),
    manageBetween: (manager) => act(manager, 'manage'),
    tradeForDebt: (manager, target) => act(manager, 'sell-for-debt', target),
    raiseMoney: (manager, target) => act(manager, 'raise', target),
  };
}
