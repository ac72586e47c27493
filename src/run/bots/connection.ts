import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { builtFile } from '../../formats/installed.js';
import type { Heard, RelayRequest, RelayData } from './relay-messages.js';

/** One run of a program, spoken to without awaiting. */
export class Connection {
  private readonly channel = new MessageChannel();
  private readonly heardCount = new Int32Array(new SharedArrayBuffer(4));
  private readonly relay: Worker;
  private readonly ended: Promise<unknown>;

  /** Starts the program. The answer to the greeting is the first thing to `hear`. */
  constructor(command: string, greeting: object) {
    const port = this.channel.port2;
    const workerData: RelayData = {
      command,
      greeting: JSON.stringify(greeting),
      port,
      heardCount: this.heardCount,
    };
    this.relay = new Worker(builtFile('run/bots/relay.js'), {
      workerData,
      transferList: [port],
      execArgv: [],
    });
    this.ended = new Promise((resolve) => this.relay.once('exit', resolve).once('error', resolve));
  }

  tell(message: object): void {
    this.order({ line: JSON.stringify(message), wantsAnswer: false });
  }

  ask(message: object, seconds: number): Heard {
    this.order({ line: JSON.stringify(message), wantsAnswer: true });
    return this.hear(seconds);
  }

  hear(seconds: number): Heard {
    for (;;) {
      const count = Atomics.load(this.heardCount, 0);
      const received = receiveMessageOnPort(this.channel.port1);
      if (received) return received.message as Heard;
      if (Atomics.wait(this.heardCount, 0, count, 1000 * seconds) === 'timed-out')
        return { fault: `gave no answer within ${seconds} s` };
    }
  }

  /** Closes the program's input, and kills what is left of it after the grace. */
  async stop(graceMilliseconds: number): Promise<void> {
    this.order({ stopWithinMilliseconds: graceMilliseconds });
    await this.ended;
    this.channel.port1.close();
  }

  private order(order: RelayRequest): void {
    this.channel.port1.postMessage(order);
  }
}
