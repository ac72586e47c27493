import type { Dealer } from '../engine/dealer.js';
import { applyScenario, type Scenario } from '../engine/decisions/apply.js';
import { isOver } from '../engine/turn.js';
import { failureInGame } from '../rules/failure.js';
import type { GameFile } from '../rules/game-file.js';
import { readSetup } from '../rules/setup.js';
import { emptyOutcomes, noteOutcome, type Outcomes } from '../stats/outcomes.js';
import { type GameRow, makeRow } from '../stats/row.js';
import { emptyTally, type Tally, tallyGame, tallyLandings } from '../stats/tally.js';
import { emptyTimeline, type TimelineTally } from '../stats/timeline.js';
import { makeDealer, type OwnStrategies } from '../strategies/registry.js';
import { estimateChances } from '../strategies/value/network-value.js';
import { type Course, playCourse } from './course.js';
import { playRounds } from './rounds.js';

/** Some games in a row of one seed. It is plain data, so that it can be played anywhere. */
export interface Batch {
  readonly game: GameFile;
  readonly seed: number;
  readonly first: number;
  readonly count: number;
  /** Whether to keep a row for each game. */
  readonly rows?: boolean;
  /** Whether to keep each game's outcome, which costs far less than its row. */
  readonly outcomes?: boolean;
  /** Whether to note every round. */
  readonly timeline?: boolean;
  /** Whether to keep each game's course. It plays the game out, so it goes with no timeline or horizon. */
  readonly courses?: boolean;
  /** A choice that is made for the player on turn as each game begins. */
  readonly scenario?: Scenario;
  /** Stops each game after so many turns. One that is not over then is left out of the tally, and has no leaders. */
  readonly horizon?: number;
}

export interface PlayedBatch {
  readonly tally: Tally;
  readonly rows: GameRow[];
  /** Empty, like the rows, unless the batch asked for them. */
  readonly outcomes: Outcomes;
  readonly timeline?: TimelineTally;
  readonly courses?: Course[];
  /** With a horizon: for each game that it stopped, every seat's chance of winning. A queue's worker with an earlier value sends none by this name. */
  readonly winChances?: number[][];
  readonly milliseconds: number;
}

/** Enough for all the line-ups that a tournament goes round. */
const MOST_SETUPS_KEPT = 128;
/** A compiled set-up takes up to 60 bytes for each character of its game file. */
const MOST_CHARACTERS_KEPT = 10_000_000;

/** How many set-ups stay compiled, where a game file as JSON has this length. A comparison needs two. */
export function setupsKept(characters: number): number {
  return Math.max(2, Math.min(MOST_SETUPS_KEPT, Math.floor(MOST_CHARACTERS_KEPT / characters)));
}

/** Makes a function that plays batches here and now. It keeps the last few set-ups compiled. */
export function batchPlayer(strategies?: OwnStrategies): (batch: Batch) => PlayedBatch {
  const dealers = new Map<string, Dealer>();

  return (batch) => {
    const {
      game: file,
      seed,
      first,
      count,
      horizon,
      rows: keepsRows,
      outcomes: keepsOutcomes,
    } = batch;
    const key = JSON.stringify(file);
    const dealer = dealers.get(key) ?? makeDealer(readSetup(file), strategies);
    dealers.delete(key);
    const started = performance.now();
    const { game } = dealer;
    const tally = emptyTally(game.setup);
    const rows: GameRow[] = [];
    const outcomes = emptyOutcomes(keepsOutcomes ? count : 0);
    const timeline = batch.timeline ? emptyTimeline(game.players.length) : undefined;
    const courses: Course[] = [];
    const chances: number[][] = [];
    for (let gameNumber = first; gameNumber < first + count; gameNumber++) {
      try {
        dealer.deal(seed, gameNumber);
        if (batch.scenario) applyScenario(game, batch.scenario);
        if (timeline) playRounds(dealer, timeline);
        if (batch.courses) courses.push(playCourse(dealer));
        dealer.play(horizon === undefined ? undefined : game.setup.played.turns + horizon);
        if (!isOver(game)) {
          chances.push(estimateChances(dealer.view));
          continue;
        }
        dealer.finish();
      } catch (error) {
        throw failureInGame(error, seed, gameNumber);
      }
      const leaders = tallyGame(tally, game, gameNumber);
      if (keepsOutcomes) noteOutcome(outcomes, gameNumber - first, game, leaders);
      if (keepsRows) rows.push(makeRow(game, gameNumber));
    }
    tallyLandings(tally, game);
    // Kept only now: a batch that failed has left its landings behind in the game.
    dealers.set(key, dealer);
    while (dealers.size > setupsKept(key.length)) dealers.delete([...dealers.keys()][0]);
    return {
      tally,
      rows,
      outcomes,
      timeline,
      ...(batch.courses && { courses }),
      ...(horizon !== undefined && { winChances: chances }),
      milliseconds: performance.now() - started,
    };
  };
}
