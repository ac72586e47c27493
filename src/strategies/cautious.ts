import { amountParameter, defineStrategy } from './definition.js';

export const cautious = defineStrategy({
  help: 'Buys if a reserve is left',
  parameters: { reserve: amountParameter(80, 500, 20, 'Cash to keep after buying') },
  stateless: true,
  create: ({ reserve }) => ({ shouldBuy: ({ cash, price }) => cash - price >= reserve }),
});
