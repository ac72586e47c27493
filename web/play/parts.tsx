import type { ComponentChildren } from 'preact';
import { type Board, listGroups } from '../../src/rules/board.js';
import { groupColours } from '../../src/views/board/group-colours.js';
import type { Look } from '../../src/views/board/tile.js';
import type { Question } from './question.js';
import type { OpenGame, Session } from './session.js';

export interface TableProps {
  readonly session: Session;
  readonly game: OpenGame;
  readonly look: Look;
  readonly showReview: (isShown: boolean) => void;
}

export interface QuestionProps extends TableProps {
  readonly question: Question;
}

/** The colour of each square's group, as on the board; grey where it has none. */
export function squareColours({ squares }: Board): string[] {
  const colours = groupColours([...listGroups(squares).keys()]);
  return squares.map(
    (square) => (square.kind === 'street' && colours.get(square.group ?? '')) || '#8d9793',
  );
}

export const Swatch = ({ colour }: { colour: string }) => (
  <span class="swatch" style={{ background: colour }} />
);

interface PanelProps {
  title: ComponentChildren;
  children?: ComponentChildren;
  /** They stay in view, however much else there is. The one marked `data-first` takes the focus. */
  answers: ComponentChildren;
}

export function Panel({ title, children, answers }: PanelProps) {
  return (
    <>
      <h2 class="asks">{title}</h2>
      <div class="details">{children}</div>
      <div class="answers">{answers}</div>
    </>
  );
}

export function MainButton({ onClick, children }: { onClick: () => unknown; children: string }) {
  return (
    <button class="primary" data-first onClick={onClick}>
      {children}
    </button>
  );
}
