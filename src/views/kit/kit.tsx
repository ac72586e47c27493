import { unplayed } from '../../engine/dealer.js';
import type { Game } from '../../engine/game.js';
import { InputError } from '../../rules/errors.js';
import type { Setup } from '../../rules/setup.js';
import { htmlDocument } from '../html-document.js';
import { decimal } from '../wording.js';
import { boardSheets } from './board-sheets.js';
import { cardSheets } from './cards.js';
import { deedSheets, rentsOn } from './deeds.js';
import { STYLE } from './style.js';
import { summarySheets } from './summary.js';

/** Past these, a board would not go on a table, the cards would take a ream, or a deed could not be read. */
function checkSize({ spaces, deeds, setup }: Game): void {
  const sizes = [
    ['squares', spaces.length, 120],
    ['cards', Object.values(setup.board.decks).flat().length, 360],
    ['rents on one deed', Math.max(0, ...deeds.map(rentsOn)), 12],
  ] as const;
  for (const [things, count, limit] of sizes) {
    if (count > limit)
      throw new InputError(
        `a kit to print has room for ${limit} ${things}, and this board has ${decimal(count)}.`,
      );
  }
}

/** A game to print and play, as one document: its rules, board, title deeds and cards. */
export function kitHtml(setup: Setup): string {
  // The engine's own squares and deeds give the figures, so that the kit cannot differ from play.
  const game = unplayed(setup);
  checkSize(game);
  const sheets = [
    ...summarySheets(game),
    ...boardSheets(game),
    ...deedSheets(game),
    ...cardSheets(setup.board),
  ];
  return htmlDocument(
    `${setup.board.name}, to print and play`,
    STYLE,
    <>
      <p class="how">
        Print these {sheets.length} sheets on A4 or Letter: upright, on one side, and at 100%.
      </p>
      {sheets.map(({ kind, title, content }, index) => (
        <section class={`sheet ${kind}`}>
          <header>
            <b>{title}</b>
            <span>
              Rentier · sheet {index + 1} of {sheets.length}
            </span>
          </header>
          {content}
        </section>
      ))}
    </>,
  );
}
