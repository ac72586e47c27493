// Links and checkpoints of engine 1 are played by this, so it must never play differently.
import type { Context, Manager, Offer, Trade } from '../../engine/strategy.js';
import { defineStrategy } from '../definition.js';
import { type Prospect, surveyor } from '../survey.js';
import { pledgeLoneDeeds } from '../trader/building.js';
import { Outlook } from '../trader/outlook.js';
import { TRADER_PARAMETERS, type TraderSettings, tuned } from '../trader/settings.js';
import { Trader } from '../trader/trader.js';

export const TRADER_V1_PARAMETERS = {
  ...TRADER_PARAMETERS,
  blocking: tuned(0.1, 10, [0, 0.4, 0.05], TRADER_PARAMETERS.blocking.help),
};

class OutlookV1 extends Outlook {
  override holding(prospect: Prospect, held: number): number {
    const share = held / prospect.size;
    return (
      this.unbuiltTurns * prospect.incomes[held] +
      this.blocking * share * share * this.potential(prospect)
    );
  }

  override denial(prospect: Prospect): number {
    return this.blocking * this.potential(prospect);
  }

  protected override rivalsCounted(rivals: number): number {
    return rivals;
  }
}

const HABITS = {
  outlookKind: OutlookV1,
  surveyBoard: surveyor(0),
  mostFamilies: Infinity,
  mostOffers: Infinity,
  leastPrice: 0,
  liftsPiecemeal: true,
  keepsEarners: 0,
  canMeet: () => true,
  raise: pledgeLoneDeeds,
};

/** It manages before its throw, sells buildings for any deed, and never tires of offers. */
export class TraderV1 extends Trader {
  constructor(settings: TraderSettings) {
    super(settings, HABITS);
    this.manageAgain = undefined;
    this.decide = undefined;
  }

  override manage(manager: Manager): undefined {
    this.tradeAndBuild(manager);
  }

  override bid(offer: Offer): number {
    return this.appraise(offer);
  }

  override acceptTrade(trade: Trade, context: Context): boolean {
    return this.wants(trade, context, 0);
  }
}

export const traderV1 = defineStrategy({
  help: 'The trader of engine 1, kept as a baseline',
  parameters: TRADER_V1_PARAMETERS,
  create: (settings) => new TraderV1(settings),
});
