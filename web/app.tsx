import { useEffect, useMemo, useState } from 'preact/hooks';
import { readSetup } from '../src/rules/setup.js';
import { badgesOf, DARK, LIGHT } from '../src/views/theme.js';
import { gameName } from '../src/views/verdicts.js';
import { AnalyseView, useRun } from './analyse-view.js';
import { AskView } from './ask/ask-view.js';
import { makeLink, VIEWS } from './link.js';
import { remembered, usePage } from './page-state.js';
import { EarlierEngine } from './parts/earlier-engine.js';
import { useLoading } from './setup/loading.js';
import { SetupView } from './setup/setup-view.js';
import type { ViewProps } from './view.js';
import { WatchView } from './watch-view.js';

const TITLES: Record<(typeof VIEWS)[number], string> = {
  setup: 'Set up',
  watch: 'Watch',
  analyse: 'Analyse',
  ask: 'Ask',
};
const THEME_KEY = 'rentier-theme';

/** Follows the system, until the user chooses. */
function useDark(): [boolean, () => void] {
  const system = useMemo(() => matchMedia('(prefers-color-scheme: dark)'), []);
  const current = () => (remembered(THEME_KEY) ?? (system.matches ? 'dark' : 'light')) === 'dark';
  const [dark, setDark] = useState(current);
  useEffect(() => void (system.onchange = () => setDark(current())), []);
  useEffect(
    () => void (document.documentElement.style.colorScheme = dark ? 'dark' : 'light'),
    [dark],
  );
  function toggle(): void {
    remembered(THEME_KEY, dark ? 'light' : 'dark');
    setDark(!dark);
  }
  return [dark, toggle];
}

export function App() {
  const page = usePage();
  const { state, update, notice, tell } = page;
  const [dark, toggleDark] = useDark();
  const setup = useMemo(() => readSetup(state.game), [state.game]);
  const look = useMemo(
    () => ({
      theme: dark ? DARK : LIGHT,
      badgeOf: badgesOf(setup.players.map(({ name }) => name)),
    }),
    [dark, setup],
  );
  const props: ViewProps = { page, setup, look };
  // Kept here, so that a run is still there after a look at one of its games.
  const run = useRun(page);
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
        <p class="game-name">{gameName(setup)}</p>
        <div class="row">
          <button onClick={() => void copyLink()}>Copy link</button>
          <button onClick={toggleDark}>{dark ? 'Light' : 'Dark'}</button>
        </div>
      </header>
      <EarlierEngine {...props} />
      <main>
        {state.view === 'setup' && <SetupView {...props} loading={loading} />}
        {state.view === 'watch' && <WatchView {...props} />}
        {state.view === 'analyse' && <AnalyseView {...props} run={run} />}
        {state.view === 'ask' && <AskView {...props} />}
      </main>
      <footer>
        Every game is played in your browser. Rentier is not affiliated with any game's publisher.
      </footer>
      <div role="alert">
        {notice !== null && (
          <p class="notice">
            <span>{notice}</span>
            <button onClick={() => tell(null)}>Close</button>
          </p>
        )}
      </div>
    </>
  );
}
