import { defineStrategy } from './definition.js';

export const impulsive = defineStrategy({
  help: 'Buys whatever it lands on',
  stateless: true,
  create: () => ({ shouldBuy: () => true }),
});
