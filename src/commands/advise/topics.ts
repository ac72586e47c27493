import { TRADE_KEYS, type TradeTerms } from '../../analysis/options.js';
import type { Decision } from '../../engine/decisions/types.js';
import { eachWith, nameOrNumber, text, unchecked, yesOrNo } from '../../rules/option.js';

/** What advice can be asked about. At most one of these is given. */
export const TOPICS = eachWith(
  { group: 'The question (with none, it finds the best things to do):', once: true },
  {
    buy: { ...yesOrNo, flag: '--buy', help: 'whether to buy the deed that the player stands on' },
    bid: {
      ...nameOrNumber,
      flag: '--bid <square>',
      help: 'the highest price worth paying for a deed',
    },
    trade: {
      ...unchecked<TradeTerms | string>(),
      schema: {
        anyOf: [
          text.schema,
          { type: 'object', properties: TRADE_KEYS, additionalProperties: false },
        ],
        description: 'A trade, also in words: "Baltic Avenue + 200 for Boardwalk"',
      },
      flag: '--trade <terms>',
      help: 'such as "Baltic + 200 for Boardwalk", or "Bob gives #39 for 500"',
    },
    jail: { ...yesOrNo, flag: '--jail', help: 'whether to pay, use a card or stay' },
    build: { ...yesOrNo, flag: '--build', help: 'where to build, and what to mortgage for it' },
  },
);

export type Topic = keyof typeof TOPICS;

/** What is asked about: a topic, the kind of a played game's decision, or with `best`, all that could be done. */
export type Matter = Topic | Exclude<Decision['kind'], 'manage'> | 'best';
