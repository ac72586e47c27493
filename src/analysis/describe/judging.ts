import { listed } from '../../views/wording.js';
import { type Depth, GOOD_PLAY } from '../options.js';

interface Judged {
  readonly depth: Depth;
  readonly assumed: readonly { name: string; strategy: string }[];
}

const DEPTH_WORDS: Record<Depth, string> = {
  quick: 'Each option is judged by a glance at the position that it leads to.',
  normal:
    'Each option is played on for a few rounds on the same dice, and judged by where it leads.',
  deep: 'Each option is played to the end on the same dice.',
};

/** Who was taken to play on, and how far. */
export function howJudged({ depth, assumed }: Judged): string {
  const [{ strategy: first }] = assumed;
  const who = assumed.some(({ strategy }) => strategy !== first)
    ? `by their strategy: ${listed(assumed.map(({ name, strategy }) => `${name} as ${strategy}`))}`
    : `${first === GOOD_PLAY ? 'well' : 'alike'}: all as ${first}`;
  return `${DEPTH_WORDS[depth]} This assumes that everyone plays on ${who}.`;
}
