import { ADVISE } from '../../src/commands/advise/command.js';
import { BALANCE } from '../../src/commands/balance/command.js';
import type { Declaration } from '../../src/commands/command.js';
import { COMPARE } from '../../src/commands/compare/command.js';
import { EXACT } from '../../src/commands/exact/command.js';
import { SEARCH } from '../../src/commands/search/command.js';
import { TUNE } from '../../src/commands/tune/command.js';
import type { Field } from '../../src/rules/field.js';
import { LIMITS } from '../../src/rules/limits.js';
import { type Checked, type Options, optionsWhere, readOptions } from '../../src/rules/option.js';
import { RUN_OPTIONS } from '../../src/run/options.js';

const ADVICE = {
  best: 'What should I do?',
  trade: 'Is this trade fair?',
  bid: 'What is this deed worth at auction?',
  buy: 'Should I buy this deed?',
  jail: 'Should I pay, or stay in jail?',
  build: 'Where should I build?',
};

export const KINDS = {
  ...ADVICE,
  compare: 'What does a change do?',
  search: 'Which settings are best?',
  exact: 'Where do players land, exactly?',
  balance: 'Is this board balanced?',
  tune: 'How can this board be balanced?',
};
export type QuestionKind = keyof typeof KINDS;

export const isAdvice = (kind: QuestionKind) => kind in ADVICE;

type InLinks<Declared extends Options> = {
  [
    Name in keyof Declared as Declared[Name] extends { inLinks: true } ? Name : never
  ]: Declared[Name];
};

/** Of a form's values, the options that a command has the page keep in links. */
export function linkedOptions<Declared extends Declaration>({ options }: Declared, form: unknown) {
  const linked = optionsWhere(options, ({ inLinks }) => inLinks);
  return readOptions(linked, form ?? {}, 'question.') as Checked<InLinks<Declared['options']>>;
}

/** The form of the Ask view, from a link or with its defaults. Each kind of question uses some of it. */
export function readAskForm(field: Field) {
  const text = (key: string) =>
    field.at(key).or('').value === '' ? '' : String(field.at(key).value);
  const seat = (key: string) =>
    field.at(key).given ? field.at(key).integer(0, LIMITS.players.max) : null;
  return {
    kind: field
      .at('kind')
      .or('compare')
      .oneOf('question', Object.keys(KINDS) as QuestionKind[]),
    /** Whether it has been put, as against being filled in. */
    asked: field.at('asked').or(false).boolean(),
    /** Whether it is about the turn being watched, as against the set-up. */
    ofReplay: field.at('ofReplay').or(false).boolean(),
    /** That turn, which stays as the replay moves on; null for the one on show. */
    turn: field.at('turn').given ? field.at('turn').integer(0, Infinity) : null,
    /** Which of that turn's decisions, from 1; null for the position after it. */
    decision: field.at('decision').given ? field.at('decision').integer(1, LIMITS.events) : null,
    /** Whether trades are allowed from that turn on, in a game that was played without. */
    withTrades: field.at('withTrades').or(false).boolean(),
    games: field.at('games').given ? RUN_OPTIONS.games.read(field.at('games')) : null,
    squares: field
      .at('squares')
      .list('squares')
      .map((square) => square.integer(0, LIMITS.squares.max)),
    cash: field.at('cash').or(0).balance(),
    /** Who pays that cash; null where its sign says, as from whoever offers the trade. */
    payer: seat('payer'),
    /** Who offers a trade; null for the player on turn. */
    proposer: seat('proposer'),
    /** Who is advised on anything but a trade; null for the player on turn. */
    advised: seat('advised'),
    partner: field.at('partner').or(1).integer(0, LIMITS.players.max),
    vs: text('vs'),
    ...linkedOptions(COMPARE, field.value),
    vary: text('vary'),
    ...linkedOptions(SEARCH, field.value),
    ...linkedOptions(EXACT, field.value),
    ...linkedOptions(ADVISE, field.value),
    ...linkedOptions(BALANCE, field.value),
    tune: linkedOptions(TUNE, field.at('tune').value),
    /** 0 asks for the long run alone. */
    turns: field.at('turns').or(0).integer(0, LIMITS.turns),
    /** Whether those turns are counted from a prisoner's cell. */
    inJail: field.at('inJail').or(false).boolean(),
  };
}

export type AskForm = ReturnType<typeof readAskForm>;

/** Another kind of question, without what was tapped or counted for the last. */
export function turnedTo(question: AskForm, kind: QuestionKind): AskForm {
  return {
    ...question,
    kind,
    asked: false,
    decision: null,
    withTrades: false,
    squares: [],
    games: null,
    cash: 0,
    payer: null,
    proposer: question.advised,
  };
}

/** A question about the set-up. A replay seats the players in another order, so its choice of one is dropped. */
export function aboutSetup(question: AskForm, kind = question.kind): AskForm {
  const advised = question.ofReplay ? null : question.advised;
  return turnedTo({ ...question, ofReplay: false, advised }, kind);
}

/** A question about a turn of the replay, for the player in this seat. */
export function aboutReplay(
  question: AskForm,
  kind: QuestionKind,
  turn: number,
  advised: number | null,
): AskForm {
  return turnedTo({ ...question, ofReplay: true, turn, advised }, kind);
}
