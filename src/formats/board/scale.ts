import { type Board, isDeed } from '../../rules/board.js';
import { ATLANTIC_CITY } from '../../rules/boards/atlantic-city.js';
import { EFFECT_NAMES, EFFECTS } from '../../rules/effects.js';
import { grouped } from '../../rules/errors.js';
import { Field } from '../../rules/field.js';
import { LIMITS } from '../../rules/limits.js';
import { readPreset, PRESETS } from '../../rules/presets.js';
import { type Rules, type Switch, SWITCH_NAMES, SWITCHES } from '../../rules/switches.js';
import type { Remarks } from './grid.js';

/** Prices within this factor of the classic board's are on its scale. */
const SAME_SCALE = 2.5;

const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;
const listPrices = ({ squares }: Board) => squares.filter(isDeed).map(({ price }) => price);

/** How many times the classic board's these prices are: 1, a power of ten if one is near, or one figure. */
export function priceScale(prices: readonly number[]): number {
  const ratio = mean(prices) / mean(listPrices(ATLANTIC_CITY));
  if (!(ratio > 0) || (ratio < SAME_SCALE && ratio > 1 / SAME_SCALE)) return 1;
  const power = 10 ** Math.round(Math.log10(ratio));
  return ratio / power < 1.6 && power / ratio < 1.6 ? power : Number(ratio.toPrecision(1));
}

export const scaleOfBoard = (board: Board) => priceScale(listPrices(board));

export function scaled(amount: number, scale: number): number {
  return (
    Math.sign(amount) * Math.min(LIMITS.amount, Math.max(1, Math.round(Math.abs(amount) * scale)))
  );
}

const MONEY_EFFECTS: string[] = EFFECT_NAMES.filter((name) => {
  const { shape } = EFFECTS[name];
  return shape.type === 'amounts' || (shape.type === 'integer' && shape.max === LIMITS.amount);
});

/** An effect, or a card or square with a list of them, with each sum of money changed. */
export function withMoney<Holder extends object>(
  holder: Holder,
  change: (amount: number) => number,
): Holder {
  const money = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(money) : typeof value === 'number' ? change(value) : value;
  const entries = Object.entries(holder).map(([key, value]: [string, unknown]) => [
    key,
    key === 'do' && Array.isArray(value)
      ? value.map((effect: object) => withMoney(effect, change))
      : MONEY_EFFECTS.includes(key)
        ? money(value)
        : value,
  ]);
  return Object.fromEntries(entries) as Holder;
}

/** A switch is money if it may be as large as any amount. */
const MONEY_SWITCHES = SWITCH_NAMES.filter((name) => {
  const described: Switch = SWITCHES[name];
  return described.type === 'integer' && described.max === LIMITS.amount;
});

/** The money switches that a game on this board leaves open, brought to the board's scale. */
export function rulesToScale(
  game: { preset?: unknown; rules?: unknown },
  board: Board,
  remarks: Remarks,
): Partial<Rules> {
  const scale = scaleOfBoard(board);
  const file = new Field({ preset: game.preset, rules: game.rules, board });
  const { rules } = PRESETS[readPreset(file)];
  const open =
    scale === 1
      ? []
      : MONEY_SWITCHES.filter(
          (name) => rules[name] && file.at('rules').at(name).value === undefined,
        );
  const entries = open.map((name) => [name, scaled(Number(rules[name]), scale)] as const);
  if (entries.length > 0) {
    remarks.assume(
      `Prices are about ${scale < 1 ? scale : grouped(scale)} times the classic board's, so it is played with ${entries.map(([name, value]) => `${name}=${value}`).join(', ')}.`,
    );
  }
  return Object.fromEntries(entries);
}
