// A player who is called after a strategy with settings has a name like "buyer:reserve=0 2", which
// data must keep, but whose number reads as part of the setting.
import type { Setup } from '../rules/setup.js';

/** What these hold may spell a player's name, but is a strategy or a setting. */
const NOT_NAMES = new Set(['strategy', 'assumed', 'vs', 'settings', 'curves']);

/** Settings that all players share tell none apart, and are left out. */
function shownNames({ players }: Setup): Map<string, string> {
  const areAlike = players.every(({ strategy }) => strategy === players[0].strategy);
  const shown = new Map<string, string>();
  for (const { name, strategy } of players) {
    const [, base = name, number = '1'] = /^(.*) (\d+)$/.exec(name) ?? [];
    if (base !== strategy || !strategy.includes('=')) continue;
    if (areAlike) shown.set(name, `${strategy.split(':')[0]} #${number}`);
    else if (name !== base) shown.set(name, `${strategy} #${number}`);
  }
  return shown;
}

/** Copies of a result and its set-up, to be shown and never stored, with such names made readable. */
export function withShownNames<Result>(result: Result, setup: Setup): [Result, Setup] {
  const shown = shownNames(setup);
  if (shown.size === 0) return [result, setup];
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
  const players = setup.players.map((each) => ({
    ...each,
    name: shown.get(each.name) ?? each.name,
  }));
  return [renamed(result) as Result, { ...setup, players }];
}
