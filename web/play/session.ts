// The game under way. It outlives the screen, and is changed only through these methods.
import type { Suggestion } from '../../src/analysis/coach.js';
import { isChance } from '../../src/engine/decisions/legal.js';
import type { Action } from '../../src/engine/decisions/types.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { readSeed } from '../../src/rules/seed.js';
import { readSetup, type Setup } from '../../src/rules/setup.js';
import type { GameRecord } from '../../src/stepping/record.js';
import { gameName } from '../../src/views/verdicts.js';
import { decimal } from '../../src/views/wording.js';
import { download } from '../download.js';
import { problemOf } from '../problem.js';
import { Observable } from '../store/observable.js';
import type { Page } from '../store/page.js';
import { recall } from '../store/storage.js';
import { Helper } from '../workers.js';
import { hintAt, isWorthChecking, warningAt } from './coach.js';
import type { Move, Opened, Sale, Wishes } from './jobs.js';
import * as storage from './kept.js';
import { recordIn } from './loading.js';
import type { Offer } from './manners.js';
import { Playback } from './playback.js';
import type { Question } from './question.js';

const SLOWNESS = { steady: 1, quick: 0.4, instant: 0 };
export const QUIET_ROUNDS = 10;
const UNWARNED_ROUNDS = 5;
const NOT_KEPT =
  'This browser is not keeping your game: its storage is full or switched off. Play on, and save the game as a file before you leave.';

export interface Game extends Opened {
  readonly setup: Setup;
  readonly playback: Playback;
  /** By seat. */
  readonly names: readonly string[];
}

/** What the coach says of the open question. A warning holds back the `intended` action. */
export interface Advice extends Suggestion {
  readonly intended?: Action;
}

type Progress = Partial<Omit<storage.Kept, 'record'>>;

export class Session extends Observable {
  game: Game | null = null;
  settings = storage.recallSettings();
  earlier = storage.recallEarlier();
  screen: 'seats' | 'table' | 'review' = 'seats';
  /** What is being waited for. Meanwhile no other move is taken. */
  busy: 'game' | 'coach' | null = null;
  advice: Advice | 'thinking' | null = null;
  /** By seat: an offer that is to be made at the next chance. */
  readonly counters = new Map<number, Offer>();
  isKept = true;
  /** Set until the game that the browser kept is on the table. */
  isOpening = true;
  #quietUntil: readonly number[] = [];
  /** By seat: one who has chosen to do nothing against advice is not warned of that again until this turn. */
  readonly #leftAloneUntil = new Map<number, number>();
  /** A worker of its own, so that a move never waits behind other work. */
  readonly #worker = new Helper();

  constructor(private readonly tell: Page['tell']) {
    super();
    void this.#reopen();
    addEventListener('storage', ({ key }) => {
      // Another tab has moved, and this one follows, so that neither writes over the other.
      if (key === storage.GAME_KEY) void this.#reopen();
    });
  }

  /** The open question, once all that led to it has been shown. */
  get question(): Question | null {
    return this.game && this.#isShown ? this.game.question : null;
  }

  get ending(): Game['ending'] {
    return this.game && this.#isShown ? this.game.ending : null;
  }

