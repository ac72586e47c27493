// The switches that families change most, under the names that they know them by.
import { valueText } from '../src/rules/amend.js';
import type { SquareKind } from '../src/rules/board.js';
import type { Setup } from '../src/rules/setup.js';
import { CLASSIC_RULES, type SwitchName } from '../src/rules/switches.js';
import { capitalised } from '../src/views/wording.js';

export const formatSetting = (name: SwitchName, value: unknown) => `${name}=${valueText(value)}`;

/** Those that can make a difference to this game. */
export function houseRulesFor({ board, rules }: Setup) {
  const has = (kind: SquareKind) => board.squares.some((square) => square.kind === kind);
  const rule = (phrase: string, name: SwitchName, value: number | boolean, applies = true) =>
    applies && {
      phrase,
      title: capitalised(phrase),
      name,
      value,
      setting: formatSetting(name, value),
      inForce: name === 'goBonus' ? rules.goBonus === value : rules[name] !== CLASSIC_RULES[name],
    };
  return [
    rule('money on Free Parking', 'pot', 500, has('parking')),
    rule('double pay for landing on Go', 'goBonus', rules.salary, rules.salary > 0),
    rule('no auctions', 'auctions', false),
    rule('no rent while in jail', 'rentInJail', false, has('jail')),
    rule('no trades', 'trading', false),
    rule('no buying on the first lap', 'firstLapBuying', false),
    rule('a bonus for two ones', 'snakeEyesBonus', 100, rules.dice.length === 2),
    rule('uneven building', 'evenBuilding', false, rules.building === 'groups'),
  ].filter((each) => each !== false);
}
