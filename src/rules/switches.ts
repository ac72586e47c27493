import type { Field } from './field.js';
import { LIMITS } from './limits.js';

interface Described<Value> {
  /** The value in the classic game. A preset names only what differs. */
  readonly default: Value;
  readonly help: string;
}

type SwitchType =
  | {
      readonly type: 'integer';
      readonly min: number;
      readonly max: number;
      readonly nullable: boolean;
    }
  | { readonly type: 'boolean' }
  | { readonly type: 'choice'; readonly choices: readonly string[] }
  | { readonly type: 'dice' }
  | { readonly type: 'square' };

export type Switch<Value = unknown> = Described<Value> & SwitchType;

const integer = (value: number, min: number, max: number, help: string): Switch<number> => ({
  type: 'integer',
  min,
  max,
  nullable: false,
  default: value,
  help,
});
const optional = (
  value: number | null,
  min: number,
  max: number,
  help: string,
): Switch<number | null> => ({ type: 'integer', min, max, nullable: true, default: value, help });
const amount = (value: number, help: string) => integer(value, 0, LIMITS.amount, help);
const flag = (value: boolean, help: string): Switch<boolean> => ({
  type: 'boolean',
  default: value,
  help,
});
const choice = <const Choice extends string>(
  choices: readonly Choice[],
  help: string,
): Switch<Choice> => ({ type: 'choice', choices, default: choices[0], help });
const dice = (faces: number[], help: string): Switch<readonly number[]> => ({
  type: 'dice',
  default: faces,
  help,
});
const square = (value: number, help: string): Switch<number> => ({
  type: 'square',
  default: value,
  help,
});

/** Every switch. The `Rules` type, the checks, `rentier list` and the page's form come from here. */
export const SWITCHES = {
  startCash: amount(1500, 'Cash that each player starts with'),
  startSquare: square(0, 'Square that players start on; negative counts from the end'),
  dealtDeeds: integer(
    0,
    0,
    LIMITS.squares.max,
    'Deeds dealt free to each player, where nobody starts with any',
  ),
  salary: amount(200, 'Paid each time that the first square is reached or passed going forward'),
  goBonus: amount(0, 'Paid on top for ending a move on the first square'),
  turnIncome: amount(0, 'Paid at the end of each turn survived'),
  snakeEyesBonus: amount(0, 'Paid for a throw of two ones, before moving'),
  pot: optional(
    null,
    0,
    LIMITS.amount,
    'Starting value of the Free Parking pot, which taxes and fines feed',
  ),
  bank: optional(null, 0, LIMITS.amount, 'Starting balance of the bank, if it is counted'),
  incomeTaxPercent: optional(
    null,
    0,
    100,
    'The first tax square takes this percentage of worth, if that is less than its amount',
  ),
  luxuryTax: optional(
    null,
    0,
    LIMITS.amount,
    'Amount of the last of several tax squares, in place of its own',
  ),
  dice: dice([6, 6], 'Faces of each die'),
  speedDie: choice(
    ['never', 'after-lap', 'always'],
    'A third die joins each throw: never, once a player has been round the board, or from the start',
  ),
  doublesAgain: flag(true, 'Doubles give another throw'),
  doublesToJail: integer(3, 0, 100, 'This many doubles in one turn jail the player; 0 for never'),
  jailFine: amount(50, 'Fine for leaving jail'),
  jailThrows: integer(3, 1, 100, 'Failed throws after which a player must leave jail'),
  fineAtLastThrow: flag(true, 'The forced exit from jail costs the fine'),
  rentInJail: flag(true, 'A jailed owner collects rent'),
  mustBuy: flag(false, 'A player with the cash has to buy, and to upgrade on landing'),
  firstLapBuying: flag(true, 'A player may buy and bid before they have been round the board'),
  auctions: flag(true, 'A deed that is not bought is auctioned'),
  trading: flag(true, 'Players may trade with each other'),
  debtTrading: flag(true, 'With trading, a player may sell deeds to others to settle a debt'),
  cardTrading: flag(true, 'With trading, jail-free cards may be traded too'),
  manageBetween: flag(
    false,
    "Players may manage before each other's turns, and scarce buildings are auctioned",
  ),
  groupRent: integer(
    2,
    0,
    1000,
    'Multiplier on the rent of a bare lot whose owner has the whole group',
  ),
  building: choice(
    ['groups', 'on-landing', 'none'],
    "Build on whole groups, on landing on one's own street, or never",
  ),
  evenBuilding: flag(true, 'A group is built and sold evenly'),
  housesBeforeHotel: optional(
    null,
    0,
    LIMITS.levels,
    "The most houses before a hotel, if fewer than the board's",
  ),
  houses: optional(32, 0, 1e6, "The bank's stock of houses, if it is limited"),
  hotels: optional(12, 0, 1e6, "The bank's stock of hotels, if it is limited"),
  mortgages: flag(true, 'Deeds may be mortgaged'),
  mortgageInterest: integer(
    10,
    0,
    1000,
    'Interest as a percentage of the loan, rounded up for each deed',
  ),
  mortgageBuilt: flag(false, 'Lots are mortgaged with their buildings, which are never sold'),
  cardDraw: choice(
    ['cycle', 'replace'],
    'A drawn card goes under its deck, or each draw is from the whole deck',
  ),
  shortfall: choice(
    ['bankrupt', 'overdraw', 'forgive'],
    'Who cannot pay goes bankrupt, goes below zero, or pays what there is',
  ),
  outAt: choice(['never', 'below-zero', 'zero'], 'Cash after a debt that puts a player out'),
  endAt: choice(
    ['last-player', 'first-out', 'second-out'],
    'The last player in wins, or the richest once one player is out, or once two are',
  ),
  rankBy: choice(['worth', 'cash'], 'What decides a game that endAt ends early'),
  goalWorth: optional(
    null,
    0,
    LIMITS.amount,
    'The worth with which a player wins at the end of their turn',
  ),
  order: choice(
    ['random', 'fixed', 'rotate'],
    'Turn order: shuffled, as listed, or started by each player in turn',
  ),
  maxRounds: optional(1000, 1, LIMITS.turns, 'Rounds after which the game stops'),
  maxTurns: optional(
    null,
    1,
    LIMITS.turns,
    'Turns, of all players together, after which the game stops',
  ),
  onLimit: choice(
    ['draw', 'cash', 'worth'],
    'At a limit: a draw, or a win for the most cash or worth',
  ),
};

