// The one store of all that is entered. Views read it, and change it only through its methods.
import type { GameFile } from '../../src/rules/game-file.js';
import { finishTyping } from '../parts/typing.js';
import { describeProblem } from '../problem.js';
import { describeLosses } from '../setup/losses.js';
import { Address } from './address.js';
import { checkedGame, freshState, makeLink, type PageState, parseLink } from './link.js';
import { Observable } from './observable.js';
import { askToLast, recall, remember } from './storage.js';
import { recallSteps, rememberSteps, type Steps } from './undo.js';

const KEY = 'rentier';

export interface Notice {
  readonly text: string;
  /** A way to take back what it tells of. */
  readonly offer?: { readonly title: string; readonly take: () => void };
}

/** What the header's Undo and Redo act on. */
export interface Undoer {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly undo: () => void;
  readonly redo: () => void;
}

export const isSame = (one: GameFile, other: GameFile) =>
  JSON.stringify(one) === JSON.stringify(other);

const NOT_KEPT =
  'This browser is not keeping your set-up: its storage is full or switched off. Copy the link, or save a file.';

/** The user's own set-up. The one that the page starts with is nobody's. */
function rememberedGame(): GameFile | null {
  try {
    const { game } = parseLink(recall(KEY) ?? '').state;
    return isNobodys(game) ? null : game;
  } catch {
    return null;
  }
}

const isNobodys = (game: GameFile) => isSame(game, checkedGame(freshState().game));

export class Page extends Observable implements Undoer {
  state = freshState();
  notice: Notice | null = null;
  /** Whether the replay is running. */
  playing = false;
  /** A game that is being played takes this over. */
  undoer: Undoer = this;
  #steps: Steps = { past: [], future: [] };
  /** What storage held when this tab last looked. Another tab may have changed it since. */
  #stored: string | null = null;
  /** The user's own set-up, while a link's or an example's is on show. It stays in storage until they change something. */
  #own: GameFile | null = null;
  #hasSaidNotKept = false;
  readonly #address = new Address((isSameVisit) => (isSameVisit ? this.#goBack() : this.#open()));

  constructor() {
    super();
    this.#open();
  }

  get canUndo(): boolean {
    return this.#steps.past.length > 0;
  }

  get canRedo(): boolean {
    return this.#steps.future.length > 0;
  }

  /** Whether the user has a set-up of their own, and another is on show. */
  get isAway(): boolean {
    return this.#own !== null && !isNobodys(this.#own);
  }

