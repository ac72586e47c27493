import { copyPosition } from '../../engine/copy.js';
import { applyToLot } from '../../engine/decisions/apply.js';
import type { Deed } from '../../engine/deed.js';
import { Game } from '../../engine/game.js';
import { setOwner } from '../../engine/ownership.js';
import { Status } from '../../engine/player.js';
import { raisable } from '../../engine/raising.js';
import type { BaseFamily, BaseGame, BaseProperty } from '../../engine/strategy.js';
import { stateBehind } from '../../engine/view.js';
import { surveyBoard } from '../survey.js';
import { log } from './arithmetic.js';
import { Features, Stage } from './features.js';
import { inputsFor, PlayerInput } from './inputs.js';
import { Measures } from './measures.js';
import { type Network, trainedNetwork } from './network.js';
import { cheapestStep } from './raising.js';
import { Snapshot } from './snapshot.js';
import { chancesBy, type Value } from './value.js';

/** How much money too much a player is thought to have in a position. */
export type Misjudgement = (game: Game, seat: number) => number;

/** The value that `master` plays by, and that `winChances` gives. Its paper is a game of the engine's, without the dice. */
export class NetworkValue implements Value {
  readonly paper: Game;
  readonly measures: Measures;
  readonly features: Features;
  stillIn = 0;
  wealth = NaN;
  /** The seat that the network is told is an attacker's, in training. */
  attacker = -1;
  /** Takes the paper's place while an overdraft is being settled. */
  private readonly scrap: Game;
  /** By seat, in proportion to the chances: as the game was read, and on paper. */
  private readonly before: Float64Array;
  private readonly after: Float64Array;
  private readonly snapshot: Snapshot;
  private stage = Stage.ToThrow;
  private error: Misjudgement | null = null;
  /** Whether the paper must be copied again before it is used; and whether it has been changed by more than `moved` and cash. */
  private isStale = true;
  private isEdited = false;
  private readonly moved: Deed[] = [];
  private isValued = false;

  constructor(
    readonly real: Game,
    view: BaseGame,
    private readonly network: Network,
  ) {
    this.paper = new Game(real.setup);
    this.scrap = new Game(real.setup);
    this.measures = new Measures(real, surveyBoard(view));
    this.features = new Features(real, this.measures);
    this.snapshot = new Snapshot(view);
    this.before = new Float64Array(real.players.length);
    this.after = new Float64Array(real.players.length);
  }

  read(stage: Stage, error: Misjudgement | null): this {
    const { real } = this;
    this.error = error;
    if (!this.snapshot.update() && stage === this.stage) {
      this.undo();
      return this;
    }
    let wealth = 0;
    for (const player of real.players)
      if (player.status !== Status.Out) wealth += Math.max(0, raisable(real, player));
    this.stillIn = real.left;
    this.wealth = wealth / real.left;
    this.stage = stage;
    this.isStale = true;
    this.isEdited = false;
    this.isValued = false;
    return this;
  }

  /** The paper, for changes that are made by the engine's own functions. */
  edit(): Game {
    this.isEdited = true;
    return this.fresh();
  }

  /** Most changes are trades, which are quicker to take back than the game is to copy. */
  undo(): void {
    const { paper, real, moved } = this;
    this.isStale ||= this.isEdited;
    this.isEdited = false;
    if (this.isStale) return;
    for (let deed; (deed = moved.pop());) {
      const { owner } = real.deeds[deed.index];
      setOwner(paper, deed, owner && paper.players[owner.seat]);
    }
    for (const { purse, seat } of paper.players) purse.cash = real.players[seat].purse.cash;
  }

  move({ square }: BaseProperty, seat: number): void {
    const paper = this.fresh();
    const deed = paper.spaces[square].deed as Deed;
    setOwner(paper, deed, paper.players[seat]);
    this.moved.push(deed);
    if (deed.mortgaged) this.pay(seat, deed.interest);
  }

  pay(seat: number, amount: number): void {
    this.fresh().players[seat].purse.cash -= amount;
  }

  canBuildOn({ index }: BaseFamily, seat: number): boolean {
    return (
      this.measures.groupByFamily[index] !== null &&
      this.fresh().families[index].wholeOwner?.seat === seat
    );
  }

  update(): void {
    this.evaluate(this.settled(this.fresh()), this.after);
  }

  chance(seat: number): number {
    const before = this.asRead();
    return before[seat] / (before[seat] + rivalsScore(before, seat));
  }

  gain(seat: number): number {
    return this.standing(seat) - this.logOdds(this.asRead(), this.real, seat);
  }

  standing(seat: number): number {
    return this.logOdds(this.after, this.paper, seat);
  }

  private logOdds(strengths: Float64Array, game: Game, seat: number): number {
    const logOdds = log(strengths[seat] / rivalsScore(strengths, seat));
    return this.error ? logOdds + this.error(game, seat) / (this.wealth + 1) : logOdds;
  }

  private fresh(): Game {
    if (this.isStale) {
      copyPosition(this.real, this.paper);
      while (this.moved.length > 0) this.moved.pop();
      this.isStale = false;
    }
    return this.paper;
  }

  private asRead(): Float64Array {
    if (!this.isValued) this.evaluate(this.real, this.before);
    this.isValued = true;
    return this.before;
  }

  /** The same game, once everyone who has paid more than their cash has raised it. */
  private settled(game: Game): Game {
    const { scrap, measures } = this;
    if (game.players.every(({ purse }) => purse.cash >= 0)) return game;
    copyPosition(game, scrap);
    for (const player of scrap.players)
      for (let step; player.purse.cash < 0 && (step = cheapestStep(scrap, measures, player));)
        applyToLot(scrap, player, step.type, step.deed);
    return scrap;
  }

  /** Leaves a position's features in the network's inputs. */
  describe(game = this.real): void {
    const { network, features, attacker } = this;
    features.describe(game, this.stage, network.inputs);
    for (let place = 0; attacker >= 0 && place < game.left; place++)
      if (features.holdings[place].seat === attacker)
        network.inputs[inputsFor(place) + PlayerInput.Attacker] = 0.5;
    network.squash(game.left);
  }

  private evaluate(game: Game, strengths: Float64Array): void {
    const { network, features } = this;
    this.describe(game);
    network.evaluate(game.left);
    for (let seat = 0; seat < strengths.length; seat++) strengths[seat] = 0;
    for (let place = 0; place < game.left; place++)
      strengths[features.holdings[place].seat] = network.strengths[place];
  }
}

function rivalsScore(strengths: Float64Array, seat: number): number {
  let sum = 0;
  for (let other = 0; other < strengths.length; other++)
    if (other !== seat) sum += strengths[other];
  return sum;
}

const values = new WeakMap<Network, WeakMap<Game, NetworkValue>>();

/** Reads a game as it stands. The scratch work is shared by its players, and kept from game to game. */
export function readValue(
  game: BaseGame,
  stage = Stage.ToThrow,
  network = trainedNetwork(),
  error: Misjudgement | null = null,
): NetworkValue {
  const real = stateBehind(game);
  let known = values.get(network);
  if (!known) values.set(network, (known = new WeakMap()));
  let value = known.get(real);
  if (!value) known.set(real, (value = new NetworkValue(real, game, network)));
  return value.read(stage, error);
}

/** Each seat's chance of winning, with the player on turn about to throw. */
export const estimateChances = (game: BaseGame) => chancesBy(readValue, game);
