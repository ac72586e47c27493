// An open decision with the engine's figures for it, so that the page need know no rule.
import { highestBidOf } from '../../src/engine/auction.js';
import { cashFrom } from '../../src/engine/decisions/apply.js';
import { canManage } from '../../src/engine/decisions/legal.js';
import type { Decision } from '../../src/engine/decisions/types.js';
import type { Game } from '../../src/engine/game.js';
import { spendable } from '../../src/engine/money.js';
import { raisable } from '../../src/engine/raising.js';
import { isTradable } from '../../src/engine/trades.js';

export interface Question extends Decision {
  /** For each choice that is about a lot: what it brings in, or costs if negative. */
  readonly amounts: readonly number[];
  /** The most cash that the player could come to, by selling and mortgaging. */
  readonly raisable: number;
  /** For a throw, the seats that could do something first. For a bid, the most that each seat could. */
  readonly managers: readonly number[];
  readonly mostBids: readonly number[];
  /** The deeds that may change hands, and by seat the cash and jail-free cards that may. */
  readonly tradable: { deeds: number[]; cash: number[]; cards: number[] };
}

export function questionOf(game: Game, decision: Decision): Question {
  const { players, deeds, rules } = game;
  return {
    ...decision,
    amounts: decision.choices.map((choice) => cashFrom(game, choice)),
    raisable: raisable(game, players[decision.seat]),
    managers: players.filter((player) => canManage(game, player)).map(({ seat }) => seat),
    mostBids: players.map((player) => highestBidOf(game, player)),
    tradable: {
      deeds: deeds.filter((deed) => isTradable(game, deed)).map(({ square }) => square),
      cash: players.map((player) => Math.max(0, spendable(game, player))),
      cards: players.map(({ jailCards }) => (rules.cardTrading ? jailCards : 0)),
    },
  };
}
