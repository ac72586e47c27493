import { Dealer } from '../engine/dealer.js';
import type { Strategy, StrategyFunc, StrategyMaker } from '../engine/strategy.js';
import { ENGINE, readEngine } from '../engine/version.js';
import { detached } from '../rules/detached.js';
import { Field } from '../rules/field.js';
import type { Setup } from '../rules/setup.js';
import { readStrategyRef, writeStrategyRef } from '../rules/strategy-ref.js';
import { buyer, DEFAULT_BEHAVIOUR } from './buyer.js';
import { cautious } from './cautious.js';
import type { Parameter, StrategyDefinition } from './definition.js';
import { demanding } from './demanding.js';
import { expert } from './expert/expert.js';
import { impulsive } from './impulsive.js';
import { master } from './master/master.js';
import { passive } from './passive.js';
import { planner } from './planner.js';
import { random } from './random.js';
import { Trader, trader } from './trader/trader.js';
import { plannerV1 } from './v1/planner.js';
import { traderV1 } from './v1/trader.js';

/** The built-in strategies. */
export const STRATEGIES: Readonly<Record<string, StrategyDefinition>> = {
  impulsive,
  demanding,
  cautious,
  random,
  buyer,
  passive,
  trader,
  expert,
  master,
  planner,
  'trader-v1': traderV1,
  'planner-v1': plannerV1,
};

/** What was built in to each earlier engine. It differs from today's in nothing else. */
const EARLIER: Readonly<Partial<Record<number, typeof STRATEGIES>>> = {
  1: {
    impulsive,
    demanding,
    cautious,
    random,
    buyer,
    passive,
    trader: traderV1,
    planner: plannerV1,
  },
};

/** The built-in strategies of an engine, by the names that they had there. */
export const builtInStrategies = (engine: number) => EARLIER[engine] ?? STRATEGIES;

/** A user's strategies by name: each a buying decision, a record of decisions, or a definition. */
export type OwnStrategies = Readonly<Record<string, StrategyFunc | Strategy | StrategyDefinition>>;

function checkStrategy(strategy: unknown, place: string): Strategy {
  const answers = Object(strategy) as Record<string, unknown>;
  for (const hook of HOOKS) {
    const answer = answers[hook];
    if (typeof answer !== 'function' && (answer !== undefined || hook === 'shouldBuy'))
      new Field(answer, `${place}.${hook}`).expected('a function');
  }
  return strategy as Strategy;
}

function asDefinition(own: OwnStrategies[string], name: string): StrategyDefinition {
  const place = `strategies.${name}`;
  if (typeof own === 'function') return { stateless: true, create: () => ({ shouldBuy: own }) };
  if (typeof (Object(own) as Partial<StrategyDefinition>).create !== 'function') {
    const strategy = checkStrategy(own, place);
    return { stateless: true, create: () => strategy };
  }
  const definition = own as StrategyDefinition;
  return { ...definition, create: (settings) => checkStrategy(definition.create(settings), place) };
}

/** Fills in `buyer`'s behaviour. Every result has one shape, which keeps the engine's calls fast. */
function complete(
  strategy: Strategy,
  bound: boolean,
): { [Hook in keyof Required<Strategy>]: Strategy[Hook] } {
  const own = <Hook extends keyof Strategy>(hook: Hook) =>
    (bound ? strategy[hook]?.bind(strategy) : strategy[hook]) as Strategy[Hook];
  return {
    shouldBuy: own('shouldBuy'),
    shouldRaiseToBuy: own('shouldRaiseToBuy'),
    bid: own('bid') ?? DEFAULT_BEHAVIOUR.bid,
    manage: own('manage') ?? DEFAULT_BEHAVIOUR.manage,
    manageAgain: own('manageAgain'),
    manageBetween: own('manageBetween'),
    wishFor: own('wishFor') ?? DEFAULT_BEHAVIOUR.wishFor,
    tradeForDebt: own('tradeForDebt'),
    decide: own('decide'),
    startGame: own('startGame'),
    endGame: own('endGame'),
    inJail: own('inJail') ?? DEFAULT_BEHAVIOUR.inJail,
    raiseMoney: own('raiseMoney'),
    acceptTrade: own('acceptTrade'),
    liftOnReceipt: own('liftOnReceipt'),
  };
}

