// What each Web Worker runs: the same engine as the command.
import { type Batch, batchPlayer } from '../src/analysis/batch.js';
import { playGame, type PlayOptions } from '../src/analysis/play.js';
import { replyOf } from '../src/analysis/reply.js';
import type { GameFile } from '../src/rules/game-file.js';

const playBatch = batchPlayer();

const JOBS = {
  batch: (batch: Batch) => playBatch(batch),
  play: ({ game, ...options }: { game: GameFile } & PlayOptions) => playGame(game, options),
};

export type Jobs = typeof JOBS;

self.onmessage = async ({
  data: { id, job, input },
}: MessageEvent<{ id: number; job: keyof Jobs; input: never }>) => {
  self.postMessage({ id, reply: await replyOf(() => JOBS[job](input)) });
};
