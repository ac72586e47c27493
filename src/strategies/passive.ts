import { stayInJail } from './buyer.js';
import { defineStrategy } from './definition.js';

export const passive = defineStrategy({
  help: 'Never buys, bids, lifts or builds, and stays in jail',
  stateless: true,
  create: () => ({
    shouldBuy: () => false,
    bid: () => 0,
    manage: () => Infinity,
    wishFor: () => null,
    inJail: stayInJail,
  }),
});
