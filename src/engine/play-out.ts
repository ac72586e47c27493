import { Agent } from './agent.js';
import { copyGame } from './copy.js';
import { owe } from './debts.js';
import { Game } from './game.js';
import { changeLuck } from './luck.js';
import { setOwner, wake } from './ownership.js';
import { type Player, Status } from './player.js';
import { highestPrice } from './raising.js';
import type { BaseGame, PlayOut, StrategyMaker } from './strategy.js';
import { legalDeal, makeDeal } from './trades.js';
import { countTurnEnds, endTurn, passTurn, playTurns } from './turn.js';
import { GameView } from './view.js';

const NOBODY: StrategyMaker = () => ({ shouldBuy: () => false });

/** A second table, where a strategy can try out how the real game might go on. */
export class Imagination {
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
    if (game.toGo > 0) game.turnLimit = game.rules.maxTurns ?? game.turnLimit + 2 ** 28;
    this.makers = plan.strategies;
    changeLuck(game, plan.luck);
    for (const player of game.players) {
      wake(player);
      this.agents[player.seat].sitAt(player);
    }
    countTurnEnds(game);
    const lastTurn = game.turns + plan.turns;
    this.suppose(game.players[asker.seat], plan);
    playTurns(game, lastTurn);
    return this.view;
  }

  private suppose(
    player: Player,
    { trade, purchase, keep, endsTurn, fromEndOfTurn }: PlayOut,
  ): void {
    const { game } = this;
    const deal =
      trade && legalDeal(game, player, { give: [], take: [], cash: 0, cards: 0, ...trade });
    if (deal) makeDeal(game, player, deal);
    if (purchase) {
      const deed = game.spaces.at(purchase.square)?.deed;
      const buyer = game.players.at(purchase.seat);
      if (deed?.owner === null && buyer && buyer.status !== Status.Out) {
        owe(
          game,
          buyer,
          game.bank,
          Math.min(purchase.price, highestPrice(game, buyer)),
          'purchase',
        );
        setOwner(game, deed, buyer);
      }
    }
    for (const deed of keep ? game.deeds : []) {
      if (keep?.squares.includes(deed.square)) deed.lockedUntil = game.turns + keep.turns;
    }
    if (fromEndOfTurn) endTurn(game, game.players[game.current]);
    if (endsTurn || fromEndOfTurn || game.players[game.current].status === Status.Out)
      passTurn(game, game.players[game.current]);
  }
}
