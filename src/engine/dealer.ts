import { LIMITS } from '../rules/limits.js';
import { type Setup, startsLapped } from '../rules/setup.js';
import { countsLaps } from '../rules/switches.js';
import { Agent } from './agent.js';
import { setLevel } from './building.js';
import { copyGame } from './copy.js';
import { linkPlayers } from './elimination.js';
import { describeEnding } from './ending.js';
import { Game } from './game.js';
import { moveJailCard } from './jail-cards.js';
import { setJailed } from './jail.js';
import { checkBalances } from './money.js';
import { setMortgaged } from './mortgages.js';
import { setOwner } from './ownership.js';
import { type Player, Status } from './player.js';
import { Random, Stream } from './random.js';
import { useRealDice } from './real-dice.js';
import { refreshToll } from './rents.js';
import type { StrategyMaker } from './strategy.js';
import { countTurnEnds, isOver, playTurns } from './turn.js';
import { GameView } from './view.js';

/** Stands for no limit. It is a small integer to V8, and no game or board can reach it. */
const UNLIMITED = 2 ** 29;

function clearTable(game: Game): void {
  const { setup, rules } = game;
  const stocked = rules.building === 'groups';
  if (game.events !== null) game.listen([]);
  for (const player of game.players) player.reset();
  for (const family of game.families) family.reset();
  for (const deed of game.deeds) {
    deed.owner = null;
    deed.level = 0;
    deed.mortgaged = false;
    deed.lockedUntil = 0;
    refreshToll(game, deed);
  }
  game.bank.cash = setup.bankBalance ?? 0;
  game.pot.cash = setup.potBalance ?? 0;
  game.houses = stocked ? (rules.houses ?? UNLIMITED) : UNLIMITED;
  game.hotels = stocked ? (rules.hotels ?? UNLIMITED) : UNLIMITED;
  game.left = game.players.length;
  game.transfers = 0;
  game.restocks = 0;
  useRealDice(game, false);
}

function placePlayer(game: Game, player: Player): void {
  const { buildings, mortgaged, players } = game.setup;
  const { cash, position, deeds, jail, jailCards, out, skips = 0 } = players[player.listed];
  player.purse.cash = cash;
  player.position = position;
  player.skips = skips;
  player.lapped = !countsLaps(game.rules) || startsLapped(game.setup, player.listed);
  if (out) {
    player.status = Status.Out;
    player.exitRank = game.left--;
  } else if (jail !== null) {
    setJailed(game, player, true);
    player.failedThrows = jail;
  }
  for (const square of deeds) {
    const { deed } = game.spaces[square];
    if (deed === null) continue;
    setOwner(game, deed, player);
    setLevel(game, player, deed, buildings.get(square) ?? 0);
    setMortgaged(game, player, deed, mortgaged.includes(square));
  }
  for (const name of jailCards) {
    for (const deck of game.decks) if (deck.name === name) moveJailCard(game, deck, null, player);
  }
}

function setClock(game: Game): void {
  const { setup, rules, players } = game;
  const next = players[setup.next];
  game.current = (next.status === Status.Out ? next.successor : next).seat;
  game.midRound = game.current !== players[players.length - 1].successor.seat;
  game.turns = setup.played.turns;
  game.rounds = setup.played.rounds;
  game.turnLimit = game.script?.length === 0 ? 0 : (rules.maxTurns ?? UNLIMITED);
  game.roundLimit = rules.maxRounds ?? UNLIMITED;
  game.scriptUsed = 0;
  game.goalSeat = -1;
  // In a game under way, one who is out has gone out in it.
  const gone = setup.played.turns > 0 ? players.length - game.left : 0;
  const outs =
    rules.endAt === 'last-player' ? Infinity : rules.endAt === 'second-out' && gone === 0 ? 2 : 1;
  game.outsToEnd = Math.min(outs, game.left - 1);
}

/** Deals and plays the games of one set-up, one after another, in the same memory. */
export class Dealer {
  readonly game: Game;
  /** The game as a strategy is shown it. */
  readonly view: GameView;
  private readonly agents: Agent[];
  private readonly order: number[];
  private readonly shuffler = new Random();
  /** A balance that starts this high could pass the limit and come back unseen. */
  private readonly nearLimit: boolean;

