import { availableParallelism } from 'node:os';

/** The server's own limits, which are tighter than the library's. */
export const SERVER_LIMITS = {
  bodyBytes: 1_000_000,
  /** A game file nests 7 deep at most. */
  nesting: 32,
  /** Games times the most turns that a game can have. */
  turnsOfRun: 500_000_000,
  /** Lower, because each turn is told in the answer. */
  turnsOfToldGame: 100_000,
  /** One core is left to the event loop. */
  threads: Math.min(8, Math.max(1, availableParallelism() - 1)),
  waitingToPlay: 32,
  waitingToBeChecked: 128,
  /** Waiting included. Turns alone do not bound the work of `planner`, which plays many games within each. */
  answerSeconds: 900,
  retryAfterSeconds: 5,
  headersSeconds: 10,
  requestSeconds: 30,
  stalledReaderSeconds: 30,
} as const;
