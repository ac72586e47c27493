// The game under way. It outlives the screen, and is changed only through these methods.
import type { Action } from '../../src/engine/decisions/types.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { readSeed } from '../../src/rules/seed.js';
import { readSetup, type Setup } from '../../src/rules/setup.js';
import type { GameRecord } from '../../src/stepping/record.js';
import { gameName } from '../../src/views/verdicts.js';
import { decimal } from '../../src/views/wording.js';
import { download } from '../download.js';
import { describeProblem } from '../problem.js';
import { Observable } from '../store/observable.js';
import type { Page, Undoer } from '../store/page.js';
import { recall } from '../store/storage.js';
import { Helper } from '../workers.js';
import { type Advice, Coach } from './coach.js';
import type { PersonMove, Opened, Sale, Wishes } from './jobs.js';
import * as storage from './kept.js';
import type { TradeOffer } from './offer-filter.js';
import { Playback, SLOWNESS } from './playback.js';
import { recordIn } from './loading.js';
import type { Question } from './question.js';
import { Shelf } from './shelf.js';

export const QUIET_ROUNDS = 10;

export interface OpenGame extends Opened {
  readonly setup: Setup;
  readonly playback: Playback;
  /** By seat. */
  readonly names: readonly string[];
}

type Notes = Omit<storage.SavedGame, 'record'>;
const NO_NOTES: Notes = { quietUntil: [], counters: [], taps: [], isMoment: false };

export class Session extends Observable implements Undoer {
  game: OpenGame | null = null;
  settings = storage.recallSettings();
  readonly shelf: Shelf;
  readonly coach: Coach;
  /** Whether the seats of a new game are on show, in this one's place. */
  isSeating = false;
  /** While a move is being made or checked, no other is taken. */
  isBusy = false;
  /** Set until the game that the browser kept is on the table. */
  isOpening = true;
  #notes = NO_NOTES;
  /** What was taken back, the latest last. */
  #undone: storage.SavedGame[] = [];
  /** A worker of its own, so that a move never waits behind other work. */
  readonly #worker = new Helper();

  constructor(private readonly tell: Page['tell']) {
    super();
    this.shelf = new Shelf(tell);
    this.coach = new Coach(() => this.changed(), tell);
    void this.#reopen();
    addEventListener('storage', ({ key }) => {
      // Another tab has moved, and this one follows, so that neither writes over the other.
      if (key === storage.GAME_KEY) void this.#reopen();
    });
  }

  /** The open question, once all that led to it has been shown. */
  get question(): Question | null {
    return this.game?.playback.isShown ? this.game.question : null;
  }

  get ending(): OpenGame['ending'] {
    return this.game?.playback.isShown ? this.game.ending : null;
  }

  get mayTakeBack(): boolean {
    return this.settings.coach || this.game?.realDice === true;
  }

  get canUndo(): boolean {
    return this.mayTakeBack && this.#lastMove !== null;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  /** A game that was loaded has no taps, so there it is one answer. */
  get #lastMove(): number | null {
    return this.#notes.taps.at(-1) ?? this.game?.lastMove ?? null;
  }

  /** The offer that a seat has asked to make at its next chance. */
  counterOffer(seat: number): TradeOffer | undefined {
    return this.#notes.counters.find((each) => each.seat === seat)?.offer;
  }

  readonly dropCounter = (seat: number): void => {
    const offer = this.counterOffer(seat);
    this.#note({ counters: this.#notes.counters.filter((each) => each.offer !== offer) });
    this.changed();
  };

  readonly set = (change: Partial<storage.PlaySettings>): boolean => {
    this.settings = { ...this.settings, ...change };
    storage.rememberSettings(this.settings);
    if (!this.settings.coach) this.coach.drop();
    this.changed();
    return true;
  };

  readonly showSeats = (isSeating: boolean): void => {
    this.isSeating = isSeating;
    this.changed();
    scrollTo(0, 0);
  };

