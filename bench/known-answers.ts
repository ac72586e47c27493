// Questions whose answer is provable, or common knowledge among good players.
import {
  type AdviseOptions,
  type AdviseResult,
  type GameFile,
  type GameRecord,
  SteppedGame,
} from 'rentier';

interface Player {
  readonly cash: number;
  readonly position?: number;
  readonly deeds?: readonly string[];
  readonly jail?: number;
  readonly jailCards?: readonly string[];
}

/** Ann is on turn, and is advised. */
export interface KnownAnswer {
  readonly title: string;
  readonly why: string;
  readonly players: readonly Player[];
  readonly game?: GameFile;
  readonly question: Pick<AdviseOptions, 'trade' | 'buy' | 'jail' | 'build' | 'bid'>;
  /** For a debt: the throw that brings it. */
  readonly thrown?: readonly number[];
  /** The best option, or for a bid, the range in which the highest limit must lie. */
  readonly answer: RegExp | readonly [number, number];
}

const BROWN = ['Mediterranean', 'Baltic'];
const LIGHT_BLUE = ['Oriental', 'Vermont', 'Connecticut'];
const PINK = ['St Charles', 'States', 'Virginia'];
const ORANGE = ['St James', 'Tennessee', 'New York'];
const RED = ['Kentucky', 'Indiana', 'Illinois'];
const YELLOW = ['Atlantic', 'Ventnor', 'Marvin'];
const GREEN = ['Pacific', 'North Carolina', 'Pennsylvania Avenue'];
const DARK_BLUE = ['Park Place', 'Boardwalk'];

const built = (...groups: [readonly string[], number][]): GameFile => ({
  buildings: Object.fromEntries(groups.flatMap(([lots, level]) => lots.map((lot) => [lot, level]))),
});

