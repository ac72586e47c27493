import type { Action, StepObservation, Strategy } from '../../src/core.js';
import { Random } from '../../src/engine/random.js';
import type { OwnStrategies } from '../../src/strategies/registry.js';

export type Policy = (seen: Pick<StepObservation, 'question' | 'position'>) => Action;

/** Offers trades by chance and by memory, and goes on managing afterwards. */
function haggler(remembers: boolean): Strategy {
  let count = 0;
  const tick = () => (remembers ? ++count : 0);
  return {
    startGame: ({ random }) => void random(),
    shouldBuy: ({ random }) => random() < 0.9 && tick() % 7 !== 3,
    acceptTrade: (_trade, { random }) => random() < 0.5,
    manage(manager) {
      const { game, player, random } = manager;
      for (const { seat, properties } of game.players) {
        if (properties.length === 0 || random() < 0.7) continue;
        const take = [properties[tick() % properties.length].square];
        if (manager.offerTrade({ with: seat, take, cash: 20 + (tick() % 9) })) tick();
      }
      for (const { square } of player.properties) if (random() < 0.5) manager.build(square);
      return undefined;
    },
  };
}

export const strategies: OwnStrategies = {
  haggler: { create: () => haggler(true) },
  forgetful: haggler(false),
};

/** Picks by the position alone, so that it answers alike wherever it is asked. */
export const atRandom: Policy = ({ question, position }) => {
  if (question === null) throw new Error('nothing was asked');
  const random = new Random();
  const cash = position.players.reduce((sum, player) => sum + Math.abs(player.cash), 0);
  random.seed(cash, position.played.turns, question.choices.length);
  return question.choices[random.below(2) * random.below(question.choices.length)];
};
