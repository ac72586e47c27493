// What each worker thread runs.
import { type Batch, batchPlayer } from '../analysis/batch.js';
import { replyOf } from '../analysis/reply.js';

const playBatch = batchPlayer();

export default (batch: Batch) => replyOf(() => playBatch(batch));
