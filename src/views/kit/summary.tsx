// The rules in force, on one sheet. A test fails for any switch that changes nothing here.
import type { Game } from '../../engine/game.js';
import { printable } from '../wording.js';
import { debts, ending } from './rules/ending.js';
import { jail, speedDie, squaresAndCards, turn } from './rules/moving.js';
import { building, buying, dealing } from './rules/owning.js';
import { settingUp, unequalPlayers } from './rules/start.js';
import type { RulesSection } from './rules/topic.js';
import { largestSize, countLines, PAPER, type PrintedSheet, sized, Text } from './sheet.js';

const TOPICS = [
  settingUp,
  turn,
  speedDie,
  buying,
  squaresAndCards,
  jail,
  building,
  dealing,
  debts,
  ending,
];
const TITLE = { width: PAPER.width, height: 13 };
const BODY = { width: PAPER.width, height: PAPER.height - PAPER.head - TITLE.height };
/** The style's own figures: a column's width in millimetres, and heights in font sizes. */
const COLUMN = 90;
const HEIGHTS = { line: 1.3, heading: 2.3, gap: 0.4, lostAtColumnEnd: 6 };
const SIZES = { largest: 3.8, readable: 2.6 };

function fit(topics: readonly RulesSection[], size: number): boolean {
  const paragraphs = topics.flatMap((each) => each.paragraphs);
  const lines = paragraphs.reduce((sum, text) => sum + countLines(text, COLUMN / size), 0);
  const height =
    lines * HEIGHTS.line + paragraphs.length * HEIGHTS.gap + topics.length * HEIGHTS.heading;
  return (height + HEIGHTS.lostAtColumnEnd) * size <= 2 * BODY.height;
}

function makeSheet(name: string, topics: readonly RulesSection[]): PrintedSheet {
  const fontSize = largestSize(SIZES.largest, (size) => fit(topics, size));
  return {
    kind: 'rules',
    title: 'The rules',
    content: (
      <>
        <Text text={name} {...TITLE} size={8} bold align="left" />
        <div class="topics" style={{ ...sized(BODY), fontSize }}>
          {topics.map(({ title, paragraphs }) => (
            <>
              <h2>{title}</h2>
              {paragraphs.map((text) => (
                <p>{printable(text)}</p>
              ))}
            </>
          ))}
        </div>
      </>
    ),
  };
}

/** The players' own rules and holdings take a second sheet if the first would be too small to read. */
export function summarySheets(game: Game): PrintedSheet[] {
  const filled = (topics: RulesSection[]) =>
    topics.filter(({ paragraphs }) => paragraphs.length > 0);
  const [shared, own] = [filled(TOPICS.map((each) => each(game))), filled([unequalPlayers(game)])];
  const all = [...shared, ...own];
  const sheets = own.length === 0 || fit(all, SIZES.readable) ? [all] : [shared, own];
  return sheets.map((topics) => makeSheet(game.setup.board.name, topics));
}