  readonly start = (seats: { game: GameFile; control: number[]; realDice: boolean }) =>
    this.#attempt('This game cannot be started.', async () => {
      const asked = { ...seats, seed: readSeed(undefined), wishes: this.#wishes(NO_NOTES) };
      this.#replace(await this.#worker.ask('deal', asked), NO_NOTES, true);
    });

  readonly load = (file: File) =>
    this.#attempt('This file cannot be opened.', async () =>
      this.#replace(await this.#open({ ...NO_NOTES, record: await recordIn(file) }), NO_NOTES),
    );

  readonly goBackTo = (earlier: storage.Earlier) =>
    this.#attempt('That game cannot be opened.', async () => {
      const opened = await this.#open(earlier.kept);
      this.shelf.remove(earlier);
      this.#replace(opened, earlier.kept);
    });

  /** A moment of the review, to be played on with fresh dice. */
  readonly playFrom = (place: number) =>
    this.#attempt('That moment cannot be opened.', async () =>
      this.#replace(await this.#before(place, readSeed(undefined)), {
        ...NO_NOTES,
        isMoment: true,
      }),
    );

  readonly undo = () =>
    void this.#attempt('That move cannot be taken back.', async () => {
      const [place, kept] = [this.#lastMove, this.#kept()];
      if (!this.canUndo || place === null || !kept) return;
      this.#takeUp(await this.#before(place), { ...kept, taps: kept.taps.slice(0, -1) });
      this.#undone.push(kept);
      this.#note({});
    });

  readonly redo = () =>
    void this.#attempt('That move cannot be made again.', async () => {
      const kept = this.#undone.pop();
      if (kept) this.#takeUp(await this.#open(kept), kept);
      this.#note({});
    });

  /** A person's answer, which the coach may query first. */
  readonly answer = (action: Action) =>
    this.#attempt('', async () => {
      const { game, question } = this;
      if (!game || !question) return;
      if (this.settings.coach && (await this.coach.queries(game, question, action))) return;
      if (this.game === game) await this.#move({ actions: [action] });
    });

  readonly follow = ({ actions }: Advice) =>
    this.#attempt('', () =>
      this.#move({ actions: actions.length > 0 ? actions : [{ type: 'done' }] }),
    );

  readonly insist = ({ intended }: Advice) =>
    this.#attempt('', async () => {
      if (!intended || !this.game) return;
      if (intended.type === 'done') this.coach.leaveAlone(this.game);
      await this.#move({ actions: [intended] });
    });

  readonly sell = (sale: Sale) => this.#attempt('', () => this.#move({ sale }));

  /** Refuses the offer that is open, with a wish: to counter it, or to hear no more for a while. */
  readonly refuse = (wish: 'counter' | 'quiet') =>
    this.#attempt('', async () => {
      const { game, question } = this;
      if (!game || !question?.trade) return;
      const { seat, trade } = question;
      const { counters, quietUntil } = this.#notes;
      const until = game.playback.turn + QUIET_ROUNDS * game.names.length;
      this.#note(
        wish === 'counter'
          ? { counters: [...counters, { seat, offer: { type: 'trade', ...trade } }] }
          : {
              quietUntil: game.names.map((_, each) =>
                each === seat ? until : (quietUntil.at(each) ?? 0),
              ),
            },
      );
      await this.#move({ actions: [{ type: 'no' }] });
    });

  readonly check = (offer: TradeOffer) =>
    this.game &&
    this.#worker.ask('check', { record: this.game.record, wishes: this.#wishes(), offer });

  /** Shows all that has been played, so that the screen is the game. */
  readonly hurry = (): void => this.game?.playback.run(0);

  readonly save = (): void => {
    this.hurry();
    if (this.game) download('rentier-game.json', `${JSON.stringify(this.game.record)}\n`);
  };

  readonly saveTranscript = () =>
    this.#attempt('This game cannot be saved so.', async () => {
      const { writeTranscript } = await import('../../src/transcript/write.js');
      this.hurry();
      if (this.game) download('rentier-game.txt', writeTranscript(this.game.record));
    });

  async #attempt(failure: string, work: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.changed();
    try {
      await work();
    } catch (error) {
      this.tell(`${failure} ${describeProblem(error)}`.trim());
    }
    this.isBusy = false;
    this.changed();
  }

  #wishes({ counters, quietUntil } = this.#notes): Wishes {
    return { stops: this.settings.stops, waiting: counters.map(({ seat }) => seat), quietUntil };
  }

  /** The past is replayed as it was, so no bot is kept quiet in it. */
  #open({ record, ...notes }: storage.SavedGame): Promise<Opened> {
    return this.#worker.ask('open', { record, wishes: this.#wishes({ ...notes, quietUntil: [] }) });
  }

  #before(place: number, luck?: number): Promise<Opened> {
    const record = this.game?.record as GameRecord;
    return this.#worker.ask('goBack', { record, wishes: this.#wishes(NO_NOTES), place, luck });
  }

  async #reopen(): Promise<void> {
    this.isBusy = true;
    this.#undone = [];
    try {
      const kept = this.shelf.recall();
      if (kept) this.#takeUp(await this.#open(kept), kept);
    } catch (error) {
      const text = recall(storage.GAME_KEY) ?? '';
      this.tell(`The game that this browser kept cannot be opened. ${describeProblem(error)}`, {
        title: 'Save it as it is',
        take: () => download('rentier-kept.json', text),
      });
    }
    this.isOpening = this.isBusy = false;
    this.changed();
  }

  async #move(move: PersonMove): Promise<void> {
    const { game, question } = this;
    if (!game || !question) return;
    const { playback, record } = game;
    this.coach.drop();
    if (question.kind === 'manage') this.dropCounter(question.seat);
    const now = await this.#worker.ask('move', { record, wishes: this.#wishes(), ...move });
    if (this.game !== game) return;
    this.game = { ...game, ...now, chances: { ...game.chances, ...now.chances } };
    playback.events = playback.events.concat(now.events);
    this.#undone = [];
    this.#note({ taps: [...this.#notes.taps, record.answers.length] });
    this.#show(this.game);
  }

  #show(game: OpenGame, isAtOnce = false): void {
    if (this.settings.coach) this.coach.lookAhead(game);
    game.playback.run(isAtOnce || game.realDice ? 0 : SLOWNESS[this.settings.pace]);
  }

  /** Takes up another game, and sets the present one aside. */
  #replace(opened: Opened, notes: Notes, isNew = false): void {
    const [former, kept] = [this.game, this.#kept()];
    if (former && kept) {
      const when = former.ending ? 'ended' : `at turn ${decimal(former.record.reached.turns + 1)}`;
      const title = `${gameName(former.setup)}, ${when}${kept.isMoment ? ', from a review' : ''}`;
      const aside = { title, kept };
      if (this.shelf.setAside(aside))
        this.tell('The game that you were playing is kept.', {
          title: 'Back to it',
          take: () => void this.goBackTo(aside),
        });
    }
    this.coach.forget();
    this.#undone = [];
    this.#takeUp(opened, notes, isNew);
    this.#note({});
    scrollTo(0, 0);
  }

  /** A new game is shown from its deal. */
  #takeUp(opened: Opened, notes: Notes, isNew = false): void {
    const setup = readSetup(opened.record.game);
    const { start, people, events } = opened;
    const playback = new Playback(start, people, setup.board.squares.length, () => this.changed());
    playback.events = events;
    this.game?.playback.stop();
    this.game = { ...opened, setup, playback, names: start.players.map(({ name }) => name) };
    this.#notes = notes;
    this.isSeating = false;
    this.coach.drop();
    this.#show(this.game, !isNew);
  }

  #kept(): storage.SavedGame | null {
    return this.game && { ...this.#notes, record: this.game.record };
  }

  /** Changes what is known beside the record, and keeps both. */
  #note(change: Partial<Notes>): void {
    this.#notes = { ...this.#notes, ...change };
    const kept = this.#kept();
    if (kept) this.shelf.keep(kept);
  }
}
