// What can be done here, each with a worked example. The front door lists these in order.
import type { GameFile } from '../src/rules/game-file.js';
import type { AskForm } from './ask/ask-form.js';
import { freshGame, type PageState } from './store/link.js';

export interface Example {
  readonly title: string;
  readonly text: string;
  /** What the example is, as its button says. */
  readonly example: string;
  readonly game: GameFile;
  readonly view: PageState['view'];
  readonly question?: Partial<AskForm>;
}

const CLASSIC = freshGame('classic');
const [NEW_YORK, ILLINOIS] = [19, 24];

/** Ann and Bob each hold the deed that the other lacks. */
export const UNDER_WAY: GameFile = {
  preset: 'classic',
  players: [
    { name: 'Ann', cash: 700, position: 10, deeds: [3, 5, 16, 18, ILLINOIS] },
    { name: 'Bob', cash: 650, position: 5, deeds: [NEW_YORK, 21, 23, 28, 37] },
    { name: 'Cy', cash: 800, position: 28, deeds: [6, 8, 29, 31, 35] },
    { name: 'Di', cash: 750, position: 20, deeds: [9, 13, 14, 26, 39] },
  ],
  next: 0,
  played: { turns: 48, rounds: 12 },
};

export const EXAMPLES: readonly Example[] = [
  {
    title: 'Take a seat',
    text: 'Play against the bots with a coach at your side, and learn where the game was won or lost.',
    example: 'You and three bots',
    game: CLASSIC,
    view: 'play',
  },
  {
    title: 'Watch a game',
    text: 'Follow it turn by turn, see the odds swing, and ask whether each choice was right.',
    example: 'Four players, by the rule book',
    game: CLASSIC,
    view: 'watch',
  },
  {
    title: 'Is this trade fair?',
    text: 'Tap the deeds, add any cash, and see who gains and what the price should be.',
    example: 'Illinois and 300 for New York',
    game: UNDER_WAY,
    view: 'ask',
    question: { kind: 'trade', squares: [ILLINOIS, NEW_YORK], cash: 300, games: 256 },
  },
  {
    title: 'Who is going to win?',
    text: 'No time to finish? Play the game out thousands of times from where it stands.',
    example: 'A game after twelve rounds',
    game: UNDER_WAY,
    view: 'analyse',
  },
  {
    title: 'What do our house rules do?',
    text: 'Play the same dice with a rule and without it, and see whether games drag on.',
    example: 'Money on Free Parking',
    game: CLASSIC,
    view: 'ask',
    question: { kind: 'compare', vs: 'pot=500', games: 1000 },
  },
  {
    title: 'Where do players land?',
    text: 'The exact odds of every square, and which deeds pay for themselves soonest.',
    example: 'The classic board',
    game: CLASSIC,
    view: 'ask',
    question: { kind: 'exact' },
  },
  {
    title: 'How do we finish sooner?',
    text: 'Pick what may change, and let a search find the values that work best.',
    example: 'Deeds dealt at the start',
    game: CLASSIC,
    view: 'ask',
    question: { kind: 'search', goal: 'short', vary: 'dealtDeeds=0..6:2', games: 2000 },
  },
  {
    title: 'Is my board balanced?',
    text: 'Bring a board of your own, and learn which deeds are too strong and what to try.',
    example: 'A check of Business House',
    game: freshGame('business-house'),
    view: 'ask',
    question: { kind: 'balance', games: 100 },
  },
  {
    title: 'Enter our own game',
    text: 'Name the players, choose the rules, and hand out the deeds, houses and cash.',
    example: 'A table to change',
    game: UNDER_WAY,
    view: 'setup',
  },
];
