// The options of every command that judges a decision. Each start loads this file.
import { eachWith, oneOf, text } from '../rules/option.js';

export const GOOD_PLAY = 'master';
export const SEATED = 'seated';

export const DEPTHS = ['quick', 'normal', 'deep'] as const;
export type Depth = (typeof DEPTHS)[number];

export const JUDGING = eachWith(
  { group: 'How it is judged:' },
  {
    assume: {
      ...text,
      inLinks: true,
      flag: '--assume <strategy>',
      help: `everyone plays on as this, or as ${SEATED} (default: ${GOOD_PLAY}, unless a game file names theirs)`,
    },
    depth: {
      ...oneOf('depth', DEPTHS),
      flag: '--depth <depth>',
      help: 'quick is a glance, normal a few rounds, and deep whole games (default: as the question needs)',
    },
  },
);
