import { expect, test } from 'vitest';
import {
  type BaseGame,
  BOARDS,
  type Context,
  type Manager,
  playGame,
  type PlayOut,
  type Strategy,
} from '../../src/core.js';
import { managed, type Script, TEN } from '../support/scripted.js';

const eager = (): Strategy => ({ shouldBuy: () => true, bid: ({ random }) => random() * 90 });

/** The view is used again, so what matters is copied out. */
const summary = ({ turns, players }: BaseGame) => ({
  turns,
  players: players.map(({ amount, position, jailCards, properties }) => ({
    amount,
    position,
    jailCards,
    deeds: properties.map(({ square }) => square),
  })),
});

const imagine = ({ playOut, game }: Context, plan: Partial<PlayOut> = {}) =>
  summary(playOut({ luck: 7, turns: 80, strategies: game.players.map(() => eager), ...plan }));

test('a play-out at every question changes nothing in the real game', () => {
  function play(dreams: boolean) {
    let dreamt = 0;
    const dream = (context: Context) => {
      if (dreams) dreamt += imagine(context, { luck: dreamt, turns: 12 }).turns;
      return context.random();
    };
    const dreamer: Strategy = {
      shouldBuy: (offer) => dream(offer) < 0.7 && offer.price > 60,
      bid: (offer) => dream(offer) * offer.price,
      manageAgain: (manager) => void dream(manager),
      raiseMoney: (manager) => void dream(manager),
    };
    const result = playGame(
      { preset: 'short', players: ['dreamer', 'buyer', 'dreamer'], rules: { maxRounds: 80 } },
      { seed: 5, strategies: { dreamer } },
    );
    expect(dreamt > 0).toBe(dreams);
    return result;
  }
  expect(play(true)).toEqual(play(false));
});

test('the same luck plays the same game, whatever was played out in between', () => {
  const { answers } = managed({}, (m) => [imagine(m), imagine(m, { luck: 8 }), imagine(m)]);
  expect(answers[0].turns).toBe(80);
  expect(answers[2]).toEqual(answers[0]);
  expect(answers[1]).not.toEqual(answers[0]);
});

test('a play-out does not depend on the real dice, or on the real shuffle', () => {
  const seen = [1, 2, 3].map((seed) => {
    const dreams: unknown[] = [];
    const manage = (manager: Manager) =>
      void (manager.game.turns === 0 && dreams.push(imagine(manager)));
    playGame(
      { preset: 'classic', players: ['seer', 'passive'], next: 0, rules: { maxRounds: 50 } },
      { seed, strategies: { seer: { shouldBuy: () => false, manage } } },
    );
    return dreams;
  });
  expect(seen[0]).toHaveLength(1);
  expect(seen).toEqual([seen[0], seen[0], seen[0]]);
});

test.each(['cycle', 'replace'] as const)(
  'nor on scripted dice or stacked cards, with cardDraw=%s',
  (cardDraw) => {
    const dream = (script: Script) => managed({ rules: { cardDraw }, ...script }, imagine).answers;
    const chance = BOARDS.classic.decks.chance.map(({ id }) => id);
    expect(dream({ throws: [[1, 2], TEN] })).toEqual(dream({}));
    expect(dream({ decks: { chance } })).toEqual(dream({}));
    expect(dream({ decks: { chance: chance.toReversed() } })).toEqual(dream({}));
  },
);

test('a jail-free card in hand is not shuffled back in', () => {
  const { answers } = managed({ ann: { jailCards: ['chance', 'chest'] } }, (m) =>
    imagine(m, { turns: 600 }),
  );
  expect(answers.players[0].jailCards + answers.players[1].jailCards).toBe(2);
});

test('a play-out stops at the limit of the game', () => {
  expect(managed({ rules: { maxTurns: 9 } }, imagine).answers.turns).toBe(9);
  expect(managed({ rules: { maxRounds: 3 } }, imagine).answers.turns).toBe(6);
});

test('a trade or a purchase can be supposed, but not an illegal one', () => {
  const suppose = (plan: Partial<PlayOut>) =>
    managed({ ann: { deeds: [1] } }, (m) => imagine(m, { turns: 0, ...plan })).answers.players;
  expect(suppose({ trade: { with: 1, give: [1], cash: -90 } })).toMatchObject([
    { amount: 1590, deeds: [] },
    { amount: 1410, deeds: [1] },
  ]);
  expect(suppose({ purchase: { seat: 1, square: 39, price: 300 } })[1]).toMatchObject({
    amount: 1200,
    deeds: [39],
  });
  expect(suppose({ trade: { with: 1, give: [3] } })).toEqual(suppose({}));
  expect(suppose({ purchase: { seat: 1, square: 1, price: 5 } })).toEqual(suppose({}));
});

test('kept deeds are not traded for so many turns, and endsTurn starts with the next player', () => {
  const asked: [seat: number, tradable: boolean][] = [];
  const watcher = (): Strategy => ({
    shouldBuy: () => false,
    manage: ({ player, game }) => void asked.push([player.seat, game.board.properties[0].tradable]),
  });
  const plan = { strategies: [watcher, watcher], keep: { squares: [1], turns: 2 } };
  managed({ ann: { deeds: [1] } }, (m) => imagine(m, { ...plan, turns: 3, endsTurn: true }));
  expect(asked).toEqual([
    [1, false],
    [0, true],
  ]);
});

test('fromEndOfTurn lets the player on turn manage, and not throw again', () => {
  const asked: string[] = [];
  const watcher = (): Strategy => ({
    shouldBuy: () => false,
    manage: ({ player }) => void asked.push(`start ${player.seat}`),
    manageAgain: ({ player }) => void asked.push(`end ${player.seat}`),
  });
  const plan = { strategies: [watcher, watcher], turns: 2, fromEndOfTurn: true };
  expect(managed({}, (m) => imagine(m, plan)).answers.players[0].position).toBe(0);
  expect(asked).toEqual(['end 0', 'start 1', 'end 1']);
});
