import { TableCentre } from '../../src/views/board/centre.js';
import { startingScene } from '../../src/views/replay.js';
import { badgesOf } from '../../src/views/theme.js';
import { BoardFrame } from '../parts/board-frame.js';
import { useObserved } from '../store/observable.js';
import type { ViewProps } from '../view.js';
import { GameCard, SeatsCard } from './cards.js';
import { Players } from './deeds.js';
import { Dock } from './dock.js';
import './play.css';
import { Review } from './review.js';
import { namesAt } from './seats.js';
import { Session } from './session.js';
import { Story } from './story.js';
import { TableBoard } from './table-board.js';

let theSession: Session | undefined;

function NewGame(props: ViewProps & { session: Session }) {
  const { page, setup } = props;
  const names = namesAt(page.state.game, setup);
  const players = setup.players.map((player, place) => ({ ...player, name: names[place] }));
  const scene = startingScene({ ...setup, players });
  const look = { ...props.look, badgeOf: badgesOf(names) };
  return (
    <>
      <BoardFrame board={setup.board} look={{ ...look, scene }}>
        <TableCentre board={setup.board} scene={scene} subtitle="A new game" look={look} still />
      </BoardFrame>
      <SeatsCard {...props} look={look} />
    </>
  );
}

export function PlayView(props: ViewProps) {
  const { page } = props;
  const session = (theSession ??= new Session(page.tell));
  useObserved(session);
  const { game, screen } = session;
  if (session.isOpening) return <p class="hint">Opening your game…</p>;
  if (!game || screen === 'seats') return <NewGame {...props} session={session} />;
  const look = { ...props.look, badgeOf: badgesOf(game.setup.players.map(({ name }) => name)) };
  const table = { session, game, look };
  if (screen === 'review') return <Review {...table} page={page} />;
  return (
    <>
      <TableBoard {...table} />
      <div class={`side at-table ${game.realDice ? 'real' : ''}`}>
        <Dock {...table} />
        <Players {...table} />
        <Story {...table} />
        <GameCard session={session} />
      </div>
    </>
  );
}
