import { Field } from '../../rules/field.js';
import { LIMITS } from '../../rules/limits.js';
import { readOptions, text, unchecked, whole } from '../../rules/option.js';
import { turnSeconds, turnsIn, USUAL_TURN_SECONDS } from '../../stats/minutes.js';
import type { Declaration } from '../command.js';
import { GAME, htmlReport, manyGames, withoutTurnSeconds } from '../options.js';

export const GOALS = ['win', 'short', 'finish', 'fair'] as const;
export type Goal = (typeof GOALS)[number] | `${LengthUnit}=${number}`;

/** The units in which a length can be asked for, each with a usual figure. */
export const LENGTH_GOALS = { turns: 90, minutes: 45 };
type LengthUnit = keyof typeof LENGTH_GOALS;

const LENGTH_GOAL = /^\s*(turns|minutes)\s*(?:=(.*))?$/is;

/** What kind of goal this is, and for a length the turns that are wanted. Minutes are only a way to say those. */
export function parseGoal(goal: Goal, seconds = USUAL_TURN_SECONDS) {
  const kind = GOALS.find((name) => name === goal);
  if (kind) return { kind };
  const [unit, amount] = goal.split('=');
  const minutes = unit === 'minutes' ? Number(amount) : undefined;
  const turns = minutes === undefined ? Number(amount) : turnsIn(minutes, seconds);
  return { kind: 'turns' as const, turns, minutes };
}

function readGoal(field: Field): Goal {
  const length = typeof field.value === 'string' && LENGTH_GOAL.exec(field.value);
  // The forms of a length are listed only so that a refusal names them.
  if (!length) return field.oneOf('goal', [...GOALS, 'turns=N', 'minutes=N']) as Goal;
  const unit = length[1].toLowerCase() as LengthUnit;
  const amount = length.at(2)?.trim();
  if (!amount)
    return field.fail(
      `say how long the typical game should be, like ${unit}=${LENGTH_GOALS[unit]}.`,
    );
  return `${unit}=${new Field(amount, `${field.place} ${unit}`).integer(1, LIMITS.turns * LIMITS.players.max)}`;
}

/** A goal in minutes plays the games of the goal in turns that it comes to. */
function forCheckpoint(options: object): object {
  const asked = readOptions(SEARCH.options, options);
  const { turns, minutes } = parseGoal(asked.goal, asked.turnSeconds);
  return { ...withoutTurnSeconds(options), ...(minutes && { goal: `turns=${turns}` }) };
}

export const SEARCH = {
  name: 'search',
  summary: 'Find the best settings, and measure them afresh against the game as it is',
  help: "find the best settings: by default, those of the first player's strategy",
  examples: `
  rentier search --preset house-rules
  rentier search --vary salary=0..200:20 --goal finish
  rentier search --vary salary=0..100:10 --goal turns=90
  rentier search --vary salary=0..100:10 --goal minutes=30 --turn-seconds 20`,
  options: {
    ...GAME,
    vary: {
      ...unchecked<readonly string[] | Readonly<Record<string, readonly unknown[]>>>(),
      schema: {
        anyOf: [{ type: 'array', items: text.schema }, { type: 'object' }],
        description:
          "Each PATH=FROM..TO:STEP or PATH=A,B,C, or the values by path; by default, the first player's parameters",
      },
      repeats: true,
      flag: '--vary <path=values>',
      help: 'values to try, such as pot=0..1000:100 or auctions=true,false; may be repeated',
    },
    goal: {
      read: readGoal,
      schema: {
        anyOf: [
          { type: 'string', enum: GOALS },
          { type: 'string', pattern: '^(turns|minutes)=[1-9][0-9]*$' },
        ],
      },
      default: GOALS[0],
      inLinks: true,
      flag: '--goal <goal>',
      help: `${GOALS.join(', ')}, or turns=N or minutes=N for a typical game of that length`,
    },
    turnSeconds: {
      ...turnSeconds,
      help: `${turnSeconds.help} (for minutes=N, ${USUAL_TURN_SECONDS} unless set)`,
    },
    ...manyGames({
      ...whole(100, LIMITS.games),
      help: 'the most games to play, in all',
      default: 100_000,
    }),
    report: htmlReport('search'),
  },
  forCheckpoint,
} satisfies Declaration;
