// An open decision with the engine's figures for it, so that the page need know no rule.
import { bidCeiling } from '../../src/engine/auction.js';
import { hasRoomToBuild } from '../../src/engine/building.js';
import { cashFrom } from '../../src/engine/decisions/apply.js';
import { canManage } from '../../src/engine/decisions/legal.js';
import type { Decision } from '../../src/engine/decisions/types.js';
import type { Game } from '../../src/engine/game.js';
import { spendable } from '../../src/engine/money.js';
import { raisable } from '../../src/engine/raising.js';
import { isTradable } from '../../src/engine/trades.js';
import { whyNoRoom } from '../../src/views/actions.js';
import { decimal } from '../../src/views/wording.js';

export interface Question extends Decision {
  /** For each choice that is about a lot: what it brings in, or costs if negative. */
  readonly amounts: readonly number[];
  /** The most cash that the player could come to, by selling and mortgaging. */
  readonly raisable: number;
  /** For a throw, the seats that could do something first. For a bid, the most that each seat could. */
  readonly managers: readonly number[];
  readonly mostBids: readonly number[];
  /** The payment that a debt is for. */
  readonly debt: Game['debt'];
  /** For one who has a whole group with room on it, and cannot build. */
  readonly whyNoBuilding: string | null;
  /** By square: what is due at once from whoever receives a mortgaged deed. */
  readonly interest: Readonly<Partial<Record<number, number>>>;
  /** The deeds that may change hands, and by seat the cash and jail-free cards that may. */
  readonly tradable: { deeds: number[]; cash: number[]; cards: number[] };
}

function whyNoBuilding(game: Game, { kind, seat, choices }: Decision): string | null {
  if (
    kind !== 'manage' ||
    game.rules.building !== 'groups' ||
    choices.some(({ type }) => type === 'build')
  )
    return null;
  const lots = game.players[seat].deeds
    .filter(({ family, level, top }) => family.wholeOwner !== null && level < top)
    .sort((a, b) => a.level - b.level);
  const costs = lots.filter((lot) => hasRoomToBuild(game, lot)).map(({ buildCost }) => buildCost);
  if (costs.length > 0) return `it takes ${decimal(Math.min(...costs))} in cash.`;
  return lots.length > 0 ? whyNoRoom(game, lots[0]) : null;
}

export function makeQuestion(game: Game, decision: Decision): Question {
  const { players, deeds, rules } = game;
  return {
    ...decision,
    amounts: decision.choices.map((choice) => cashFrom(game, choice)),
    debt: game.debt,
    whyNoBuilding: whyNoBuilding(game, decision),
    interest: Object.fromEntries(
      deeds.filter((deed) => deed.mortgaged).map((deed) => [deed.square, deed.interest]),
    ),
    raisable: raisable(game, players[decision.seat]),
    managers: players.filter((player) => canManage(game, player)).map(({ seat }) => seat),
    mostBids: players.map((player) => bidCeiling(game, player)),
    tradable: {
      deeds: deeds.filter((deed) => isTradable(game, deed)).map(({ square }) => square),
      cash: players.map((player) => Math.max(0, spendable(game, player))),
      cards: players.map(({ jailCards }) => (rules.cardTrading ? jailCards : 0)),
    },
  };
}
