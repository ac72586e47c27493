import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../src/rules/errors.js';
import type { GameFile } from '../src/rules/game-file.js';
import { checkedGame, freshState, makeLink, type PageState, parseLink } from './link.js';

const STORAGE_KEY = 'rentier';
/** Browsers refuse a page that rewrites its address too often, as a replay otherwise would. */
const LEAST_MILLISECONDS_BETWEEN_ADDRESSES = 400;

/** Storage may be switched off or full. The address then still holds everything. */
export function remembered(key: string, value?: string): string | null {
  try {
    if (value !== undefined) localStorage.setItem(key, value);
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

function opening() {
  const link = location.hash.length > 1 ? location.hash : remembered(STORAGE_KEY);
  const fresh = { state: freshState(), notice: null, firstVisit: true, unreadable: false };
  try {
    return link === null ? fresh : { ...fresh, ...parseLink(link), firstVisit: false };
  } catch (error) {
    return {
      ...fresh,
      notice: `This link cannot be opened: ${messageOf(error)}`,
      firstVisit: false,
      unreadable: true,
    };
  }
}

export interface Page {
  readonly state: PageState;
  readonly update: (change: Partial<PageState>) => void;
  /** Takes up a changed game if it can be played, and otherwise says why not. Returns which. */
  readonly changeGame: (change: (game: GameFile) => GameFile) => boolean;
  /** Goes back to the game before the last change, if there was one. */
  readonly undo: (() => void) | undefined;
  readonly notice: string | null;
  readonly tell: (notice: string | null) => void;
  readonly playing: boolean;
  readonly setPlaying: (playing: boolean) => void;
}

export function usePage(): Page {
  const [opened, setOpened] = useState(opening);
  const [state, setState] = useState(opened.state);
  const [notice, tell] = useState(opened.notice);
  const [playing, setPlaying] = useState(
    opened.firstVisit && !matchMedia('(prefers-reduced-motion: reduce)').matches,
  );
  const [earlier, setEarlier] = useState<GameFile[]>([]);
  const written = useRef({ at: -Infinity, game: state.game });

  useEffect(() => {
    const follow = () => {
      const next = opening();
      setOpened(next);
      setState(next.state);
      tell(next.notice);
      setPlaying(false);
    };
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  useEffect(() => {
    // A link that could not be read is left as it is, and so is what was stored, until the user goes on.
    if (opened.unreadable && state === opened.state) return;
    const write = () => {
      written.current = { at: performance.now(), game: state.game };
      history.replaceState(null, '', makeLink(state));
      remembered(STORAGE_KEY, makeLink(state));
    };
    const wait = written.current.at + LEAST_MILLISECONDS_BETWEEN_ADDRESSES - performance.now();
    if (wait <= 0 || state.game !== written.current.game) return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  }, [state, opened]);

  const update = (change: Partial<PageState>) => setState((former) => ({ ...former, ...change }));
  function changeGame(change: (game: GameFile) => GameFile): boolean {
    try {
      update({
        game: checkedGame(change(state.game)),
        gameNumber: 1,
        turn: 0,
        stoppedAt: null,
        question: { ...state.question, asked: false, ofReplay: false },
      });
      setEarlier([...earlier, state.game]);
      tell(null);
      return true;
    } catch (error) {
      tell(messageOf(error));
      return false;
    }
  }
  function undo(): void {
    changeGame(() => earlier[earlier.length - 1]);
    setEarlier(earlier.slice(0, -1));
  }
  return {
    state,
    update,
    changeGame,
    undo: earlier.length > 0 ? undo : undefined,
    notice,
    tell,
    playing,
    setPlaying,
  };
}
