import { useEffect } from 'preact/hooks';
import type { Setup } from '../../src/rules/setup.js';
import { TableCentre } from '../../src/views/board/centre.js';
import { startingScene } from '../../src/views/replay.js';
import { assignBadges } from '../../src/views/theme.js';
import { gameName } from '../../src/views/verdicts.js';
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
  const look = { ...props.look, badgeFor: assignBadges(names) };
  return (
    <>
      <BoardFrame board={setup.board} look={{ ...look, scene }}>
        <TableCentre board={setup.board} scene={scene} subtitle="A new game" look={look} still />
      </BoardFrame>
      <SeatsCard {...props} look={look} />
    </>
  );
}

const rulesKey = ({ rules, board, players }: Setup) =>
  JSON.stringify([rules, board, players.length]);

export function PlayView(props: ViewProps) {
  const { page, setup } = props;
  const session = (theSession ??= new Session(page.tell));
  useObserved(session);
  const { game, isSeating, isOpening } = session;
  const isAtTable = game !== null && !isSeating;
  const { reviewing } = page.state;
  useEffect(() => {
    if (isAtTable) page.setUndoer(session);
    return () => page.setUndoer(page);
  }, [isAtTable]);
  useEffect(() => {
    if (!isAtTable || rulesKey(game.setup) === rulesKey(setup)) return;
    page.tell(`This is your game of ${gameName(game.setup)}. The set-up has changed since.`, {
      title: 'Play the new one',
      take() {
        page.tell(null);
        session.showSeats(true);
      },
    });
  }, [isOpening]);
  // The review is of all that has been played, so the table must show all of it.
  useEffect(() => {
    if (reviewing) session.hurry();
    scrollTo(0, 0);
  }, [reviewing]);
  if (isOpening) return <p class="hint">Opening your game…</p>;
  if (!isAtTable) return <NewGame {...props} session={session} />;
  const look = {
    ...props.look,
    badgeFor: assignBadges(game.setup.players.map(({ name }) => name)),
  };
  const showReview = (isShown: boolean) => page.update({ reviewing: isShown });
  const table = { session, game, look, showReview };
  if (reviewing) return <Review {...table} page={page} />;
  return (
    <>
      <TableBoard {...table} />
      <div class={`side at-table ${game.realDice ? 'real' : ''}`}>
        <Dock {...table} />
        <Players {...table} />
        <Story {...table} />
        <GameCard {...table} />
      </div>
    </>
  );
}