  get #isShown(): boolean {
    const playback = this.game?.playback;
    return playback?.isRunning === false && playback.shown === playback.events.length;
  }

  get #wishes(): Wishes {
    const { stops } = this.settings;
    return { stops, waiting: [...this.counters.keys()], quietUntil: this.#quietUntil };
  }

  readonly set = (change: Partial<storage.Settings>): boolean => {
    this.settings = { ...this.settings, ...change };
    storage.rememberSettings(this.settings);
    if (!this.settings.coach) this.advice = null;
    this.changed();
    return true;
  };

  readonly show = (screen: Session['screen']): void => {
    this.screen = screen;
    this.changed();
    scrollTo(0, 0);
  };

  readonly start = (seats: { game: GameFile; control: number[]; realDice: boolean }) =>
    this.#attempt('This game cannot be started.', async () => {
      const wishes = { ...this.#wishes, waiting: [], quietUntil: [] };
      const seed = readSeed(undefined);
      this.#replace(await this.#worker.ask('deal', { ...seats, seed, wishes }), { shown: 0 });
    });

  readonly load = (file: File) =>
    this.#attempt('This file cannot be opened.', async () =>
      this.#replace(await this.#open(await recordIn(file))),
    );

  readonly goBackTo = (earlier: storage.Earlier) =>
    this.#attempt('That game cannot be opened.', async () => {
      const opened = await this.#open(earlier.kept.record);
      this.earlier = this.earlier.filter((each) => each !== earlier);
      this.#replace(opened, earlier.kept);
    });

  /** A moment of the review, to be played on with fresh dice. */
  readonly playFrom = (place: number) =>
    this.#attempt('That moment cannot be opened.', async () =>
      this.#replace(await this.#before(place, readSeed(undefined))),
    );

  readonly takeBack = () =>
    this.#attempt('That move cannot be taken back.', async () => {
      const place = this.game?.lastMove ?? null;
      if (place === null) return;
      this.#takeUp(await this.#before(place), { quietUntil: this.#quietUntil });
      this.#keep();
    });

  /** A person's answer, which the coach may query first. */
  readonly answer = (action: Action) =>
    this.#attempt('', async () => {
      const { game, question } = this;
      if (!game || !question) return;
      const isLeftAlone =
        question.kind === 'manage' &&
        action.type === 'done' &&
        game.playback.turn < (this.#leftAloneUntil.get(question.seat) ?? 0);
      if (
        this.settings.coach &&
        !isChance(question.kind) &&
        isWorthChecking(action) &&
        !isLeftAlone
      ) {
        this.busy = 'coach';
        this.changed();
        const warning = await warningAt(game.record, question, action);
        if (this.game !== game) return;
        if (warning) {
          this.advice = { ...warning, intended: action };
          return;
        }
      }
      await this.#move({ actions: [action] });
    });

  readonly follow = ({ actions }: Advice) =>
    this.#attempt('', () =>
      this.#move({ actions: actions.length > 0 ? actions : [{ type: 'done' }] }),
    );

  readonly sell = (sale: Sale) => this.#attempt('', () => this.#move({ sale }));

  readonly insist = ({ intended }: Advice) =>
    this.#attempt('', async () => {
      const { question } = this;
      if (!intended || !question) return;
      if (intended.type === 'done')
        this.#leftAloneUntil.set(question.seat, this.#turnIn(UNWARNED_ROUNDS));
      await this.#move({ actions: [intended] });
    });

  readonly dropAdvice = (): void => {
    this.advice = null;
    this.changed();
  };

  readonly askHint = async (): Promise<void> => {
    const { game } = this;
    if (!game || this.advice === 'thinking') return;
    this.advice = 'thinking';
    this.changed();
    const hint = await hintAt(game.record).catch((error: unknown) => {
      this.tell(`The coach has no hint. ${problemOf(error)}`);
      return null;
    });
    if (this.game === game && (this.advice as Session['advice']) === 'thinking') this.advice = hint;
    this.changed();
  };

  /** Refuses the offer that is open, with a wish: to counter it, or to hear no more for a while. */
  readonly refuse = (wish: 'counter' | 'quiet') =>
    this.#attempt('', async () => {
      const { game, question } = this;
      if (!game || !question?.trade) return;
      const until = this.#turnIn(QUIET_ROUNDS);
      if (wish === 'counter')
        this.counters.set(question.seat, { type: 'trade', ...question.trade });
      else
        this.#quietUntil = game.names.map((_, seat) =>
          seat === question.seat ? until : (this.#quietUntil.at(seat) ?? 0),
        );
      await this.#move({ actions: [{ type: 'no' }] });
    });

  readonly isLegal = async (action: Action): Promise<boolean> =>
    this.game !== null &&
    this.#worker.ask('isLegal', { record: this.game.record, wishes: this.#wishes, action });

  /** Shows a throw that the engine has made already, since there was nothing to decide before it. */
  readonly throwDice = (): void => {
    if (!this.game) return;
    this.game.playback.thrownIn = this.game.playback.turn;
    this.#keep();
    this.#run();
  };

  readonly hurry = (): void => this.game?.playback.run(0);

  readonly save = (): void => {
    if (this.game) download('rentier-game.json', `${JSON.stringify(this.game.record)}\n`);
  };

  readonly saveTranscript = () =>
    this.#attempt('This game cannot be saved so.', async () => {
      const { transcriptOf } = await import('../../src/transcript/write.js');
      if (this.game) download('rentier-game.txt', transcriptOf(this.game.record));
    });

  async #attempt(failure: string, work: () => Promise<void>): Promise<void> {
    if (this.busy) return;
    this.busy = 'game';
    this.changed();
    try {
      await work();
    } catch (error) {
      this.tell(`${failure} ${problemOf(error)}`.trim());
    }
    this.busy = null;
    this.changed();
  }

  #open(record: GameRecord): Promise<Opened> {
    return this.#worker.ask('open', { record, wishes: { ...this.#wishes, quietUntil: [] } });
  }

  #before(place: number, luck?: number): Promise<Opened> {
    if (!this.game) throw new Error('no game is under way.');
    const wishes = { ...this.#wishes, quietUntil: [] };
    return this.#worker.ask('goBack', { record: this.game.record, wishes, place, luck });
  }

  async #reopen(): Promise<void> {
    this.busy = 'game';
    this.earlier = storage.recallEarlier();
    try {
      const kept = storage.recallGame();
      if (kept) this.#takeUp(await this.#open(kept.record), kept);
    } catch (error) {
      const text = recall(storage.GAME_KEY) ?? '';
      this.tell(`The game that this browser kept cannot be opened. ${problemOf(error)}`, {
        title: 'Save it as it is',
        take: () => download('rentier-kept.json', text),
      });
    }
    this.isOpening = false;
    this.busy = null;
    this.changed();
  }

  async #move(move: Move): Promise<void> {
    const { game, question } = this;
    if (!game || !question) return;
    const { playback, record } = game;
    this.advice = null;
    if (question.kind === 'manage') this.counters.delete(question.seat);
    const now = await this.#worker.ask('move', { record, wishes: this.#wishes, ...move });
    if (this.game !== game) return;
    this.game = { ...game, ...now, chances: { ...game.chances, ...now.chances } };
    playback.events = playback.events.concat(now.events);
    const leadsToThrow =
      question.when === 'turn-start' && 'actions' in move && move.actions[0].type === 'done';
    if (leadsToThrow || question.kind === 'jail') playback.thrownIn = playback.turn;
    this.#keep();
    this.#run();
  }

  #turnIn(rounds: number): number {
    return this.game ? this.game.playback.turn + rounds * this.game.names.length : 0;
  }

  #run(): void {
    if (!this.game) return;
    const { playback, question, record, realDice } = this.game;
    // The coach checks the likeliest answer while the moves are being shown.
    if (this.settings.coach && (question?.kind === 'manage' || question?.kind === 'buy'))
      void warningAt(record, question, { type: question.kind === 'buy' ? 'yes' : 'done' });
    playback.run(realDice ? 0 : SLOWNESS[this.settings.pace]);
  }

  /** Takes up another game, and sets the present one aside. */
  #replace(opened: Opened, progress: Progress = {}): void {
    const [former, kept] = [this.game, this.#kept()];
    if (former && kept) {
      const when = this.ending ? 'ended' : `at turn ${decimal(former.playback.turn)}`;
      const aside = { title: `${gameName(former.setup)}, ${when}`, kept };
      this.earlier = [aside, ...this.earlier].slice(0, storage.MOST_EARLIER);
      this.tell('The game that you were playing is kept.', {
        title: 'Back to it',
        take: () => void this.goBackTo(aside),
      });
    }
    storage.rememberEarlier(this.earlier);
    this.#leftAloneUntil.clear();
    this.#takeUp(opened, progress);
    this.#keep();
    scrollTo(0, 0);
  }

  #takeUp(opened: Opened, { shown = Infinity, thrownIn = 0, quietUntil = [] }: Progress): void {
    const setup = readSetup(opened.record.game);
    const { start, people, events, realDice } = opened;
    const playback = new Playback(start, realDice ? [] : people, setup.board.squares.length, () =>
      this.changed(),
    );
    this.game?.playback.stop();
    this.game = { ...opened, setup, playback, names: start.players.map(({ name }) => name) };
    this.#quietUntil = quietUntil;
    this.counters.clear();
    this.advice = null;
    this.screen = 'table';
    playback.events = events;
    playback.thrownIn = thrownIn;
    playback.skipTo(shown);
    // A new game is shown from its deal.
    if (shown > 0 || thrownIn > 0) playback.run(0);
    else this.#run();
  }

  #kept(): storage.Kept | null {
    if (!this.game) return null;
    const { shown, thrownIn } = this.game.playback;
    return { record: this.game.record, shown, thrownIn, quietUntil: this.#quietUntil };
  }

  #keep(): void {
    const kept = this.#kept();
    const isKept = kept === null || storage.rememberGame(kept);
    if (this.isKept && !isKept) this.tell(NOT_KEPT);
    this.isKept = isKept;
  }
}
