import type { GameEvent } from '../../src/engine/events.js';
import { tellEvents, tellTurns } from '../../src/views/story.js';
import { decimal } from '../../src/views/wording.js';
import { Dot } from '../parts/fields.js';
import type { TableProps } from './parts.js';
import type { OpenGame } from './session.js';

/** About two lines on a phone. */
const LONGEST_LATEST = 96;

/** Houses that go up on one lot in a row of building are told as one. */
function withBuildingJoined(events: readonly GameEvent[]): GameEvent[] {
  const joined: GameEvent[] = [];
  const built = new Map<number | null, Extract<GameEvent, { type: 'pay' }>>();
  for (let at = 0; at < events.length; at++) {
    const [event, level] = [events[at], events.at(at + 1)];
    if (event.type === 'pay' && event.reason === 'building' && level?.type === 'level') {
      const before = built.get(event.square);
      const paid = { ...event, amount: event.amount + (before?.amount ?? 0) };
      // The lot that was built on last is told last.
      if (before) joined.splice(joined.indexOf(before), 2);
      joined.push(paid, level);
      built.set(event.square, paid);
      at++;
      continue;
    }
    const isLoan = event.type === 'mortgage' || (event.type === 'pay' && event.reason === 'loan');
    if (!isLoan) built.clear();
    joined.push(event);
  }
  return joined;
}

/** That a player is out says enough, without each deed and house that goes with them. */
function withoutEstates(events: readonly GameEvent[]): GameEvent[] {
  let gone: number | null = null;
  return events.filter((event) => {
    if (event.type === 'out') gone = event.player;
    if (event.type === 'turn') gone = null;
    if (gone === null) return true;
    if (event.type === 'pay') return event.from !== gone && event.to !== gone;
    return event.type !== 'level' && event.type !== 'deed';
  });
}

/** Without the offers that bots refused each other. */
function worthTelling({ people }: OpenGame, events: readonly GameEvent[]): GameEvent[] {
  const isTold = (event: GameEvent) =>
    event.type !== 'trade' ||
    event.accepted ||
    people.includes(event.player) ||
    people.includes(event.with);
  return withBuildingJoined(withoutEstates(events).filter(isTold));
}

function toldTurns(game: OpenGame, turns: number) {
  const { playback, setup, names } = game;
  const events = worthTelling(game, playback.recent(turns));
  return tellTurns(events, { board: setup.board, names }).filter(
    ({ sentences }) => sentences.length > 0,
  );
}

/** The last thing that happened, and as much before it as there is room for. A real table must carry all of it out. */
export function latestLine(game: OpenGame): string {
  const { realDice, playback, setup, names } = game;
  if (realDice)
    return tellEvents(worthTelling(game, playback.sinceThrow), { board: setup.board, names }).join(
      ' ',
    );
  const sentences = toldTurns(game, 2).at(-1)?.sentences ?? [];
  while (sentences.length > 1 && sentences.join(' ').length > LONGEST_LATEST) sentences.shift();
  return sentences.join(' ');
}

export function Story({ game, look }: TableProps) {
  const told = toldTurns(game, 2 * game.names.length + 1).reverse();
  return (
    <section class="card lately" aria-label="The story" tabindex={0}>
      {told.length === 0 && <p>The order of play is {game.names.join(', ')}.</p>}
      {told.map(({ turn, player, sentences }) => (
        <p key={turn}>
          <Dot badge={look.badgeFor(game.names[player])} />
          <span>
            <b>Turn {decimal(turn)}.</b> {sentences.join(' ')}
          </span>
        </p>
      ))}
    </section>
  );
}
