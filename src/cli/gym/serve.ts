// The other end of python/rentier_gym. A request is a line of JSON. A reply is one too, followed by so many `bytes`.
import { once } from 'node:events';
import { InputError, errorMessage } from '../../rules/errors.js';
import { Field } from '../../rules/field.js';
import { LIMITS } from '../../rules/limits.js';
import { GymGames, type GymReply } from './games.js';

/** Rises when a change would break the client. */
const PROTOCOL = 1;
/** Rises when there is more that a client may ask for. */
const REVISION = 2;
const NEWLINE = 10;
const REQUESTS = ['open', 'reset', 'step', 'replay', 'text', 'picture', 'record'] as const;

const write = process.stdout.write.bind(process.stdout);

async function send({ bytes = new Uint8Array(), ...rest }: GymReply): Promise<void> {
  const head = Buffer.from(`${JSON.stringify({ ...rest, bytes: bytes.length })}\n`);
  if (!write(Buffer.concat([head, bytes]))) await once(process.stdout, 'drain');
}

/** Each line, or null for one past the limit, which is not kept. */
async function* readLines(input: AsyncIterable<Buffer>): AsyncGenerator<string | null> {
  let [parts, length] = [[] as Buffer[], 0];
  for await (let chunk of input) {
    for (let end; (end = chunk.indexOf(NEWLINE)) >= 0; chunk = chunk.subarray(end + 1)) {
      const isTooLong = length + end > LIMITS.gymRequestBytes;
      yield isTooLong ? null : Buffer.concat([...parts, chunk.subarray(0, end)]).toString();
      [parts, length] = [[], 0];
    }
    if ((length += chunk.length) <= LIMITS.gymRequestBytes) parts.push(chunk);
  }
}

/** It ends with its input, so that it cannot outlive a client that was killed. */
export async function serveGym(): Promise<void> {
  let games: GymGames | undefined;
  async function answer(request: Field): Promise<GymReply> {
    const type = request.at('type').oneOf('request', REQUESTS);
    if (type === 'open') {
      await games?.close();
      return (games = await GymGames.open(request)).names();
    }
    if (!games) throw new InputError('open a game first.');
    return games[type](request);
  }
  // What a bot's module prints must not be taken for a reply.
  process.stdout.write = process.stderr.write.bind(process.stderr);
  await send({ rentier: 'gym', protocol: PROTOCOL, revision: REVISION });
  for await (const line of readLines(process.stdin)) {
    try {
      if (line === null)
        throw new InputError(
          `this message is past the limit of ${LIMITS.gymRequestBytes / 1e6} MB.`,
        );
      await send(await answer(new Field(JSON.parse(line))));
    } catch (error) {
      await send({ error: errorMessage(error), isBadInput: error instanceof InputError });
    }
  }
  await games?.close();
}
