import { Agent } from './agent.js';
import { copyGame } from './copy.js';
import { applyScenario, type SeatAction, type Scenario } from './decisions/apply.js';
import { Game } from './game.js';
import { changeLuck } from './luck.js';
import { wake } from './ownership.js';
import type { Player } from './player.js';
import type { BaseGame, PlayOut, StrategyMaker } from './strategy.js';
import { countTurnEnds, playTurns } from './turn.js';
import { GameView } from './view.js';

const NOBODY: StrategyMaker = () => ({ shouldBuy: () => false });

function planToScenario(
  { trade, purchase, keep, endsTurn, fromEndOfTurn }: PlayOut,
  seat: number,
): Scenario {
  const moves: SeatAction[] = trade ? [{ seat, action: { ...trade, type: 'trade' } }] : [];
  if (purchase)
    moves.push({
      seat: purchase.seat,
      action: { type: 'bid', square: purchase.square, amount: purchase.price },
    });
  return { moves, keep, from: fromEndOfTurn ? 'turn-end' : endsTurn ? 'next-turn' : undefined };
}

/** A second table, where a strategy can try out how the real game might go on. */
export class PlayOutTable {
  private readonly game: Game;
  private readonly view: GameView;
  private readonly agents: Agent[];
  private makers: readonly StrategyMaker[] = [];

  constructor(private readonly real: Game) {
    // Scripted dice are dice to come, which no strategy may see.
    const game = new Game({ ...real.setup, throws: null });
    this.game = game;
    this.view = new GameView(game);
    this.agents = game.players.map(
      ({ seat }) => new Agent(game, () => (this.makers[seat] ?? NOBODY)()),
    );
  }

  playOut(asker: Player, plan: PlayOut): BaseGame {
    const { game } = this;
    copyGame(this.real, game);
    if (game.outsToEnd > 0) game.turnLimit = game.rules.maxTurns ?? game.turnLimit + 2 ** 28;
    this.makers = plan.strategies;
    changeLuck(game, plan.luck);
    for (const player of game.players) {
      wake(player);
      this.agents[player.seat].sitAt(player);
    }
    countTurnEnds(game);
    const lastTurn = game.turns + plan.turns;
    applyScenario(game, planToScenario(plan, asker.seat));
    playTurns(game, lastTurn);
    return this.view;
  }
}
