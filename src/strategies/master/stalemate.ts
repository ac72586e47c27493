// Where nobody is losing money and nobody will trade, a game never ends. There is then one swap that `master` will
// make for no gain. The position alone says which, and at what price, so a rival cannot search for one that it misjudges.
import type { BaseFamily, BaseGame, BasePlayer, Trade } from '../../engine/strategy.js';
import { priceLimit } from '../expert/pricing.js';
import { TradeValuer } from '../expert/trade-valuer.js';
import { surveyBoard } from '../survey.js';
import { interestOn } from '../trader/funds.js';
import type { Value } from '../value/value.js';

const STALEMATE_ROUNDS = 40;
/** A swap that costs either side more than this, in log-odds, is not even. */
const EVEN = 0.03;
/** It keeps the pairs of groups from growing with the square of the board. */
const MOST_GROUPS = 6;
const NO_MARGINS = { group: 0, deeds: 0, inDuel: 0 };

/** Whether the game is old, and each player's salary and rents still cover the rents that they pay. */
export function isStalemate(game: BaseGame): boolean {
  if (game.rounds < STALEMATE_ROUNDS) return false;
  const survey = surveyBoard(game);
  const stillIn = game.players.filter(({ out }) => !out);
  const incomes = stillIn.map(({ properties }) =>
    properties.reduce((sum, { square, rent }) => sum + survey.visits[square] * rent, 0),
  );
  const all = incomes.reduce((sum, income) => sum + income);
  return stillIn.every(
    ({ rules }, place) =>
      survey.paceUnder(rules).salaryEachTurn / 2 + stillIn.length * incomes[place] > all,
  );
}

/** The swap that completes a group for each and needs least cash to be even, from the proposer's side. Null if there is none. */
export function evenSwap(
  game: BaseGame,
  value: Value,
  proposer: BasePlayer,
  partner: BasePlayer,
): Trade | null {
  const lotsHeld = ({ lots }: BaseFamily, holder: BasePlayer) =>
    lots.filter(({ owner }) => owner === holder);
  const shared = surveyBoard(game)
    .groups.filter(({ family, size }) => {
      const [mine, theirs] = [family.heldBy(proposer.seat), family.heldBy(partner.seat)];
      return (
        mine > 0 &&
        theirs > 0 &&
        mine + theirs === size &&
        family.lots.every(({ tradable }) => tradable)
      );
    })
    .slice(0, MOST_GROUPS);
  const valuer = new TradeValuer(value, proposer, NO_MARGINS);
  const lead = (cash: number) => (valuer.weigh(cash), valuer.mine - valuer.theirs);
  const swaps = shared
    .flatMap((taken) =>
      shared
        .filter((given) => given !== taken)
        .map((given) => {
          const swap = {
            partner,
            give: lotsHeld(given.family, proposer),
            take: lotsHeld(taken.family, partner),
          };
          valuer.lay(swap);
          return { ...swap, imbalance: Math.abs(lead(0)) };
        }),
    )
    .sort((a, b) => a.imbalance - b.imbalance);
  for (const swap of swaps.slice(0, MOST_GROUPS)) {
    const { give, take } = swap;
    valuer.lay(swap);
    const cash = priceLimit(
      lead,
      interestOn(give) - partner.spendable,
      proposer.spendable - interestOn(take),
    );
    if (cash === null) continue;
    valuer.weigh(cash);
    if (Math.min(valuer.mine, valuer.theirs) < -EVEN) continue;
    const squares = (deeds: typeof give) => deeds.map(({ square }) => square);
    return { with: partner.seat, give: squares(give), take: squares(take), cash: cash + 0 };
  }
  return null;
}
