// The coach, whose games are played in the page's workers.
import { hint, type Suggestion, warning } from '../../src/analysis/coach.js';
import { isChance, isForced } from '../../src/engine/decisions/legal.js';
import {
  type Action,
  type Decision,
  isOnLot,
  type Subject,
} from '../../src/engine/decisions/types.js';
import type { GameRecord } from '../../src/stepping/record.js';
import { describeProblem } from '../problem.js';
import { workerRunner } from '../workers.js';
import type { OpenGame } from './session.js';

/** In shares of a win. Some good trade is nearly always to be had, and a lesser one is left to the hint. */
const GREAT_TRADE = 0.12;
const UNWARNED_ROUNDS = 5;

/** Not the game's own seed, whose dice are the future. */
export const seedBeside = ({ seed }: GameRecord) => (seed === 0 ? 1 : seed - 1);

/** A house or a mortgage is a small step, and what they come to is judged when the player is done. */
const isWorthChecking = (action: Action) => !isOnLot(action);

async function findWarning(record: GameRecord, { kind }: Subject, intended: Action) {
  const better = await warning(workerRunner, record, intended, seedBeside(record));
  if (better === null || kind !== 'manage' || intended.type !== 'done') return better;
  const trades = better.actions.some(({ type }) => type === 'trade');
  return trades && (better.over?.gain.value ?? 0) < GREAT_TRADE ? null : better;
}

const warnings = new WeakMap<GameRecord, Map<string, Promise<Suggestion | null>>>();

/** It is worked out once, so it can be asked for ahead. A coach that fails has no warning, and holds nothing up. */
function warningAt(
  record: GameRecord,
  question: Subject,
  intended: Action,
): Promise<Suggestion | null> {
  const known = warnings.get(record) ?? new Map<string, Promise<Suggestion | null>>();
  const key = JSON.stringify(intended);
  const found = known.get(key) ?? findWarning(record, question, intended).catch(() => null);
  warnings.set(record, known.set(key, found));
  return found;
}

/** What the coach says of the open question. A warning holds back the `intended` action. */
export interface Advice extends Suggestion {
  readonly intended?: Action;
}

export class Coach {
  advice: Advice | null = null;
  /** What is being worked out. Once it is dropped, its answer is not wanted. */
  #thought: Promise<Advice | null> | null = null;
  /** By seat: one who has chosen to do nothing against advice is not warned of that again until this turn. */
  readonly #leftAloneUntil = new Map<number, number>();

  constructor(
    private readonly onChange: () => void,
    private readonly tell: (text: string) => void,
  ) {}

  get isThinking(): boolean {
    return this.#thought !== null;
  }

  readonly drop = (): void => {
    this.advice = this.#thought = null;
    this.onChange();
  };

  forget(): void {
    this.#leftAloneUntil.clear();
  }

  leaveAlone({ question, playback, names }: OpenGame): void {
    if (question)
      this.#leftAloneUntil.set(question.seat, playback.turn + UNWARNED_ROUNDS * names.length);
  }

  /** Checks the likeliest answer while the moves are being shown. */
  lookAhead({ record, question }: OpenGame): void {
    if ((question?.kind === 'manage' && !isForced(question)) || question?.kind === 'buy')
      void warningAt(record, question, { type: question.kind === 'buy' ? 'yes' : 'done' });
  }

  async hint({ record }: OpenGame): Promise<void> {
    if (this.isThinking) return;
    await this.#think(
      hint(workerRunner, record, seedBeside(record)).catch((error: unknown) => {
        this.tell(`The coach has no hint. ${describeProblem(error)}`);
        return null;
      }),
    );
  }

  /** Whether it has a warning for an answer. */
  async queries(
    { record, playback }: OpenGame,
    question: Decision,
    intended: Action,
  ): Promise<boolean> {
    const { kind, seat } = question;
    const isLeftAlone =
      kind === 'manage' &&
      intended.type === 'done' &&
      playback.turn < (this.#leftAloneUntil.get(seat) ?? 0);
    if (isChance(kind) || isForced(question) || isLeftAlone || !isWorthChecking(intended))
      return false;
    await this.#think(
      warningAt(record, question, intended).then((found) => found && { ...found, intended }),
    );
    return this.advice !== null;
  }

  async #think(thought: Promise<Advice | null>): Promise<void> {
    [this.advice, this.#thought] = [null, thought];
    this.onChange();
    const advice = await thought;
    if (this.#thought === thought) [this.advice, this.#thought] = [advice, null];
    this.onChange();
  }
}
