// The options of every command that judges a decision. Each start loads this file.
import type { SquareRef } from '../rules/board.js';
import { eachWith, nameOrNumber, oneOf, text } from '../rules/option.js';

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
      help: `everyone plays on as this, or as ${SEATED} (default: ${GOOD_PLAY}; in a position, any strategy that its file names)`,
    },
    depth: {
      ...oneOf('depth', DEPTHS),
      flag: '--depth <depth>',
      help: 'quick is a glance, normal a few rounds, and deep whole games (default: as the question needs)',
    },
  },
);

/** A trade, from the side of whoever offers it. */
export interface TradeTerms {
  /** Who offers it: a name, or a place in the list. By default, the player on turn. */
  readonly by?: string | number;
  /** A name, or a place in the list. By default, the owner of what is taken. */
  readonly with?: string | number;
  readonly give?: readonly SquareRef[];
  readonly take?: readonly SquareRef[];
  /** Paid by whoever offers it; negative if received. */
  readonly cash?: number;
  /** Jail cards that are given; negative if received. */
  readonly cards?: number;
}

export const TRADE_KEYS = {
  by: { ...nameOrNumber.schema, description: 'Who offers it; by default the player on turn' },
  with: nameOrNumber.schema,
  give: { type: 'array', items: nameOrNumber.schema },
  take: { type: 'array', items: nameOrNumber.schema },
  cash: { type: 'number', description: 'Paid by whoever offers it' },
  cards: { type: 'integer', description: 'Jail cards given by whoever offers it' },
} satisfies Record<keyof TradeTerms, object>;
