import { quote } from './errors.js';
import { type Field, isRecord } from './field.js';

/** A strategy's name and settings as written. The registry checks them against what it declares. */
export interface StrategySpec {
  readonly name: string;
  readonly settings: Readonly<Record<string, string>>;
}

function parse(field: Field): StrategySpec {
  const text = field.text();
  const colon = text.indexOf(':');
  if (colon < 0) return { name: text, settings: {} };
  const name = text.slice(0, colon).trim();
  const settings = new Map<string, string>();
  for (const part of text.slice(colon + 1).split(',')) {
    const [key, ...values] = part.split('=').map((word) => word.trim());
    if (key === '' || values.length !== 1 || values[0] === '') {
      field.fail(`cannot read ${quote(part)}: write a strategy like buyer:reserve=300,jail=stay.`);
    }
    if (settings.has(key)) field.fail(`${quote(key)} is set twice.`);
    settings.set(key, values[0]);
  }
  return { name, settings: Object.fromEntries(settings) };
}

export function readStrategyRef(field: Field): StrategySpec {
  if (typeof field.value === 'string') return parse(field);
  if (typeof field.value === 'function') {
    field.fail(
      'a game holds no code: name the function in the strategies option, and use that name here.',
    );
  }
  if (!isRecord(field.value)) field.expected("a strategy's name");
  const settings = field
    .keys()
    .filter((key) => key !== 'name')
    .map((key): [string, string] => {
      const setting = field.at(key);
      return [key, typeof setting.value === 'boolean' ? String(setting.value) : setting.text()];
    });
  return { name: field.at('name').text(), settings: Object.fromEntries(settings) };
}

export function writeStrategyRef({ name, settings }: StrategySpec): string {
  const parts = Object.entries(settings).map(([key, value]) => `${key}=${value}`);
  return parts.length === 0 ? name : `${name}:${parts.join(',')}`;
}
