// What passes between a playing thread and the relay that owns a program.
import type { MessagePort } from 'node:worker_threads';

export interface RelayData {
  readonly command: string;
  /** The first line to send, which must be answered. */
  readonly greeting: string;
  readonly port: MessagePort;
  /** Rises with each `Heard`, so that a thread can sleep on it. */
  readonly heardCount: Int32Array;
}

export type RelayRequest =
  { line: string; wantsAnswer: boolean } | { stopWithinMilliseconds: number };

/** A fault completes "it …", and is the last thing heard. */
export type Heard = { line: string } | { fault: string };
