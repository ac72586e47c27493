import { bidUpToPrice } from './buyer.js';
import { defineStrategy } from './definition.js';

export const random = defineStrategy({
  help: 'Buys by chance',
  parameters: {
    chance: {
      help: 'The probability of buying',
      default: 0.5,
      min: 0,
      max: 1,
      search: { from: 0, to: 1, step: 0.05 },
    },
  },
  stateless: true,
  create: ({ chance }) => ({
    shouldBuy: (offer) => offer.random() < chance,
    bid: (offer) => (offer.random() < chance ? bidUpToPrice(offer) : 0),
  }),
});
