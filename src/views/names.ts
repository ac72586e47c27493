// A result keeps its players' names as the game file has them, in its sentences too. These copies are to be shown, and never stored.
import { shownNames } from '../rules/player-ref.js';
import type { Setup } from '../rules/setup.js';

/** What these hold may spell a player's name, but is a strategy or a setting. */
const NOT_NAMES = new Set(['strategy', 'assumed', 'vs', 'settings', 'curves']);

export function shownSetup(setup: Setup): Setup {
  const names = shownNames(setup.players);
  if (setup.players.every(({ name }, at) => name === names[at])) return setup;
  return { ...setup, players: setup.players.map((each, at) => ({ ...each, name: names[at] })) };
}

export function shownResult<Result>(result: Result, { players }: Setup): Result {
  const pairs = shownNames(players).map((shown, at) => [players[at].name, shown] as const);
  const shown = new Map(pairs.filter(([name, other]) => name !== other));
  if (shown.size === 0) return result;
  const longestFirst = [...shown.keys()]
    .sort((one, other) => other.length - one.length)
    .map((name) => name.replace(/[^\w ]/g, '\\$&'));
  const names = new RegExp(String.raw`(?<![\w=])(?:${longestFirst.join('|')})(?![.,]?\w)`, 'g');
  function renamed(value: unknown): unknown {
    if (typeof value === 'string') return value.replace(names, (name) => shown.get(name) ?? name);
    if (Array.isArray(value)) return value.map(renamed);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [key, NOT_NAMES.has(key) ? each : renamed(each)]),
    );
  }
  return renamed(result) as Result;
}