  readonly backToOwn = (): void => void (this.#own && this.undo());

  /** Shows an example as a link would be, so that it takes nothing's place. */
  readonly visit = (example: GameFile, change: Partial<Omit<PageState, 'game'>>): void => {
    const game = checkedGame(example);
    if (this.#own === null && !isSame(game, this.state.game)) this.#keepAside(this.state.game);
    this.notice = null;
    this.state = { ...this.state, game, gameNumber: 1, turn: 0, stoppedAt: null };
    this.update(change);
  };

  readonly setUndoer = (undoer: Undoer): void => {
    this.undoer = undoer;
    this.changed();
  };

  /** Changes anything but the game. Another screen is a step in the browser's history. */
  readonly update = (change: Partial<Omit<PageState, 'game'>>): void => {
    const { view, reviewing } = this.state;
    const state = (this.state = {
      ...this.state,
      ...(change.view && { reviewing: false }),
      ...change,
    });
    const moves = state.view !== view || state.reviewing !== reviewing;
    if (moves) this.#address.push(makeLink(state));
    else this.#address.replaceSoon(() => makeLink(state));
    if (this.#own === null && recall(KEY) === this.#stored) this.#remember();
    this.changed();
  };

  /** Takes up a changed game, as a step that can be undone. It throws if that cannot be played, as a field expects. Losses are counted `from` a game. */
  readonly editGame = (change: (game: GameFile) => GameFile, from = this.state.game): void => {
    const game = checkedGame(change(this.state.game));
    const before = this.state.game;
    if (isSame(game, before)) return;
    this.#takeUp(game, { past: [...this.#steps.past, before], future: [] });
    const losses = describeLosses(from, game);
    if (losses !== null) this.tell(losses, { title: 'Put it back', take: this.undo });
  };

  /** The same for a tap, which has no field to show a refusal in. Returns whether it was taken. */
  readonly changeGame = (change: (game: GameFile) => GameFile): boolean => {
    try {
      this.editGame(change);
      return true;
    } catch (error) {
      this.tell(describeProblem(error));
      return false;
    }
  };

  readonly undo = (): void => this.#step('past', 'future');
  readonly redo = (): void => this.#step('future', 'past');

  readonly tell = (text: string | null, offer?: Notice['offer']): void => {
    this.notice = text === null ? null : { text, offer };
    this.changed();
  };

  readonly setPlaying = (playing: boolean): void => {
    this.playing = playing;
    this.changed();
  };

  #step(from: keyof Steps, to: keyof Steps): void {
    const steps = this.#steps;
    const game = steps[from].at(-1);
    if (game === undefined) return;
    this.#steps = { ...steps, [from]: steps[from].slice(0, -1) };
    try {
      this.#takeUp(checkedGame(game), { ...this.#steps, [to]: [...steps[to], this.state.game] });
    } catch (error) {
      this.tell(`That set-up cannot be opened. ${describeProblem(error)}`);
    }
  }

  #takeUp(game: GameFile, { past, future }: Steps): void {
    const ofOtherTab = recall(KEY) === this.#stored ? null : rememberedGame();
    const isNew = ofOtherTab && !isSame(ofOtherTab, this.state.game);
    this.#steps = { past: isNew ? past.toSpliced(-1, 0, ofOtherTab) : past, future };
    this.#own = this.notice = null;
    this.state = {
      ...this.state,
      game,
      gameNumber: 1,
      turn: 0,
      stoppedAt: null,
      question: { ...this.state.question, asked: false, ofReplay: false },
    };
    this.#address.replace(makeLink(this.state));
    askToLast();
    // The steps may be what fills the storage, and the set-up matters more.
    if (!this.#remember()) rememberSteps({ past: [], future: [] });
    if (this.#remember()) rememberSteps(this.#steps);
    else if (!this.#hasSaidNotKept) {
      this.#hasSaidNotKept = true;
      this.notice = { text: NOT_KEPT };
    }
    this.changed();
  }

  #remember(): boolean {
    const link = makeLink(this.state, true);
    if (link !== recall(KEY) && !remember(KEY, link)) return false;
    this.#stored = link;
    return true;
  }

  /** Opens the address, or with none, what was remembered. */
  #open(): void {
    const own = rememberedGame();
    const link = location.hash.length > 1 ? location.hash : recall(KEY);
    this.#stored = recall(KEY);
    this.#steps = recallSteps();
    this.#own = this.notice = null;
    this.playing = false;
    try {
      const { state, notice } =
        link === null ? { state: freshState(), notice: null } : parseLink(link);
      this.state = state;
      if (own && !isSame(own, state.game)) this.#keepAside(own);
      else if (own && this.#stored && state.view !== 'ask')
        this.state = { ...state, question: parseLink(this.#stored).state.question };
      if (notice !== null) this.tell(notice);
      this.update({});
    } catch (error) {
      // The address and the storage are left as they are, until the user goes on.
      if (own) this.state = { ...this.state, game: own };
      this.tell(`This link cannot be opened. ${describeProblem(error)}`);
    }
  }

  #keepAside(own: GameFile): void {
    this.#own = own;
    this.#steps = { past: [...this.#steps.past, own], future: [] };
  }

  /** Back and Forward move between screens. What was entered since stays. */
  #goBack(): void {
    const { view, reviewing, game, seed, gameNumber, turn } = parseLink(location.hash).state;
    finishTyping();
    const isSameRun = isSame(game, this.state.game) && seed === this.state.seed;
    this.playing = false;
    this.state = {
      ...this.state,
      view,
      reviewing,
      ...(isSameRun && view === 'watch' && { gameNumber, turn }),
    };
    this.#address.replace(makeLink(this.state));
    this.update({});
  }
}
