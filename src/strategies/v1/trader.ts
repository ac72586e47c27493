import { defineStrategy } from '../definition.js';
import { Trader, TRADER_PARAMETERS } from '../trader/trader.js';

export const TRADER_V1_PARAMETERS = {
  ...TRADER_PARAMETERS,
  horizon: { ...TRADER_PARAMETERS.horizon, default: 30 },
};

export class TraderV1 extends Trader {}

export const traderV1 = defineStrategy({
  help: 'The trader of engine 1, kept as a baseline',
  parameters: TRADER_V1_PARAMETERS,
  create: (settings) => new TraderV1(settings),
});
