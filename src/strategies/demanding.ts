import { bidUpToPrice } from './buyer.js';
import { amountParameter, defineStrategy } from './definition.js';

export const demanding = defineStrategy({
  help: 'Buys only deeds with a high rent',
  parameters: { rent: amountParameter(50, 150, 5, 'The rent must be above this') },
  stateless: true,
  create: ({ rent }) => ({
    shouldBuy: (offer) => offer.rent > rent,
    bid: (offer) => (offer.rent > rent ? bidUpToPrice(offer) : 0),
  }),
});
