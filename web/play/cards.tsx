// Before a game and beside it: the seats, the settings, and games to save or go back to.
import { useRef } from 'preact/hooks';
import { gameName } from '../../src/views/verdicts.js';
import { capitalised } from '../../src/views/wording.js';
import { Choice, Dot, Tick } from '../parts/fields.js';
import type { ViewProps } from '../view.js';
import { PACES, STOPS } from './kept.js';
import type { TableProps } from './parts.js';
import { namesAt, seated, PLAYER_KINDS } from './seats.js';
import type { Session } from './session.js';

const STOP_TITLES = {
  build: 'After my move, if it lets me build',
  'turn-end': 'After every move of mine',
  always: 'At every chance that the rules give',
};

function LoadButton({ session }: { session: Session }) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => input.current?.click()}>Load a game</button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void session.load(file);
          currentTarget.value = '';
        }}
      />
    </>
  );
}

function EarlierGames({ session }: { session: Session }) {
  if (session.shelf.earlier.length === 0) return null;
  return (
    <details>
      <summary>Earlier games</summary>
      <div class="moves">
        {session.shelf.earlier.map((earlier) => (
          <button onClick={() => void session.goBackTo(earlier)}>{earlier.title}</button>
        ))}
      </div>
    </details>
  );
}

const CoachTick = ({ session, realDice }: { session: Session; realDice: boolean }) => (
  <Tick
    label={
      realDice
        ? 'Coach: chances, hints and warnings'
        : 'Coach: chances, hints, warnings and taking back'
    }
    value={session.settings.coach}
    onChoose={(coach) => session.set({ coach })}
  />
);

export function SeatsCard({ session, page, setup, look }: ViewProps & { session: Session }) {
  const { game } = page.state;
  const names = namesAt(game, setup);
  const { realDice } = session.settings;
  const sitters = names.map(
    (_, place) => session.settings.sitters.at(place) ?? (realDice ? 'person' : 'medium'),
  );
  const hasPerson = sitters.some((kind, at) => kind === 'person' && !setup.players[at].out);
  return (
    <section class="card taking-seats" aria-label="A new game" aria-busy={session.isBusy}>
      <h2>Take a seat at {gameName(setup)}</h2>
      <button
        class="primary"
        disabled={!hasPerson}
        onClick={() => void session.start(seated(game, setup, sitters, realDice))}
      >
        Start the game
      </button>
      {!hasPerson && <p class="error">Give at least one seat to a person.</p>}
      <Tick
        label="We throw real dice"
        value={realDice}
        onChoose={(areReal) => session.set({ realDice: areReal, sitters: ['person'] })}
      />
      {realDice && (
        <p class="hint">
          Enter each throw and card, and the page keeps the bank. {names[setup.next]} begins, and
          play goes down this list.
        </p>
      )}
      {names.map((name, place) => (
        <div class="seat-choice" role="group" aria-label={name}>
          <p>
            <Dot badge={look.badgeFor(name)} /> {name}
          </p>
          {PLAYER_KINDS.map((kind) => (
            <button
              aria-pressed={kind === sitters[place]}
              onClick={() => session.set({ sitters: sitters.with(place, kind) })}
            >
              {capitalised(kind)}
            </button>
          ))}
        </div>
      ))}
      <CoachTick session={session} realDice={realDice} />
      <div class="row">
        {session.game && <button onClick={() => session.showSeats(false)}>Back to the game</button>}
        <button onClick={() => page.update({ view: 'setup' })}>Change rules or players</button>
        <LoadButton session={session} />
      </div>
      <EarlierGames session={session} />
    </section>
  );
}

export function GameCard({ session, showReview }: TableProps) {
  const { pace, stops } = session.settings;
  const realDice = session.game?.realDice ?? false;
  return (
    <section class="card" aria-label="This game">
      {!session.shelf.isKept && (
        <p class="error">This game is not being kept. Save it before you leave.</p>
      )}
      <div class="row tools">
        <button onClick={() => showReview(true)}>Review</button>
        <button onClick={() => session.showSeats(true)}>New game</button>
        <button onClick={session.save}>Save the game</button>
        <button onClick={() => void session.saveTranscript()}>Save a transcript</button>
        <LoadButton session={session} />
      </div>
      {!realDice && (
        <div class="row">
          <Choice
            label="Pace"
            value={pace}
            choices={PACES}
            getTitle={capitalised}
            onChoose={(chosen) => session.set({ pace: chosen })}
          />
          <Choice
            label="Let me build and trade again"
            value={stops}
            choices={STOPS}
            getTitle={(each) => STOP_TITLES[each]}
            onChoose={(chosen) => session.set({ stops: chosen })}
          />
        </div>
      )}
      <CoachTick session={session} realDice={realDice} />
      <EarlierGames session={session} />
    </section>
  );
}