export const HOOKS = Object.keys(complete(DEFAULT_BEHAVIOUR, false)) as (keyof Strategy)[];

function readSetting(parameter: Parameter, field: Field): number | string {
  if ('choices' in parameter) return field.oneOf('choice', parameter.choices);
  const { min, max, whole } = parameter;
  return whole ? field.integer(min, max) : field.number(min, max);
}

export interface ChosenStrategy {
  /** The name with the settings that are not the defaults: equal for strategies that play alike. */
  readonly key: string;
  readonly definition: StrategyDefinition;
  readonly settings: Readonly<Record<string, number | string>>;
  readonly make: StrategyMaker;
  /** Makes strategies that go on from where one of these is now; null if its memory is its own secret. */
  readonly copier: (strategy: Strategy) => StrategyMaker | null;
}

export function chooseStrategy(
  field: Field,
  owned: OwnStrategies = {},
  engine = ENGINE,
): ChosenStrategy {
  const spec = readStrategyRef(field);
  const builtIn = builtInStrategies(engine);
  const known = [...Object.keys(owned), ...Object.keys(builtIn)];
  if (Object.hasOwn(STRATEGIES, spec.name) && !known.includes(spec.name))
    field.fail(`this game is played by engine ${engine}, which has no ${spec.name}.`);
  const name = new Field(spec.name, field.place).oneOf('strategy', known);
  const own = Object.hasOwn(owned, name);
  const definition = own ? asDefinition(owned[name], name) : builtIn[name];
  const parameters = Object.entries(definition.parameters ?? {});
  const given = new Field(spec.settings, field.place);
  if (parameters.length === 0 && given.keys().length > 0) field.fail(`${name} has no parameters.`);
  given.onlyKeys(
    `${name} parameter`,
    parameters.map(([key]) => key),
  );
  const settings = Object.fromEntries(
    parameters.map(([key, parameter]) => [
      key,
      readSetting(parameter, given.at(key).or(parameter.default)),
    ]),
  );
  const changed = parameters
    .filter(([key, parameter]) => settings[key] !== parameter.default)
    .map(([key]): [string, string] => [key, String(settings[key])]);
  const create = () => {
    const strategy = definition.create(settings);
    // A trader answers every hook itself, and is made too often to be copied.
    return strategy instanceof Trader ? strategy : complete(strategy, own);
  };
  const shared = definition.stateless ? create() : null;
  const make = shared ? () => shared : create;
  return {
    key: writeStrategyRef({ name, settings: Object.fromEntries(changed) }),
    definition,
    settings,
    make,
    copier(strategy) {
      if (!(strategy instanceof Trader)) return shared && make;
      const memory = detached(strategy.memory);
      return () => Object.assign(create(), { memory: detached(memory) });
    },
  };
}

/** The strategy of the player at this place in the set-up's list. */
export function choosePlayerStrategy(
  setup: Setup,
  place: number,
  owned?: OwnStrategies,
): ChosenStrategy {
  const field = new Field(setup.players[place].strategy, `players.${place}.strategy`);
  return chooseStrategy(field, owned, readEngine(setup));
}

export const chooseStrategies = (setup: Setup, owned?: OwnStrategies) =>
  setup.players.map((_, place) => choosePlayerStrategy(setup, place, owned));

/** A dealer of a set-up, with each player's strategy seated. */
export function makeDealer(setup: Setup, owned?: OwnStrategies): Dealer {
  return new Dealer(
    setup,
    chooseStrategies(setup, owned).map(({ make }) => make),
  );
}
