// How to meet a debt.
import { legalAction } from '../../engine/decisions/legal.js';
import type { Action } from '../../engine/decisions/types.js';
import type { Deed } from '../../engine/deed.js';
import { raisable } from '../../engine/raising.js';
import type { Situation } from '../situation.js';
import { askForPlan } from './advisers.js';
import { isInGroup, Paper } from './paper.js';

const MOST_SALES = 4;

type RaisingStep = (paper: Paper) => boolean;

const mortgaging =
  (among: (deed: Deed) => boolean): RaisingStep =>
  (paper) =>
    paper.take('mortgage', paper.open('mortgage').find(among));
const highestFirst = (a: Deed, b: Deed) => b.level - a.level || a.price - b.price;
const selling =
  (among: (deed: Deed) => boolean): RaisingStep =>
  (paper) =>
    paper.take('sell', paper.open('sell').sort(highestFirst).find(among)) ||
    paper.take('sellGroup', paper.open('sellGroup').find(among));

/** Ways to reach the target: loans before buildings, one loan that is enough, and each group's buildings first or next. */
export function waysToRaise(situation: Situation): Action[][] {
  const { player, decision } = situation;
  const { target = 0 } = decision;
  const lone = mortgaging((deed) => !isInGroup(deed));
  const enough = mortgaging(({ loan }) => player.purse.cash + loan >= target);
  const built = player.deeds.filter(({ level }) => level > 0).map(({ family }) => family.group);
  const sales = [...new Set(built)]
    .slice(0, MOST_SALES)
    .map((group) => selling(({ family }) => family.group === group));
  const orders = [
    [lone],
    [enough, lone],
    ...sales.flatMap((sale) => [
      [lone, sale],
      [sale, lone],
    ]),
  ];
  return orders.flatMap((first) => {
    const paper = new Paper(situation);
    const moves = [...first, mortgaging(() => true), selling(() => true)];
    while (paper.player.purse.cash < target && moves.some((move) => move(paper)));
    return paper.player.purse.cash >= target ? [paper.steps] : [];
  });
}

/** Sales of one deed that its buyer would accept, to those who hold others of its family first, for what is lacking or else its price. */
export function salesForDebt(situation: Situation): Action[][] {
  const { game, player, decision } = situation;
  const lacking = (decision.target ?? 0) - raisable(game, player);
  const sales = player.deeds.flatMap(({ square, family, price, loan, mortgaged }) =>
    game.players.flatMap(({ seat }) => {
      const cash = -Math.max(price, lacking + (mortgaged ? 0 : loan));
      const offer = { type: 'trade', with: seat, give: [square], cash };
      const sale = legalAction(game, player, decision, offer);
      return sale ? [{ sale, interest: family.held[seat] / family.deeds.length }] : [];
    }),
  );
  return sales
    .sort((a, b) => b.interest - a.interest)
    .slice(0, MOST_SALES)
    .map(({ sale }) => askForPlan(situation, { trade: sale }));
}
