import { useRef } from 'preact/hooks';
import { Evaluator } from '../../src/analysis/evaluate.js';
import { estimateOdds } from '../../src/analysis/odds.js';
import { GOOD_PLAY } from '../../src/analysis/options.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { shownNames } from '../../src/rules/player-ref.js';
import { readSetup } from '../../src/rules/setup.js';
import type { Estimate } from '../../src/stats/intervals.js';
import { winChances } from '../../src/strategies/value/chances.js';
import type { Look } from '../../src/views/board/tile.js';
import { decimal, percent } from '../../src/views/wording.js';
import { useSideWork, useWork } from '../store/work.js';
import { Dot } from './fields.js';
import './odds.css';

interface OddsProps {
  /** Changes whenever the position does. */
  of: string;
  position: () => GameFile | Promise<GameFile>;
  /** Set while the position is soon to change, so that there is no time to play it out. */
  passing?: boolean;
  /** Who plays on, as advice takes it. */
  assume?: string;
  seed: number;
  look: Look;
}

/** Each player's chances: the position's value at once, and then played out on fresh dice and shuffled cards. */
export function Odds({ of, position, passing = false, assume = GOOD_PLAY, seed, look }: OddsProps) {
  const value = useWork('value', of, async () => {
    const game = await position();
    const names = shownNames(readSetup(game).players);
    return winChances(game).map((chance, seat) => ({ name: names[seat], chance }));
  });
  const played = useSideWork<Estimate[]>(
    'odds',
    passing || !value.result ? null : `${seed} ${assume} ${of}`,
    async ({ runner, signal }) => {
      // Another seed than the replay's, whose own dice are the future.
      const asked = { assume, seed: seed === 0 ? 1 : seed - 1 };
      return estimateOdds(new Evaluator(runner, { signal }), await position(), asked);
    },
  );
  // The last value stays, dimmed, until the next is in, so that the page does not jump.
  const shown = useRef(value.result);
  shown.current = value.result ?? shown.current;
  const error = value.error ?? played.error;
  const margin = Math.max(...(played.result ?? []).map(({ low, high }) => (high - low) / 2));
  const trust = played.result
    ? ` It is good to about ${decimal(Math.ceil(100 * margin))} in 100.`
    : '';
  return (
    <section class="card odds finding" aria-label="Odds" data-settled={played.result !== undefined}>
      <h2>Chance of winning from here</h2>
      <table class={value.result ? undefined : 'stale'}>
        <thead>
          <tr>
            <th colSpan={2}>Player</th>
            <th class="figure">At a glance</th>
            <th class="figure">Played out</th>
          </tr>
        </thead>
        <tbody>
          {shown.current?.map(({ name, chance }, seat) => (
            <tr>
              <th scope="row">
                <Dot badge={look.badgeFor(name)} /> {name}
              </th>
              <td class="share">
                <div
                  style={{ width: `${100 * chance}%`, background: look.badgeFor(name).colour }}
                />
              </td>
              <td class="figure glance">{percent(chance, 0)}</td>
              <td class="figure played">
                {played.result ? percent(played.result[seat].value, 0) : '…'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">
        {error ??
          `${assume === GOOD_PLAY ? 'Everyone is taken to play well.' : 'The glance takes everyone for a good player, and the games do not.'} Played out is the figure that advice goes by.${trust}`}
      </p>
    </section>
  );
}
