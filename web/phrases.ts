// What the page calls a place in a game file, a value there, and the two together.
import { parseValue, pathKeys, splitSetting, valueText } from '../src/rules/amend.js';
import { Field } from '../src/rules/field.js';
import type { Setup } from '../src/rules/setup.js';
import type { SwitchName } from '../src/rules/switches.js';
import { houseRulesFor } from './house-rules.js';
import { SWITCH_TITLES, valueTitle } from './titles.js';

const KEY_TITLES: Partial<Record<string, string>> = {
  skips: 'turns to miss',
  potBalance: 'the pot',
  bankBalance: 'the bank',
  next: 'who is to play',
  do: 'effects',
};
const NAMED_LISTS = ['players', 'squares', 'buildings'];
/** They say nothing that the key after them does not. */
const LEADING_KEYS = ['players', 'board', 'squares', 'rules', 'strategy'];

const isSwitch = (name: string): name is SwitchName => Object.hasOwn(SWITCH_TITLES, name);

function splitPath(path: string): string[] {
  try {
    return pathKeys(path);
  } catch {
    return path.split('.');
  }
}

/** The switch that a path leads to, if it is one of the game's own. */
export function switchAt(path: string): SwitchName | undefined {
  const name = path.replace(/^rules\./, '');
  return isSwitch(name) ? name : undefined;
}

function keyTitle(key: string): string {
  if (isSwitch(key)) return SWITCH_TITLES[key].replace(/^(?!Free )./, (c) => c.toLowerCase());
  return KEY_TITLES[key] ?? key.replace(/(?<=[a-z])[A-Z]/g, (c) => ` ${c.toLowerCase()}`);
}

/** "jail fine", "Ann's cash" or "Boardwalk's price". `game` gives the names, as far as it has them. */
export function settingTitle(path: string, game?: unknown): string {
  const keys = splitPath(path);
  let field = new Field(game);
  let owner = '';
  const words = keys.flatMap((key, at) => {
    const { value } = field;
    field = Array.isArray(value) ? new Field(value[Number(key)]) : field.at(key);
    const isNumber = /^\d+$/.test(key);
    const list = keys[at - 1];
    if (NAMED_LISTS.includes(list)) {
      const name = field.at('name').value;
      const numbered = list === 'players' ? `player ${Number(key) + 1}` : `square ${key}`;
      owner = typeof name === 'string' ? name : isNumber ? numbered : key;
      return [];
    }
    if (!isNumber) return at < keys.length - 1 && LEADING_KEYS.includes(key) ? [] : keyTitle(key);
    if (keys[at - 2] === 'decks') return `card ${Number(key) + 1}`;
    if (list === 'dice') return `(die ${Number(key) + 1})`;
    return list === 'rent' && key !== '0' ? `at level ${key}` : [];
  });
  return [owner, words.join(' ')].filter(Boolean).join("'s ");
}

export function valueWords(value: unknown, path = ''): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (Array.isArray(value)) return value.map((each) => valueWords(each)).join(', ');
  return value === null ? 'none' : valueTitle(switchAt(path), valueText(value));
}

/** An old link may hold anything that could be typed, which is refused only when it is asked. */
export const splitAtEquals = (setting: string) =>
  setting.indexOf('=') > 0 ? splitSetting(setting) : ([setting, ''] as const);

/** "no auctions", or "jail fine set to 500". */
export function settingPhrase(setting: string, setup?: Setup): string {
  const houseRule = setup && houseRulesFor(setup).find((each) => each.setting === setting);
  const [path, text] = splitAtEquals(setting);
  const value = parseValue(text, path);
  const link = typeof value === 'boolean' ? '' : ' set to';
  return houseRule?.phrase ?? `${settingTitle(path, setup)}${link} ${valueWords(value, path)}`;
}
