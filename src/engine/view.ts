// What strategies see. The game is in private fields, so that a view can neither change it nor
// look ahead. Each player has views of their own, so that one who writes on them misleads only itself.
import type { Board } from '../rules/board.js';
import type { Rules } from '../rules/switches.js';
import type { Deed, Family } from './deed.js';
import { describeEnding } from './ending.js';
import type { Game } from './game.js';
import { spendable, worth } from './money.js';
import { type Player, Status } from './player.js';
import { raisable } from './raising.js';
import type {
  BaseBoard,
  BaseFamily,
  BaseGame,
  BaseGroup,
  BasePlayer,
  BaseProperty,
} from './strategy.js';
import { isTradable } from './trades.js';
import { isOver } from './turn.js';

class PropertyView implements BaseProperty {
  readonly #game: Game;
  readonly #deed: Deed;
  readonly #players: readonly BasePlayer[];
  readonly square: number;
  readonly name: string;
  readonly kind: BaseProperty['kind'];
  readonly price: number;
  readonly rents: readonly number[];
  readonly loan: number;
  readonly liftCost: number;
  readonly topLevel: number;
  readonly builtCost: readonly number[];
  readonly group: BaseGroup | null;

  readonly family: BaseFamily;

  constructor(game: Game, deed: Deed, family: BaseGroup, players: readonly BasePlayer[]) {
    this.#game = game;
    this.#deed = deed;
    this.#players = players;
    this.square = deed.square;
    this.name = deed.printed.name;
    this.kind = deed.printed.kind;
    this.price = deed.price;
    this.rents = [...deed.rents];
    this.loan = deed.loan;
    this.liftCost = deed.liftCost;
    this.topLevel = deed.top;
    this.builtCost = [...deed.builtCost];
    this.group = deed.family.group === null ? null : family;
    this.family = family;
  }

  get owner() {
    const { owner } = this.#deed;
    return owner === null ? null : this.#players[owner.seat];
  }
  get level() {
    return this.#deed.level;
  }
  get mortgaged() {
    return this.#deed.mortgaged;
  }
  get rent() {
    return this.#deed.rent;
  }
  get tradable() {
    return isTradable(this.#game, this.#deed);
  }
  get buildCost() {
    return this.#deed.buildCost;
  }
}

class FamilyView implements BaseGroup {
  readonly #family: Family;
  readonly #players: readonly BasePlayer[];
  readonly index: number;
  readonly name: string;
  readonly lots: BaseProperty[] = [];

  constructor(family: Family, players: readonly BasePlayer[]) {
    this.#family = family;
    this.#players = players;
    this.index = family.index;
    this.name = family.group ?? '';
  }

  get owner() {
    const owner = this.#family.wholeOwner;
    return owner === null ? null : this.#players[owner.seat];
  }
  get lastTransfer() {
    return this.#family.lastTransfer;
  }
  get unowned() {
    return this.#family.deeds.length - this.#family.owned;
  }

  heldBy(seat: number) {
    return this.#family.held[seat];
  }
}

class BoardView implements BaseBoard {
  readonly #bySquare: (BaseProperty | null)[];
  readonly definition: Board;
  readonly properties: readonly BaseProperty[];
  readonly groups: readonly BaseGroup[];
  readonly families: readonly BaseFamily[];

  constructor(game: Game, players: readonly BasePlayer[]) {
    const families = new Map(
      game.families.map((family) => [family, new FamilyView(family, players)]),
    );
    this.#bySquare = Array.from(game.spaces, () => null);
    this.definition = game.setup.board;
    this.families = [...families.values()];
    this.groups = [...families.values()].filter(({ name }) => name !== '');
    this.properties = Array.from(game.deeds, (deed) => {
      const family = families.get(deed.family) as FamilyView;
      const property = new PropertyView(game, deed, family, players);
      family.lots.push(property);
      this.#bySquare[deed.square] = property;
      return property;
    });
  }

  propertyAt(square: number) {
    return this.#bySquare[square] ?? null;
  }
}

class PlayerView implements BasePlayer {
  readonly #game: Game;
  readonly #player: Player;
  readonly #table: BaseGame;
  readonly seat: number;

  constructor(game: Game, player: Player, table: BaseGame) {
    this.#game = game;
    this.#player = player;
    this.#table = table;
    this.seat = player.seat;
  }

  get name() {
    return this.#game.setup.players[this.#player.listed].name;
  }
  get amount() {
    return this.#player.purse.cash;
  }
  get spendable() {
    return spendable(this.#game, this.#player);
  }
  get raisable() {
    return raisable(this.#game, this.#player);
  }
  get worth() {
    return worth(this.#player);
  }
  get position() {
    return this.#player.position;
  }
  get jail() {
    return this.#player.status === Status.Jailed ? this.#player.failedThrows : null;
  }
  get jailCards() {
    return this.#player.jailCards;
  }
  get skips() {
    return this.#player.skips;
  }
  get rules() {
    return this.#player.rules;
  }
  get out() {
    return this.#player.status === Status.Out;
  }
  get properties() {
    return this.#player.deeds.map(
      ({ square }) => this.#table.board.propertyAt(square) as BaseProperty,
    );
  }
  property(index: number) {
    const { deeds } = this.#player;
    return index < deeds.length ? this.#table.board.properties[deeds[index].index] : null;
  }
  get loans() {
    return this.#player.loans;
  }
  get mortgages() {
    return this.#player.mortgages;
  }
  get wholeGroups() {
    return this.#player.wholeGroups;
  }
}

const states = new WeakMap<BaseGame, Game>();

/** For our own code that plays as a strategy. It is not exported to users. */
export function stateBehind(view: BaseGame): Game {
  const game = states.get(view);
  if (!game) throw new TypeError('this is not a game that the engine has shown');
  return game;
}

export class GameView implements BaseGame {
  readonly #game: Game;
  readonly rules: Rules;
  readonly players: readonly BasePlayer[];
  readonly board: BaseBoard;

  constructor(game: Game) {
    this.#game = game;
    this.rules = game.rules;
    this.players = Array.from(game.players, (player) => new PlayerView(game, player, this));
    this.board = new BoardView(game, this.players);
    states.set(this, game);
  }

  get onTurn() {
    return this.players[this.#game.current];
  }
  get turns() {
    return this.#game.turns;
  }
  get rounds() {
    return this.#game.rounds;
  }
  get pot() {
    return this.#game.rules.pot === null ? null : this.#game.pot.cash;
  }
  get houses() {
    return this.#game.rules.houses === null ? Infinity : this.#game.houses;
  }
  get hotels() {
    return this.#game.rules.hotels === null ? Infinity : this.#game.hotels;
  }
  get transfers() {
    return this.#game.transfers;
  }
  get ending() {
    return isOver(this.#game) ? describeEnding(this.#game) : null;
  }
}
