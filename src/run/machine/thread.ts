// What each worker thread runs.
import { setImmediate as pause } from 'node:timers/promises';
import { BroadcastChannel } from 'node:worker_threads';
import { type Batch, batchPlayer } from '../batch.js';
import { leftoversEnded } from '../bots/leftovers.js';
import { type Bots, openBots } from '../bots/open.js';
import type { BotSources } from '../bots/source.js';
import { uncaughtMessage } from '../bots/watch.js';
import { catchAsReply } from '../reply.js';

export interface ThreadTask {
  readonly batch: Batch;
  readonly bots?: BotSources;
  /** The channel for an error that belongs to no batch. */
  readonly failures: string;
}

let opening: Promise<Bots> | undefined;
let playBatch: ReturnType<typeof batchPlayer> | undefined;

function open(bots: BotSources, failures: string): Promise<Bots> {
  // The thread must outlive such an error, or the pool would wait for ever to close its bots.
  process.on('uncaughtException', (error) => {
    const channel = new BroadcastChannel(failures);
    channel.postMessage(uncaughtMessage(error));
    channel.close();
  });
  return openBots(bots);
}

export default ({ batch, bots, failures }: ThreadTask) =>
  catchAsReply(async () => {
    const opened = bots && (await (opening ??= open(bots, failures)));
    // Batches that come one upon another would leave a module's asynchronous work no turn.
    if (opened) await pause();
    return (playBatch ??= batchPlayer(opened?.strategies))(batch);
  });

export async function closeBots(): Promise<void> {
  // A failure to load has been reported with its batch.
  await (await opening?.catch(() => undefined))?.close();
  await leftoversEnded();
}
