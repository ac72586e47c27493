import type { Field } from './field.js';

interface NamedPlayer {
  readonly name: string;
  readonly strategy: string;
}

/**
 * A player who is called after a strategy with settings has a name like "buyer:reserve=0 2", which data
 * must keep, but whose number reads as part of the setting. Settings that all players share are left out.
 */
export function shownNames(players: readonly NamedPlayer[]): string[] {
  const areAlike = players.every(({ strategy }) => strategy === players[0].strategy);
  return players.map(({ name, strategy }) => {
    const [, base = name, number = '1'] = /^(.*) (\d+)$/.exec(name) ?? [];
    if (base !== strategy || !strategy.includes('=') || (!areAlike && name === base)) return name;
    const shown = `${areAlike ? strategy.split(':')[0] : strategy} #${number}`;
    return players.some((other) => other.name === shown) ? name : shown;
  });
}

/** The place in the list of the player that a field names: by name, as it is shown or not, or by that place. */
export function readPlayerRef(field: Field, players: readonly NamedPlayer[]): number {
  if (field.isNumberAmong(players)) return field.integer(0, players.length - 1);
  const names = players.map(({ name }) => name);
  const given = String(field.value).trim().toLowerCase();
  const known = names.some((name) => name.toLowerCase() === given) ? names : shownNames(players);
  return known.indexOf(field.oneOf('player', known));
}
