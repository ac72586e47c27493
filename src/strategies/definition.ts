import type { Strategy } from '../engine/strategy.js';
import { LIMITS } from '../rules/limits.js';

export interface NumberParameter {
  readonly help: string;
  readonly default: number;
  readonly min: number;
  readonly max: number;
  /** Whether it takes whole numbers only. */
  readonly whole?: boolean;
  /** The values worth trying when it is tuned. */
  readonly search?: { readonly from: number; readonly to: number; readonly step: number };
}

export interface ChoiceParameter {
  readonly help: string;
  readonly default: string;
  readonly choices: readonly string[];
}

export type Parameter = NumberParameter | ChoiceParameter;
export type Parameters = Readonly<Record<string, Parameter>>;
export type Settings<Declared extends Parameters = Parameters> = {
  readonly [Name in keyof Declared]: Declared[Name]['default'];
};

/** A strategy with declared parameters, or with a memory that must start afresh in each game. */
export interface StrategyDefinition<Declared extends Parameters = Parameters> {
  readonly help?: string;
  readonly parameters?: Declared;
  /** Set where the strategy remembers nothing, so that one can serve every game. */
  readonly stateless?: boolean;
  create(settings: Settings<Declared>): Strategy;
}

export function defineStrategy<Declared extends Parameters>(
  definition: StrategyDefinition<Declared>,
) {
  return definition;
}

export function amountParameter(
  value: number,
  searchTo: number,
  step: number,
  help: string,
): NumberParameter {
  return {
    help,
    default: value,
    min: 0,
    max: LIMITS.amount,
    whole: true,
    search: { from: 0, to: searchTo, step },
  };
}

export function defaultSettings<Declared extends Parameters>(
  parameters: Declared,
): Settings<Declared> {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, parameter]) => [name, parameter.default]),
  ) as Settings<Declared>;
}
