import type { GameFile } from '../../src/rules/game-file.js';
import { LIMITS } from '../../src/rules/limits.js';
import { AskButton } from '../parts/ask-button.js';
import { CountBox, Tick } from '../parts/fields.js';
import { describeProblem } from '../problem.js';
import type { ViewProps } from '../view.js';
import { setSwitch } from './edits.js';
import { saveBoard, saveKit } from './files.js';
import { onBlankBoard, onUsualBoard } from './tables.js';

type BoardCardProps = Pick<ViewProps, 'page' | 'setup'>;

export function BoardAndDice({
  page: { changeGame, editGame },
  setup: { board, rules },
}: BoardCardProps) {
  const { length } = board.squares;
  const { dice } = rules;
  const setDice = (count: number, faces: number) =>
    editGame((game) => setSwitch(game, 'dice', Array<number>(count).fill(faces)));
  return (
    <>
      <div class="row">
        <CountBox
          label="Squares"
          value={length}
          range={[LIMITS.squares.min, LIMITS.squares.max]}
          onCommit={(squares) => editGame((game) => onBlankBoard(game, squares))}
        />
        <button onClick={() => changeGame((game) => onBlankBoard(game, length))}>
          Start a blank board
        </button>
      </div>
      <div class="row">
        <CountBox
          label="Dice"
          value={dice.length}
          range={[LIMITS.dice.min, LIMITS.dice.max]}
          onCommit={(count) => setDice(count, dice[0])}
        />
        <CountBox
          label={new Set(dice).size > 1 ? `Faces (now ${dice.join(', ')})` : 'Faces'}
          value={dice[0]}
          range={[LIMITS.faces.min, LIMITS.faces.max]}
          onCommit={(faces) => setDice(dice.length, faces)}
        />
        {dice.length > 1 && (
          <Tick
            label="Doubles throw again"
            value={rules.doublesAgain}
            onChoose={(again) => changeGame((game) => setSwitch(game, 'doublesAgain', again))}
          />
        )}
      </div>
    </>
  );
}

export function SaveBoardButton({ game }: { game: GameFile }) {
  return <button onClick={() => saveBoard(game)}>Save the board as CSV</button>;
}

export function BoardCard({ page, setup }: BoardCardProps) {
  return (
    <section class="card" aria-label="Board and dice">
      <h2>Board and dice</h2>
      <BoardAndDice page={page} setup={setup} />
      <p class="hint">To change a square, choose Edit above the board.</p>
      <div class="row">
        <AskButton page={page} kind="exact" asked>
          Exact odds
        </AskButton>
        <AskButton page={page} kind="balance" asked>
          Check the balance
        </AskButton>
        <SaveBoardButton game={page.state.game} />
        <button
          onClick={() =>
            void saveKit(setup).catch((error: unknown) => page.tell(describeProblem(error)))
          }
        >
          Save a kit to print
        </button>
        {page.state.game.board !== undefined && (
          <button onClick={() => page.changeGame(onUsualBoard)}>Use the usual board</button>
        )}
      </div>
    </section>
  );
}
