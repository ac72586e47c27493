import { Dealer } from '../src/engine/dealer.js';
import type { Manager } from '../src/engine/strategy.js';
import { isOver } from '../src/engine/turn.js';
import { readSetup } from '../src/rules/setup.js';
import { Expert } from '../src/strategies/expert/expert.js';
import { Master } from '../src/strategies/master/master.js';
import { USUAL_TRADER } from '../src/strategies/trader/settings.js';
import { Trader } from '../src/strategies/trader/trader.js';
import { Stage } from '../src/strategies/value/features.js';
import { estimateChances } from '../src/strategies/value/network-value.js';
import { Network } from '../src/strategies/value/network.js';
import { Attacker } from './attacker.js';
import { Chance } from './chance.js';
import { Notes, type PlayedGame } from './notes.js';
import { buildAtRandom, tradeAtRandom } from './random-moves.js';
import { Overpayer, Refuser } from './rivals.js';
import { anyTable, classicTable } from './tables.js';

/** Positions are noted about this many turns apart, and further apart as a game drags on. */
const TURNS_APART = 3;
const MOST_TURNS_APART = 200;
const LONG_GAME = 40;
/** The chance of a random move at each position noted. */
const MEDDLING = 0.1;

/** Shares of the tables. */
const WITH_ODD_PLAYERS = 0.06;
const WITH_EXPERTS = 0.38;

export interface Task {
  readonly seed: number;
  readonly table: number;
  readonly games: number;
  /** Whether the games are left as they are played, with no random moves. */
  readonly isMatch?: boolean;
  /** With none, traders play. */
  readonly weights: Float32Array | null;
  /** Seats an attacker at a classic table, of so many if given, among these victims. */
  readonly attack?: {
    readonly weights: Float32Array;
    readonly victim: 'master' | 'expert';
    readonly seats?: number;
  };
}

const networks = [new Network([]), new Network([])];

/** Who plays: mostly masters, and at some tables one or two of another kind. */
function makersFor({ weights, attack }: Task, seats: number, chance: Chance): (() => Trader)[] {
  const [network, attackers] = networks;
  if (weights) network.weights.set(weights);
  const usual = !weights
    ? () => new Trader(USUAL_TRADER)
    : attack?.victim === 'expert'
      ? () => new Expert()
      : () => new Master(0, network);
  const makers = Array<() => Trader>(seats).fill(usual);
  if (attack) {
    attackers.weights.set(attack.weights);
    makers[0] = () => new Attacker(usual as () => Expert, attackers);
  } else if (weights && chance.happens(WITH_ODD_PLAYERS)) {
    const odd = [Refuser, Overpayer];
    for (const seat of seats > 3 && chance.happens(0.5) ? [0, 1] : [0]) {
      const Kind = chance.pick(odd);
      makers[seat] = () => new Kind(0, network);
    }
  } else if (weights && chance.happens(WITH_EXPERTS)) {
    // Experts are quicker to deal, and beside them a deed that blocks is worth less.
    const masters = 1 + chance.below(Math.floor(seats / 2));
    makers.fill(() => new Expert(), masters);
  }
  return makers;
}

/** Sets a table, and plays its games. They depend on the task alone, and not on the thread. */
export default function playTable(task: Task): PlayedGame[] {
  const { seed, table, attack } = task;
  const chance = new Chance(seed, table);
  const setup = readSetup(attack ? classicTable(chance, attack.seats) : anyTable(chance));
  let [attacker, meddling, nextNote] = [-1, 0, 0];

  /** Between a player's trading and their building, notes the position, and may meddle with it. */
  const noting = (make: () => Trader) => () => {
    const player = make();
    const build = player.manageBetween.bind(player);
    player.manageBetween = (manager: Manager) => {
      const isDue =
        game.turns >= nextNote &&
        manager.player.seat === game.current &&
        !isOver(game) &&
        !manager.player.out;
      if (!isDue || game.players[game.current].agent.opensTurn) return build(manager);
      const age = game.rounds / LONG_GAME;
      nextNote =
        game.turns +
        1 +
        chance.below(
          Math.min(MOST_TURNS_APART, Math.floor((2 * TURNS_APART - 1) * (1 + age * age))),
        );
      if (chance.happens(meddling)) {
        notes.note(Stage.ToBuild, attacker, true);
        if (manager.player.wholeGroups > 0 && chance.happens(0.4)) {
          buildAtRandom(manager, chance);
          return notes.note(Stage.Done, attacker);
        }
        tradeAtRandom(game, chance);
        if (isOver(game) || manager.player.out) return;
      } else if (chance.happens(0.5)) {
        build(manager);
        return notes.note(Stage.Done, attacker);
      }
      notes.note(Stage.ToBuild, attacker);
      build(manager);
    };
    return player;
  };

  const dealer = new Dealer(setup, makersFor(task, setup.players.length, chance).map(noting));
  const { game, view } = dealer;
  const notes = new Notes(view, networks[0]);
  return Array.from({ length: task.games }, (_, index) => {
    dealer.deal(seed, table * task.games + index + 1);
    attacker = attack ? game.players.findIndex(({ listed }) => listed === 0) : -1;
    meddling = task.isMatch || chance.happens(attack ? 0.6 : 0.25) ? 0 : MEDDLING;
    nextNote = chance.below(TURNS_APART);
    if (chance.happens(0.3)) notes.note(Stage.ToThrow, attacker);
    dealer.play();
    return notes.finish(estimateChances(view), attacker);
  });
}
