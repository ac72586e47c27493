import type {
  BaseGroup,
  BaseProperty,
  Context,
  JailChoice,
  Manager,
  Offer,
  Strategy,
  Wish,
} from '../engine/strategy.js';
import { amountParameter, defineStrategy } from './definition.js';

const RESERVE = 200;

export function bidUpToPrice({ price, cash }: Offer): number {
  return Math.min(price, cash);
}

function leaveAtOnce({ player }: Context): JailChoice {
  return player.jailCards > 0 ? 'card' : 'pay';
}

export function stayInJail(): JailChoice {
  return 'throw';
}

/** Lifts each built, or each bare, deed that it can. Returns the cash that one more would take. */
function liftDeeds(manager: Manager, built: boolean, reserve: number): number {
  const { player } = manager;
  let wanted = Infinity;
  for (let index = 0, deed; (deed = player.property(index)); index++) {
    if (!deed.mortgaged || deed.level > 0 !== built) continue;
    const needed = deed.liftCost + reserve;
    if (player.amount < needed || !manager.lift(deed.square)) wanted = Math.min(wanted, needed);
  }
  return wanted;
}

function lowestLot({ lots }: BaseGroup): BaseProperty | null {
  let lowest: BaseProperty | null = null;
  for (const lot of lots) {
    if (lot.level < lot.topLevel && (lowest === null || lot.level <= lowest.level)) lowest = lot;
  }
  return lowest;
}

/** Builds on a group while it can. Returns the cash that one more level would take. */
function buildOn(manager: Manager, group: BaseGroup, reserve: number): number {
  for (let lot = lowestLot(group); lot !== null; lot = lowestLot(group)) {
    if (!manager.hasRoomToBuild(lot.square)) break;
    const needed = lot.buildCost + reserve;
    if (manager.player.amount < needed || !manager.build(lot.square)) return needed;
  }
  return Infinity;
}

function manage(manager: Manager, reserve: number, liftReserve: number): number {
  const { player, game } = manager;
  const { groups } = game.board;
  let wanted = Infinity;
  if (player.mortgages > 0) {
    if (game.rules.mortgageBuilt) wanted = liftDeeds(manager, true, liftReserve);
    wanted = Math.min(wanted, liftDeeds(manager, false, liftReserve));
  }
  for (let index = groups.length - 1, left = player.wholeGroups; index >= 0 && left > 0; index--) {
    if (groups[index].owner !== player) continue;
    wanted = Math.min(wanted, buildOn(manager, groups[index], reserve));
    left--;
  }
  return wanted;
}

/** Wants scarce pieces as far as its reserve allows, and bids no more than their cost. */
function wishFor(lots: readonly BaseProperty[], { player }: Context, reserve: number): Wish {
  const { square, buildCost } = lots[lots.length - 1];
  return {
    square,
    limit: buildCost,
    count: Math.floor((player.amount - reserve) / Math.max(1, buildCost)),
  };
}

function create({ buyReserve = 0, reserve = RESERVE, liftReserve = RESERVE, jail = 'leave' }) {
  return {
    shouldBuy: ({ cash, price }) => cash - price >= buyReserve,
    bid: bidUpToPrice,
    manage: (manager) => manage(manager, reserve, liftReserve),
    wishFor: (_piece, lots, context) => wishFor(lots, context, reserve),
    inJail: jail === 'leave' ? leaveAtOnce : stayInJail,
  } satisfies Strategy;
}

/** What any strategy does where it says nothing. */
export const DEFAULT_BEHAVIOUR = create({});

export const buyer = defineStrategy({
  help: 'Buys, lifts and builds whenever that leaves its reserves',
  parameters: {
    buyReserve: amountParameter(0, 800, 50, 'Cash to keep after buying a deed'),
    reserve: amountParameter(RESERVE, 800, 50, 'Cash to keep after building'),
    liftReserve: amountParameter(RESERVE, 800, 50, 'Cash to keep after lifting a mortgage'),
    jail: {
      help: 'Leave jail at once, or stay as long as it may',
      default: 'leave',
      choices: ['leave', 'stay'],
    },
  },
  stateless: true,
  create,
});
