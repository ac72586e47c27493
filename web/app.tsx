import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { readSetup } from '../src/rules/setup.js';
import { shownSetup } from '../src/views/names.js';
import { assignBadges, DARK, LIGHT } from '../src/views/theme.js';
import { AnalyseView } from './analyse-view.js';
import { HomeView } from './home-view.js';
import { AskView } from './ask/ask-view.js';
import { makeLink, VIEWS } from './store/link.js';
import { Observable, useObserved } from './store/observable.js';
import type { Page } from './store/page.js';
import { recall, remember } from './store/storage.js';
import { EarlierEngine } from './parts/earlier-engine.js';
import { Notice } from './parts/notice.js';
import { PlayView } from './play/play-view.js';
import { useLoading } from './setup/loading.js';
import { SetupView } from './setup/setup-view.js';
import { gameTitle } from './titles.js';
import type { ViewProps } from './view.js';
import { WatchView } from './watch-view.js';

const TITLES: Record<(typeof VIEWS)[number], string> = {
  home: 'Home',
  setup: 'Set up',
  play: 'Play',
  watch: 'Watch',
  analyse: 'Analyse',
  ask: 'Ask',
};
const THEME_KEY = 'rentier-theme';

/** Follows the system, until the user chooses. */
function useDark(): [boolean, () => void] {
  const system = useMemo(() => matchMedia('(prefers-color-scheme: dark)'), []);
  const current = () => (recall(THEME_KEY) ?? (system.matches ? 'dark' : 'light')) === 'dark';
  const [dark, setDark] = useState(current);
  useEffect(() => void (system.onchange = () => setDark(current())), []);
  useLayoutEffect(
    () => void (document.documentElement.dataset.theme = dark ? 'dark' : 'light'),
    [dark],
  );
  function toggle(): void {
    remember(THEME_KEY, dark ? 'light' : 'dark');
    setDark(!dark);
  }
  return [dark, toggle];
}

/** Names the screen in the tab's title. A new screen starts at its top, with the focus, unless it has placed that itself. */
function useScreen(title: string) {
  const main = useRef<HTMLElement>(null);
  const shown = useRef(title);
  useLayoutEffect(() => {
    document.title = `${title} · Rentier`;
    if (shown.current === title) return;
    shown.current = title;
    if (main.current?.querySelector(':focus')) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [title]);
  return main;
}

export function App({ page }: { page: Page }) {
  useObserved(page);
  const { state, update, tell, undoer } = page;
  useObserved(undoer instanceof Observable ? undoer : null);
  const [dark, toggleDark] = useDark();
  const setup = useMemo(() => shownSetup(readSetup(state.game)), [state.game]);
  const look = useMemo(
    () => ({
      theme: dark ? DARK : LIGHT,
      badgeFor: assignBadges(setup.players.map(({ name }) => name)),
    }),
    [dark, setup],
  );
  const props: ViewProps = { page, setup, look };
  const main = useScreen(TITLES[state.view]);
  const loading = useLoading(page);

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(new URL(makeLink(state), location.href).href);
      tell('Link copied. It holds the set-up and the seed.');
    } catch {
      tell('Copy the address of this page: it holds the set-up and the seed.');
    }
  }

  return (
    <>
      <header>
        <h1>Rentier</h1>
        <nav aria-label="Views">
          {VIEWS.map((view) => (
            <button
              aria-current={view === state.view ? 'page' : undefined}
              onClick={() => update({ view })}
            >
              {TITLES[view]}
            </button>
          ))}
        </nav>
        <p class="game-name">{gameTitle(setup)}</p>
        <div class="page-tools">
          <button data-always aria-disabled={!undoer.canUndo} onClick={undoer.undo}>
            Undo
          </button>
          <button data-always aria-disabled={!undoer.canRedo} onClick={undoer.redo}>
            Redo
          </button>
          <button onClick={() => void copyLink()}>Copy link</button>
          <button data-always onClick={toggleDark}>
            {dark ? 'Light' : 'Dark'}
          </button>
        </div>
      </header>
      {page.isAway && (
        <aside class="banner" aria-label="Another set-up">
          <span>This is another set-up. Yours is kept.</span>
          <button onClick={page.backToOwn}>Back to mine</button>
        </aside>
      )}
      <EarlierEngine {...props} />
      <main ref={main} tabindex={-1} aria-label={TITLES[state.view]}>
        {state.view === 'home' && <HomeView {...props} />}
        {state.view === 'setup' && <SetupView {...props} loading={loading} />}
        {state.view === 'play' && <PlayView {...props} />}
        {state.view === 'watch' && <WatchView {...props} />}
        {state.view === 'analyse' && <AnalyseView {...props} />}
        {state.view === 'ask' && <AskView {...props} />}
      </main>
      <footer>
        Every game is played in your browser. Rentier is not affiliated with any game's publisher.
      </footer>
      <Notice page={page} />
    </>
  );
}