  constructor(setup: Setup, strategies: readonly StrategyMaker[]) {
    const game = new Game(setup);
    const balances = [
      ...setup.players.map(({ cash }) => cash),
      setup.bankBalance,
      setup.potBalance,
    ];
    this.game = game;
    this.view = new GameView(game);
    this.agents = Array.from(strategies, (makeStrategy) => new Agent(game, makeStrategy));
    this.order = [...strategies.keys()];
    this.nearLimit = balances.some((balance) => Math.abs(balance ?? 0) > LIMITS.balance / 32);
  }

  /** Sets up game `gameNumber` (from 1) of a seed. It depends on nothing else. */
  deal(seed: number, gameNumber: number): void {
    const { game } = this;
    const { players, decks } = game;
    clearTable(game);
    this.seatPlayers(seed, gameNumber);
    for (let index = 0; index < decks.length; index++) {
      decks[index].random.seed(seed, gameNumber, Stream.Deck + index);
      decks[index].reset();
    }
    // From the last, so that those already out rank in the order listed.
    for (let seat = players.length - 1; seat >= 0; seat--) placePlayer(game, players[seat]);
    linkPlayers(game);
    if (game.rules.dealtDeeds > 0) this.dealDeeds(seed, gameNumber);
    setClock(game);
    countTurnEnds(game);
    for (const { agent } of players) agent.startGame();
  }

  /** Plays to the end, or until the game has had `lastTurn` turns. */
  play(lastTurn = UNLIMITED): void {
    const { game } = this;
    do {
      playTurns(game, this.nearLimit ? Math.min(game.turns + 1, lastTurn) : lastTurn);
      checkBalances(game);
    } while (game.turns < lastTurn && !isOver(game));
  }

  /** Tells the strategies that want to know how the game ended. */
  finish(): void {
    const { game } = this;
    if (!this.agents.some(({ hearsEnd }) => hearsEnd)) return;
    for (const { agent } of game.players) agent.endGame(describeEnding(game));
  }

  /** Takes up another game of this set-up between two turns, with strategies made afresh. */
  takeUp(source: Game): void {
    const { game } = this;
    copyGame(source, game);
    for (const player of game.players) this.agents[player.listed].sitAt(player);
    countTurnEnds(game);
  }

  private dealDeeds(seed: number, gameNumber: number): void {
    const { game, shuffler } = this;
    if (game.transfers > 0 || game.setup.played.turns > 0) return;
    const takers = game.players.filter(({ status }) => status !== Status.Out);
    const pile = [...game.deeds.keys()];
    shuffler.seed(seed, gameNumber, Stream.DealtDeeds);
    shuffler.shuffle(pile, 0, pile.length);
    // Where there are too few, everyone gets as many as go round.
    const each = Math.min(game.rules.dealtDeeds, Math.floor(pile.length / takers.length));
    for (let dealt = 0; dealt < each * takers.length; dealt++)
      setOwner(game, game.deeds[pile[dealt]], takers[dealt % takers.length]);
  }

  private seatPlayers(seed: number, gameNumber: number): void {
    const { game, order } = this;
    const { length } = order;
    const first = game.setup.order === 'rotate' ? (gameNumber - 1) % length : 0;
    for (let seat = 0; seat < length; seat++) order[seat] = (first + seat) % length;
    if (game.setup.order === 'random') {
      this.shuffler.seed(seed, gameNumber, Stream.Order);
      this.shuffler.shuffle(order, 0, length);
    }
    for (const player of game.players) {
      player.dice.seed(seed, gameNumber, Stream.Dice + player.seat);
      player.strategyRandom.seed(seed, gameNumber, Stream.Strategy + player.seat);
      if (game.hasSpeedDie) player.speedDie.seed(seed, gameNumber, Stream.SpeedDie + player.seat);
      game.seat(player, order[player.seat]);
      this.agents[player.listed].sitAt(player);
    }
  }
}

/** A game that is dealt only to be looked at. */
export function unplayed(setup: Setup, seed = 0, gameNumber = 1): Game {
  const dealer = new Dealer(
    setup,
    setup.players.map(() => () => ({ shouldBuy: () => false })),
  );
  dealer.deal(seed, gameNumber);
  return dealer.game;
}
