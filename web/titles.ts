// What the page calls presets, switches and strategies.
import { grouped } from '../src/rules/errors.js';
import { type PresetName, PRESETS } from '../src/rules/presets.js';
import type { Setup } from '../src/rules/setup.js';
import { SWITCH_NAMES, type SwitchName } from '../src/rules/switches.js';

/** The most played first. */
export const PRESET_TITLES: Record<PresetName, string> = {
  classic: 'Classic, by the rule book',
  'house-rules': 'Classic, with family rules',
  short: 'Short game',
  speed: 'Speed die',
  simple: 'Simple game, 20 streets',
  'simple-five': 'Simple game, 5 streets',
  'real-estate': 'Real Estate',
  'business-house': 'Business House',
};

export const SWITCH_TITLES: Record<SwitchName, string> = {
  startCash: 'Starting cash',
  startSquare: 'Starting square',
  dealtDeeds: 'Deeds dealt at the start',
  salary: 'Pay for passing Go',
  goBonus: 'Bonus for landing on Go',
  turnIncome: 'Pay for every turn',
  snakeEyesBonus: 'Bonus for two ones',
  pot: 'Free Parking money',
  bank: 'Money in the bank',
  incomeTaxPercent: 'Income tax as a percentage',
  luxuryTax: 'Luxury tax',
  dice: 'Dice',
  speedDie: 'Speed die',
  doublesAgain: 'Another throw for doubles',
  doublesToJail: 'Doubles that send you to jail',
  jailFine: 'Jail fine',
  jailThrows: 'Tries to throw out of jail',
  fineAtLastThrow: 'Fine after the last try',
  rentInJail: 'Rent while in jail',
  mustBuy: 'Having to buy',
  firstLapBuying: 'Buying on the first lap',
  auctions: 'Auctions',
  trading: 'Trades',
  debtTrading: 'Trades to pay a debt',
  cardTrading: 'Trades of jail cards',
  manageBetween: 'Building between turns',
  groupRent: 'Rent for a whole colour',
  building: 'Building',
  evenBuilding: 'Even building',
  housesBeforeHotel: 'Houses before a hotel',
  houses: 'Houses in the box',
  hotels: 'Hotels in the box',
  mortgages: 'Mortgages',
  mortgageInterest: 'Mortgage interest',
  mortgageBuilt: 'Mortgages with buildings',
  cardDraw: 'Drawing cards',
  shortfall: 'If you cannot pay',
  outAt: 'Out of the game',
  endAt: 'End of the game',
  rankBy: 'Who is richest',
  goalWorth: 'Fortune that wins',
  order: 'Turn order',
  maxRounds: 'Most rounds',
  maxTurns: 'Most turns',
  onLimit: 'When time is up',
};

const CHOICE_TITLES: Partial<Record<SwitchName, Partial<Record<string, string>>>> = {
  speedDie: { 'after-lap': 'after a lap' },
  building: { groups: 'on whole colours', 'on-landing': 'on landing', none: 'never' },
  cardDraw: { cycle: 'in order', replace: 'shuffled each time' },
  shortfall: { bankrupt: 'go bankrupt', overdraw: 'go below zero', forgive: 'pay what you have' },
  outAt: { never: 'only if bankrupt', 'below-zero': 'below zero', zero: 'at zero' },
  endAt: {
    'last-player': 'one player left',
    'first-out': 'first player out',
    'second-out': 'second player out',
  },
  rankBy: { worth: 'by all they own', cash: 'by cash' },
  order: { random: 'shuffled', fixed: 'as listed', rotate: 'each starts in turn' },
  onLimit: { draw: 'a draw', cash: 'most cash wins', worth: 'richest wins' },
};

const STRATEGY_TITLES: Partial<Record<string, string>> = {
  impulsive: 'Impulsive: buys all',
  demanding: 'Demanding: high rents',
  cautious: 'Cautious: keeps cash',
  random: 'Random: by chance',
  buyer: 'Buyer: buys and builds',
  passive: 'Passive: never buys',
  trader: 'Trader: plays well',
  expert: 'Expert: plays to win',
  master: 'Master: the strongest',
  planner: 'Planner: a slower expert',
  'trader-v1': 'The earlier trader',
  'planner-v1': 'The earlier planner',
};

export const strategyTitle = (name: string) => STRATEGY_TITLES[name] ?? name;

const PLAIN_VALUES: Partial<Record<string, string>> = { true: 'yes', false: 'no', null: 'none' };

/** A switch's value, or the text of one. */
export function valueTitle(name: SwitchName | undefined, value: unknown): string {
  const text = String(value);
  if (/^-?\d+$/.test(text)) return grouped(Number(text));
  const choice = name && CHOICE_TITLES[name]?.[text];
  return choice ?? PLAIN_VALUES[text] ?? text.replaceAll(',', ' and ');
}

export const settingTitle = (name: SwitchName, value: unknown) =>
  `${SWITCH_TITLES[name]}: ${valueTitle(name, value)}`;

/** The switches in which a set-up departs from its preset. */
export const changedSwitches = ({ rules, preset }: Setup) =>
  SWITCH_NAMES.filter((name) => String(rules[name]) !== String(PRESETS[preset].rules[name]));

export function gameTitle(setup: Setup): string {
  const { preset, board, boardName, rules } = setup;
  return [
    PRESET_TITLES[preset],
    ...(boardName === PRESETS[preset].board ? [] : [board.name]),
    ...changedSwitches(setup).map((name) => settingTitle(name, rules[name])),
  ].join(' · ');
}