export type SwitchName = keyof typeof SWITCHES;
export type Rules = { readonly [Name in SwitchName]: (typeof SWITCHES)[Name]['default'] };

export const SWITCH_NAMES = Object.keys(SWITCHES) as SwitchName[];

export const CLASSIC_RULES = Object.fromEntries(
  SWITCH_NAMES.map((name) => [name, SWITCHES[name].default]),
) as Rules;

function readDice(field: Field): number[] {
  const each = field.numeric ? [field] : field.list('dice', LIMITS.dice.min, LIMITS.dice.max);
  return each.map((die) => die.integer(LIMITS.faces.min, LIMITS.faces.max));
}

function readSwitch(kind: SwitchType, field: Field, readSquare: (field: Field) => number): unknown {
  switch (kind.type) {
    case 'integer':
      if (!kind.nullable) return field.integer(kind.min, kind.max);
      if (field.value === null) return null;
      return field.numeric
        ? field.integer(kind.min, kind.max)
        : field.expected('a whole number, or null for none');
    case 'boolean':
      return field.boolean();
    case 'choice':
      return field.oneOf('choice', kind.choices);
    case 'dice':
      return readDice(field);
    case 'square':
      return readSquare(field);
  }
}

/** The switches that a player may have for themselves. */
export const OWN_SWITCHES = ['salary', 'goBonus', 'turnIncome', 'dice', 'jailFine'] as const;
export type OwnRules = Pick<Rules, (typeof OWN_SWITCHES)[number]>;

export function readOwnRules(field: Field): Partial<OwnRules> {
  const shared = SWITCH_NAMES.find(
    (name) => field.keys().includes(name) && !OWN_SWITCHES.some((own) => own === name),
  );
  if (shared) {
    const cash = shared === 'startCash' ? ' For their starting cash, give the player cash.' : '';
    field
      .at(shared)
      .fail(
        `this switch is the same for everyone. A player may have their own ${OWN_SWITCHES.join(', ')}.${cash}`,
      );
  }
  field.onlyKeys('switch', OWN_SWITCHES);
  const given = OWN_SWITCHES.filter((name) => field.at(name).given);
  return Object.fromEntries(
    given.map((name) => [name, readSwitch(SWITCHES[name], field.at(name), () => 0)]),
  );
}

/** The rules that hold for one player. */
export function rulesFor(
  { salary, goBonus, turnIncome, dice, jailFine }: Rules,
  own?: Partial<OwnRules>,
): OwnRules {
  return { salary, goBonus, turnIncome, dice, jailFine, ...own };
}

/** Whether it matters who has been round the board. */
export const countsLaps = ({ firstLapBuying, speedDie }: Rules) =>
  !firstLapBuying || speedDie === 'after-lap';

/** The preset's rules with the user's switches on top. */
export function readRules(
  field: Field,
  preset: Rules,
  readSquare: (field: Field) => number,
): Rules {
  field.onlyKeys('switch', SWITCH_NAMES);
  const rules = Object.fromEntries(
    SWITCH_NAMES.map((name) => {
      const given = field.at(name);
      const chosen = given.value === undefined ? given.or(preset[name]) : given;
      return [name, readSwitch(SWITCHES[name], chosen, readSquare)];
    }),
  ) as Rules;
  if (rules.maxRounds === null && rules.maxTurns === null) {
    field.fail('a game needs a limit: give maxRounds or maxTurns a number.');
  }
  return rules;
}
