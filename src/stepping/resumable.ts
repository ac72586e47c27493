// A strategy in a game whose turns are played again after each stop. It must not hear of anything twice,
// and a stop may unwind it in the middle of a hook, after which it is made again from a snapshot.
import type { Action } from '../engine/decisions/types.js';
import type { Player } from '../engine/player.js';
import { Random } from '../engine/random.js';
import type { Context, Ending, Strategy, StrategyMaker } from '../engine/strategy.js';
import type { ChosenStrategy } from '../strategies/registry.js';
import type { Mark } from './answer-log.js';

/** How far a strategy has got. */
interface StrategyProgress {
  stage: 'new' | 'started' | 'ended';
  /** By the stepper's clock. It is not asked about anything before this again. */
  heard: number;
  /** Its random numbers at that time, until they are put back in the game. Null where the game has them. */
  random: Random | null;
}

/** All that makes a strategy again. `mark` is where play must go back to for it; null for the turn's start. */
interface StrategySnapshot extends Readonly<StrategyProgress> {
  readonly make: StrategyMaker;
  readonly mark: Mark | null;
}

function copyRandom(source: Random): Random {
  const random = new Random();
  random.copy(source);
  return random;
}

export class Resumable {
  /** At a stop: the answer that it has given to the open decision, or that it was cut off in a hook. */
  private atStop: Action | 'cut-off' | null = null;
  private readonly strategy: Strategy;
  private readonly progress: StrategyProgress;

  private constructor(
    private readonly chosen: ChosenStrategy,
    private snapshot: StrategySnapshot,
  ) {
    const { make, stage, heard, random } = snapshot;
    this.strategy = make();
    this.progress = { stage, heard, random };
  }

  /** One that knows nothing of the game before `heard`, and goes back to `mark` if it is cut off. */
  static fresh(chosen: ChosenStrategy, mark: Mark, heard = 0, random: Random | null = null) {
    return new Resumable(chosen, { make: chosen.make, stage: 'new', heard, random, mark });
  }

  /** For a copy of the game. A strategy whose memory cannot be copied joins afresh at the turn's start. */
  copy(clock: number, turnStart: Mark): Resumable {
    const { chosen, atStop } = this;
    const { stage, random } = this.progress;
    const make = chosen.copier(this.strategy);
    const copy = !make
      ? Resumable.fresh(chosen, turnStart, clock, random)
      : new Resumable(
          chosen,
          atStop === 'cut-off' ? this.snapshot : { make, stage, heard: clock, random, mark: null },
        );
    if (atStop !== 'cut-off') copy.atStop = atStop;
    if (stage === 'ended') copy.progress.stage = stage;
    return copy;
  }

  /** If it was cut off: the same strategy as at its last snapshot, and the point that play must go back to. */
  rewound(): { resumable: Resumable; mark: Mark | null } | null {
    const { chosen, snapshot } = this;
    return this.atStop === 'cut-off'
      ? { resumable: new Resumable(chosen, snapshot), mark: snapshot.mark }
      : null;
  }

  /** Before a hook that may be cut off. One whose memory cannot be copied keeps its earlier snapshot. */
  takeSnapshot(clock: number, { strategyRandom }: Player): void {
    const make = this.chosen.copier(this.strategy);
    if (make)
      this.snapshot = {
        make,
        stage: 'started',
        heard: clock,
        random: copyRandom(strategyRandom),
        mark: null,
      };
  }

  noteStop(clock: number, { strategyRandom }: Player, isInHook: boolean): void {
    if (isInHook) this.atStop = 'cut-off';
    this.progress.heard = clock;
    this.progress.random ??= copyRandom(strategyRandom);
  }

  /** Fresh luck replaces the random numbers that it was holding. */
  noteLuck(clock: number): void {
    if (clock >= this.progress.heard) this.progress.random = null;
  }

  /** Asks once for an answer, which stands through any stop until `take` has taken it. */
  answer<Taken>(ask: () => Action, take: (intended: Action) => Taken): Taken {
    const intended = this.atStop === null || this.atStop === 'cut-off' ? ask() : this.atStop;
    this.atStop = intended;
    const taken = take(intended);
    this.atStop = null;
    return taken;
  }

  /** The strategy, unless it has been through this part of the game. */
  at(clock: number, player: Player, context: Context): Strategy | null {
    return clock < this.progress.heard ? null : this.ready(player, context);
  }

  startGame(player: Player, context: Context): void {
    const { stage, heard } = this.progress;
    if (stage === 'new' && heard === 0) this.ready(player, context, true);
  }

  endGame(ending: Ending, player: Player, context: Context): void {
    if (this.progress.stage !== 'ended') this.ready(player, context).endGame?.(ending, context);
    this.progress.stage = 'ended';
  }

  /** The strategy, started and with its random numbers in place. */
  private ready({ strategyRandom }: Player, context: Context, atDeal = false): Strategy {
    const { strategy, progress } = this;
    if (progress.random) strategyRandom.copy(progress.random);
    progress.random = null;
    if (progress.stage !== 'new') return strategy;
    progress.stage = 'started';
    // One that joins late must not use up random numbers by doing so.
    const before = atDeal ? null : copyRandom(strategyRandom);
    strategy.startGame?.(context);
    if (before) strategyRandom.copy(before);
    return strategy;
  }
}
