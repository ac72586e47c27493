// The messages of docs/bots.md, and the reading of answers.
import type { Action, Decision } from '../../engine/decisions/types.js';
import { describeEnding } from '../../engine/ending.js';
import type { GameEvent } from '../../engine/events.js';
import type { Game } from '../../engine/game.js';
import type { Player } from '../../engine/player.js';
import { observe } from '../../engine/position.js';
import { quote } from '../../rules/errors.js';
import { isRecord } from '../../rules/field.js';

/** Rises when a change would break a bot. New keys and new messages that need no answer do not. */
export const PROTOCOL = 1;

export const HELLO = { type: 'hello', protocol: PROTOCOL };

export const startMessage = (game: Game, { seat }: Player) => ({
  type: 'start',
  seat,
  rules: game.rules,
  board: game.setup.board,
  position: observe(game),
});

export const questionMessage = (
  id: number,
  decision: Decision,
  game: Game,
  events: GameEvent[],
) => ({
  type: 'question',
  id,
  ...decision,
  position: observe(game, decision),
  events,
});

export const endMessage = (game: Game, events: GameEvent[]) => ({
  type: 'end',
  ...describeEnding(game),
  position: observe(game),
  events,
});

/** A program is asked any other kind of decision only if its greeting names it. */
const ALWAYS_ASKED = [
  'buy',
  'upgrade',
  'lift',
  'bid',
  'bid-piece',
  'jail',
  'trade',
  'manage',
  'raise',
  'sell-for-debt',
];

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

/** What a program opts in to. */
export interface Greeting {
  /** The kinds of decision that it is asked. */
  readonly decisions: readonly unknown[];
  /** To be asked as an agent of the environment is. */
  readonly environment: boolean;
  readonly skipUnchanged: boolean;
}

/** Null if the line is no greeting. */
export function readGreeting(line: string): Greeting | null {
  const answer = parsed(line);
  if (!isRecord(answer) || answer.protocol !== PROTOCOL) return null;
  return {
    decisions: [
      ...ALWAYS_ASKED,
      ...(Array.isArray(answer.decisions) ? (answer.decisions as unknown[]) : []),
    ],
    environment: answer.environment === true,
    skipUnchanged: answer.skipUnchanged === true,
  };
}

/** `inStep` is set where the line was surely meant as this answer, so the program can play on. */
export type AnswerReading = { action: Action } | { fault: string; inStep?: boolean };

export function readAnswer(
  line: string,
  id: number,
  { choices }: Decision,
  legal: (answer: unknown) => Action | null,
): AnswerReading {
  const written = parsed(line);
  const said = `answered ${quote(line)}`;
  if (typeof written !== 'number' && !isRecord(written))
    return { fault: `${said}, which is neither an index nor an action in JSON` };
  if (isRecord(written) && (written.id ?? id) !== id)
    return { fault: `${said}, but the question's id is ${id}` };
  const action = legal(typeof written === 'number' ? choices[written] : written);
  if (action) return { action };
  return {
    fault: `${said}, which is not legal; the choices were ${JSON.stringify(choices)}`,
    inStep: true,
  };
}