export const KNOWN_ANSWERS: readonly KnownAnswer[] = [
  {
    title: 'takes the last orange for next to nothing',
    why: 'It is the only whole group, and she has the cash to build on it.',
    players: [
      { cash: 900, deeds: ['St James', 'Tennessee', 'Illinois'] },
      { cash: 900, deeds: ['New York', 'Kentucky', 'Indiana'] },
    ],
    question: { trade: '10 for New York' },
    answer: /^Trade/,
  },
  {
    title: 'does not give the oranges for the browns',
    why: 'With equal cash, the oranges earn several times what the browns can.',
    players: [
      { cash: 1000, deeds: ['New York', 'Mediterranean', 'Reading'] },
      { cash: 1000, deeds: ['St James', 'Tennessee', 'Baltic'] },
    ],
    question: { trade: 'New York for Baltic' },
    answer: /^Refuse/,
  },
  {
    title: 'does not sell a rich rival his last red at its printed price',
    why: 'He would build at once, and she has no group to answer with.',
    players: [
      { cash: 700, deeds: ['Illinois', 'St James', 'Tennessee', 'Reading'] },
      { cash: 1600, deeds: ['Kentucky', 'Indiana', 'Oriental'] },
      { cash: 700, deeds: ['New York', 'Pacific', 'Short Line'] },
    ],
    question: { trade: 'Illinois for 240 with Bob' },
    answer: /^Refuse/,
  },
  {
    title: 'gives the greens to a rival with no cash, for the oranges',
    why: 'A group is worth what can be built on it: she can afford nine houses, and he none.',
    players: [
      { cash: 1100, deeds: ['St James', 'Tennessee', 'Pacific'] },
      { cash: 50, deeds: ['North Carolina', 'Pennsylvania Avenue', 'New York'] },
      { cash: 900, deeds: ['Kentucky', 'Indiana', 'Reading', 'Boardwalk'] },
    ],
    question: { trade: 'Pacific for New York' },
    answer: /^Trade/,
  },
  {
    title: 'does not pay a railroad and most of her cash for the browns',
    why: 'The browns cannot win a game, and the cash is what would build a better group.',
    players: [
      { cash: 600, deeds: ['St James', 'Tennessee', 'Reading', 'Baltic', 'Kentucky'] },
      { cash: 600, deeds: ['New York', 'Pacific', 'North Carolina', 'Vermont', 'States'] },
      { cash: 600, deeds: ['Mediterranean', 'St Charles', 'Indiana', 'Park Place', 'B&O'] },
      { cash: 600, deeds: ['Virginia', 'Illinois', 'Marvin', 'Boardwalk', 'Short Line'] },
    ],
    question: { trade: 'Reading + 400 for Mediterranean' },
    answer: /^Refuse/,
  },
  {
    title: 'gives the browns for the oranges',
    why: 'She gets the best group on the board, and gives the worst.',
    players: [
      { cash: 1000, deeds: ['St James', 'Tennessee', 'Baltic'] },
      { cash: 1000, deeds: ['New York', 'Mediterranean', 'Reading'] },
      { cash: 1000, deeds: ['Kentucky', 'Pacific', 'Oriental'] },
      { cash: 1000, deeds: ['Illinois', 'Boardwalk', 'States'] },
    ],
    question: { trade: 'Baltic for New York' },
    answer: /^Trade/,
  },
  {
    title: 'buys the deed that completes her group',
    why: 'At auction, a richer rival would make her pay far more for it, or take it.',
    players: [
      { cash: 900, position: 19, deeds: ['St James', 'Tennessee'] },
      { cash: 1500, deeds: ['Kentucky', 'Reading'] },
    ],
    question: { buy: true },
    answer: /^Buy/,
  },
  {
    title: 'declines a deed on the last turn, when only cash counts',
    why: 'She leads by 50, and the deed costs 400.',
    players: [{ cash: 500, position: 39 }, { cash: 450 }],
    game: { rules: { maxTurns: 1, onLimit: 'cash', auctions: false } },
    question: { buy: true },
    answer: /^Decline/,
  },
  {
    title: "buys the deed that blocks a rival's group",
    why: 'He would win it at auction, and has the cash to build.',
    players: [
      { cash: 600, position: 24, deeds: ['St James', 'Oriental', 'Reading'] },
      { cash: 1500, deeds: ['Kentucky', 'Indiana'] },
      { cash: 800, deeds: ['Tennessee', 'Pacific', 'States'] },
    ],
    question: { buy: true },
    answer: /^Buy/,
  },
  {
    title: 'buys an orange on the first lap',
    why: 'Early on, cash is plentiful and deeds are what is scarce.',
    players: [{ cash: 1500, position: 19 }, { cash: 1500 }, { cash: 1500 }, { cash: 1500 }],
    game: { rules: { auctions: false } },
    question: { buy: true },
    answer: /^Buy/,
  },
  {
    title: 'leaves jail while the deeds that she needs are for sale',
    why: 'Three of them are within one throw, and there is no rent to fear.',
    players: [
      {
        cash: 1200,
        jail: 0,
        deeds: ['St Charles', 'Virginia', 'St James', 'Tennessee', 'Indiana', 'Illinois'],
      },
      { cash: 1500, position: 12, deeds: [...LIGHT_BLUE, 'Reading', 'Boardwalk', 'Pacific'] },
    ],
    question: { jail: true },
    answer: /^Pay/,
  },
  {
    title: 'keeps her card, and stays in jail, with hotels ahead',
    why: 'In jail she collects her rents and pays none.',
    players: [
      { cash: 400, jail: 0, jailCards: ['chance'], deeds: [...YELLOW, ...DARK_BLUE] },
      { cash: 300, position: 20, deeds: ORANGE },
      { cash: 300, position: 20, deeds: PINK },
    ],
    game: built([YELLOW, 3], [DARK_BLUE, 2], [ORANGE, 5], [PINK, 5]),
    question: { jail: true },
    answer: /^Stay/,
  },
  {
    title: 'stays in jail late in the game',
    why: 'Little is left to buy, and the next streets could ruin her.',
    players: [
      { cash: 300, jail: 0, deeds: RED },
      { cash: 300, position: 15, deeds: ORANGE },
      { cash: 300, position: 17, deeds: PINK },
      { cash: 300, position: 12, deeds: LIGHT_BLUE },
    ],
    game: built([RED, 4], [ORANGE, 3], [PINK, 3], [LIGHT_BLUE, 5]),
    question: { jail: true },
    answer: /^Stay/,
  },
  {
    title: 'builds no hotel while the bank has no houses',
    why: 'A hotel hands four houses back to a rich rival, who has groups waiting for them.',
    players: [
      { cash: 600, position: 20, deeds: [...LIGHT_BLUE, ...PINK] },
      { cash: 2500, position: 20, deeds: [...RED, ...DARK_BLUE] },
    ],
    game: built([LIGHT_BLUE, 4], [PINK, 4], [RED, 2], [DARK_BLUE, 1]),
    question: { build: true },
    answer: /^Build nothing/,
  },
  {
    title: 'mortgages odd deeds to build on the oranges',
    why: 'The odd deeds earn next to nothing, and both rivals are a throw from the oranges.',
    players: [
      {
        cash: 90,
        position: 20,
        deeds: [...ORANGE, 'Reading', 'Pacific', 'Atlantic', 'Water Works', 'Park Place'],
      },
      { cash: 500, position: 11, deeds: [...RED, 'Short Line', 'Vermont', 'Boardwalk'] },
      { cash: 600, position: 12, deeds: ['Connecticut', 'St Charles', 'Ventnor', 'B&O'] },
    ],
    game: built([ORANGE, 1]),
    question: { build: true },
    answer: /^Mortgage .* orange/,
  },
  {
    title: 'builds on the oranges before the greens',
    why: 'The same cash buys three houses on each orange, or one on each green.',
    players: [
      { cash: 1000, position: 20, deeds: [...ORANGE, ...GREEN] },
      { cash: 700, position: 10, deeds: RED },
      { cash: 700, position: 11, deeds: YELLOW },
      { cash: 700, position: 9, deeds: LIGHT_BLUE },
    ],
    question: { build: true },
    answer: /orange/,
  },
  {
    title: 'bids up to just what keeps her ahead on the last turn',
    why: 'At a price p she is worth 900 - p to his 531, and a level game goes to her.',
    players: [{ cash: 500, position: 39 }, { cash: 531 }],
    game: { rules: { maxTurns: 1, onLimit: 'worth' } },
    question: { bid: 'Boardwalk' },
    answer: [369, 369],
  },
  {
    title: "bids over the printed price to block a rival's group",
    why: 'The last red is worth far more to him than its 240.',
    players: [
      { cash: 1200, deeds: ['St James', 'Oriental', 'Reading'] },
      { cash: 1500, deeds: ['Kentucky', 'Indiana'] },
      { cash: 1000, deeds: ['Tennessee', 'Pacific', 'States'] },
    ],
    question: { bid: 'Illinois' },
    answer: [241, Infinity],
  },
  {
    title: 'bids over the printed price for her last orange',
    why: 'It makes the first whole group, which is worth far more than its 200.',
    players: [
      { cash: 1300, deeds: ['St James', 'Tennessee'] },
      { cash: 1200, deeds: ['Kentucky', 'Reading'] },
      { cash: 1200, deeds: ['Pacific', 'States'] },
      { cash: 1200, deeds: ['Boardwalk', 'Vermont'] },
    ],
    question: { bid: 'New York' },
    answer: [201, Infinity],
  },
  {
    title: 'meets a tax by mortgages, and keeps her houses',
    why: 'Houses are sold at half their cost, and the third is the one that earns.',
    players: [
      { cash: 10, deeds: [...ORANGE, 'Pacific', 'Atlantic', 'Water Works'] },
      { cash: 500, position: 10, deeds: RED },
      { cash: 500, position: 11, deeds: LIGHT_BLUE },
    ],
    game: built([ORANGE, 3], [RED, 2], [LIGHT_BLUE, 3]),
    thrown: [1, 3],
    question: {},
    answer: /^Mortgage (?!.*sell)/,
  },
  {
    title: 'sells houses on the browns before those on the oranges',
    why: 'The oranges are landed on far more often, and the rivals are about to pass them.',
    players: [
      { cash: 10, deeds: [...BROWN, ...ORANGE] },
      { cash: 400, position: 10, deeds: RED },
      { cash: 400, position: 11, deeds: YELLOW },
      { cash: 400, position: 12, deeds: GREEN },
    ],
    game: built([BROWN, 4], [ORANGE, 3], [RED, 1], [YELLOW, 1], [GREEN, 1]),
    thrown: [1, 3],
    question: {},
    answer: /^Sell .* on the brown group$/,
  },
  {
    title: 'finds that she should build, with a rival a throw away',
    why: 'Idle cash earns nothing, and he is six, eight and nine squares from her oranges.',
    players: [
      { cash: 1100, position: 31, deeds: ORANGE },
      { cash: 800, position: 10, deeds: [...RED, 'Reading'] },
    ],
    question: {},
    answer: /^Build .* orange/,
  },
  {
    title: 'finds that she should leave the bank short of houses',
    why: 'Both rivals have cash and groups, and wait only for houses.',
    players: [
      { cash: 600, position: 20, deeds: [...LIGHT_BLUE, ...PINK] },
      { cash: 2000, position: 20, deeds: RED },
      { cash: 2000, position: 20, deeds: DARK_BLUE },
    ],
    game: built([LIGHT_BLUE, 4], [PINK, 4], [RED, 2], [DARK_BLUE, 1]),
    question: {},
    answer: /^Do nothing/,
  },
  {
    title: 'finds that she should build on the light blues, with three rivals coming',
    why: 'Hotels there cost 750 in all, and each rival is within one throw of them.',
    players: [
      { cash: 900, position: 20, deeds: LIGHT_BLUE },
      { cash: 500, position: 0, deeds: GREEN },
      { cash: 500, position: 1, deeds: YELLOW },
      { cash: 500, position: 39, deeds: PINK },
    ],
    question: {},
    answer: /^Build .* light.blue/,
  },
];

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];

export const makePosition = ({ players, game }: KnownAnswer, strategy: string): GameFile => ({
  preset: 'classic',
  players: players.map((player, seat) => ({ name: NAMES[seat], strategy, ...player })),
  next: 0,
  ...game,
});

/** What the question is put to: the position, or for a debt, the record of a game that has come to it. */
export function makeSubject(known: KnownAnswer, strategy: string): GameFile | GameRecord {
  const position = makePosition(known, strategy);
  if (!known.thrown) return position;
  const game = new SteppedGame(position);
  for (let seed = 1; ; seed++) {
    let seen = game.reset({ seed });
    if (seen.question?.kind === 'manage') seen = game.step({ type: 'done' });
    const first = seen.events.find((event) => event.type === 'throw');
    if (String(first?.dice) === String(known.thrown)) return game.save();
  }
}

export function isRight({ answer }: KnownAnswer, { options, breakEven = [] }: AdviseResult) {
  if (answer instanceof RegExp) return answer.test(options[0].label);
  const limit = Math.max(...breakEven.map(({ price }) => price ?? 0));
  return answer[0] <= limit && limit <= answer[1];
}
