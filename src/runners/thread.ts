// What each worker thread runs.
import { workerData } from 'node:worker_threads';
import { type Batch, batchPlayer } from '../analysis/batch.js';
import { replyOf } from '../analysis/reply.js';
import { type Bots, openBots } from './bots/open.js';
import type { BotSources } from './bots/source.js';

// The pool's own data comes first.
const [, sources] = workerData as [unknown, BotSources | undefined];
let bots: Promise<Bots> | undefined;
let playBatch: ReturnType<typeof batchPlayer> | undefined;

export default (batch: Batch) =>
  replyOf(async () => {
    const opened = sources && (await (bots ??= openBots(sources)));
    return (playBatch ??= batchPlayer(opened?.strategies))(batch);
  });

export async function closeBots(): Promise<void> {
  // A failure to load has been reported with its batch.
  await (await bots?.catch(() => undefined))?.close();
}
