// What each Web Worker runs: the same engine as the command.
import { solveExactly } from '../src/commands/exact/answer.js';
import type { GameFile } from '../src/rules/game-file.js';
import { type Batch, batchPlayer } from '../src/run/batch.js';
import { playGame, type PlayGameOptions, positionAfter } from '../src/run/play.js';
import { catchAsReply } from '../src/run/reply.js';
import { tellDecisions } from './ask/decisions.js';
import { PLAY_JOBS } from './play/jobs.js';

const playBatch = batchPlayer();

interface ReplayPoint {
  game: GameFile;
  seed: number;
  gameNumber: number;
  turn: number;
}

const JOBS = {
  ...PLAY_JOBS,
  position: ({ game, seed, gameNumber, turn }: ReplayPoint) =>
    positionAfter(game, seed, gameNumber, turn),
  record({ game, ...which }: Omit<ReplayPoint, 'turn'>) {
    const { record } = playGame(game, { ...which, record: true });
    return { record, decisions: record && tellDecisions(record) };
  },
  exact: ({ game, ...options }: { game: GameFile } & Parameters<typeof solveExactly>[1]) =>
    solveExactly(game, options),
  batch: (batch: Batch) => playBatch(batch),
  play: ({ game, ...options }: { game: GameFile } & PlayGameOptions) => playGame(game, options),
};

export type PageJobs = typeof JOBS;

self.onmessage = async ({
  data: { id, job, input },
}: MessageEvent<{ id: number; job: keyof PageJobs; input: never }>) => {
  self.postMessage({ id, reply: await catchAsReply(() => JOBS[job](input)) });
};
