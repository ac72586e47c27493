// What strategies see. The game is in private fields, so that a view can neither change it nor
// look ahead. Each player has views of their own, so that one who writes on them misleads only itself.
import type { Board } from '../rules/board.js';
import type { Rules } from '../rules/switches.js';
import { nextLevelCost } from './building.js';
import { Account, Status } from './constants.js';
import { jailCardsOf } from './decks.js';
import type { Game } from './game.js';
import type { Deed, Family } from './layout.js';
import { spendable, worth } from './money.js';
import { liftCost } from './mortgages.js';
import { raisable } from './raising.js';
import type { BaseBoard, BaseGame, BaseGroup, BasePlayer, BaseProperty } from './strategy.js';

class PropertyView implements BaseProperty {
  readonly #game: Game;
  readonly #deed: Deed;
  readonly #players: readonly BasePlayer[];
  readonly square: number;
  readonly name: string;
  readonly kind: Deed['kind'];
  readonly price: number;
  readonly rents: readonly number[];
  readonly loan: number;
  readonly liftCost: number;
  readonly topLevel: number;
  readonly builtCost: readonly number[];
  readonly group: BaseGroup | null;

  constructor(game: Game, deed: Deed, group: BaseGroup | null, players: readonly BasePlayer[]) {
    this.#game = game;
    this.#deed = deed;
    this.#players = players;
    this.square = deed.square;
    this.name = game.layout.squares[deed.square].name;
    this.kind = deed.kind;
    this.price = deed.price;
    this.rents = [...deed.rents];
    this.loan = deed.loan;
    this.liftCost = liftCost(deed);
    this.topLevel = deed.top;
    this.builtCost = [...deed.builtCost];
    this.group = group;
  }

  get owner() {
    const seat = this.#game.owner[this.square];
    return seat < 0 ? null : this.#players[seat];
  }
  get level() {
    return this.#game.level[this.square];
  }
  get mortgaged() {
    return this.#game.mortgaged[this.square] === 1;
  }
  get rent() {
    return this.#game.toll[this.square] + this.#game.tollPerPip[this.square];
  }
  get buildCost() {
    return nextLevelCost(this.#game, this.#deed);
  }
}

class GroupView implements BaseGroup {
  readonly #wholeOwner: Int32Array;
  readonly #index: number;
  readonly #players: readonly BasePlayer[];
  readonly name: string;
  readonly lots: BaseProperty[] = [];

  constructor(game: Game, { index }: Family, name: string, players: readonly BasePlayer[]) {
    this.#wholeOwner = game.wholeOwner;
    this.#index = index;
    this.#players = players;
    this.name = name;
  }

  get owner() {
    const seat = this.#wholeOwner[this.#index];
    return seat < 0 ? null : this.#players[seat];
  }
}

class BoardView implements BaseBoard {
  readonly #bySquare: (BaseProperty | null)[];
  readonly definition: Board;
  readonly properties: readonly BaseProperty[];
  readonly groups: readonly BaseGroup[];

  constructor(game: Game, players: readonly BasePlayer[]) {
    const { squares, deeds, families } = game.layout;
    const groups = families.map((family) =>
      family.group === null ? null : new GroupView(game, family, family.group, players),
    );
    this.#bySquare = squares.map(() => null);
    this.definition = game.setup.board;
    this.groups = groups.filter((group) => group !== null);
    this.properties = deeds.map((deed) => {
      const group = groups[deed.family.index];
      const property = new PropertyView(game, deed, group, players);
      group?.lots.push(property);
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
  readonly #table: BaseGame;
  readonly seat: number;

  constructor(game: Game, seat: number, table: BaseGame) {
    this.#game = game;
    this.#table = table;
    this.seat = seat;
  }

  get name() {
    return this.#game.setup.players[this.#game.playerAt[this.seat]].name;
  }
  get amount() {
    return this.#game.cash[this.seat];
  }
  get spendable() {
    return spendable(this.#game, this.seat);
  }
  get raisable() {
    return raisable(this.#game, this.seat);
  }
  get worth() {
    return worth(this.#game, this.seat);
  }
  get position() {
    return this.#game.position[this.seat];
  }
  get jail() {
    return this.#game.status[this.seat] === Status.Jailed
      ? this.#game.failedThrows[this.seat]
      : null;
  }
  get jailCards() {
    let count = 0;
    for (const deck of this.#game.layout.decks) count += jailCardsOf(this.#game, this.seat, deck);
    return count;
  }
  get out() {
    return this.#game.status[this.seat] === Status.Out;
  }
  get properties(): BaseProperty[] {
    return this.#table.board.properties.filter(({ owner }) => owner === this);
  }
  get mortgages() {
    return this.#game.mortgageCount[this.seat];
  }
}

export class GameView implements BaseGame {
  readonly #game: Game;
  readonly rules: Rules;
  readonly players: readonly BasePlayer[];
  readonly board: BaseBoard;

  constructor(game: Game) {
    this.#game = game;
    this.rules = game.rules;
    this.players = game.setup.players.map((_, seat) => new PlayerView(game, seat, this));
    this.board = new BoardView(game, this.players);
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
    return this.#game.rules.pot === null ? null : this.#game.cash[Account.Pot];
  }
  get houses() {
    return this.#game.rules.houses === null ? Infinity : this.#game.houses;
  }
  get hotels() {
    return this.#game.rules.hotels === null ? Infinity : this.#game.hotels;
  }
  get changes() {
    return this.#game.changes;
  }
}
