// What a player can see, as a fixed list of numbers from -1 to 1. It reads no pile of cards, no dice to come and no strategy.
import type { Decision } from '../engine/decisions/types.js';
import type { Deed } from '../engine/deed.js';
import type { Game } from '../engine/game.js';
import { worth } from '../engine/money.js';
import { type Player, Status } from '../engine/player.js';
import { squareNames } from './menu.js';
import { MOST_OFFERS } from './taken.js';

/** Trained agents depend on this list, so a kind of decision joins it only by choice. */
const KINDS: readonly Decision['kind'][] = [
  'buy',
  'upgrade',
  'lift',
  'bid',
  'bid-piece',
  'jail',
  'trade',
  'bus',
  'triple',
  'manage',
  'raise',
  'sell-for-debt',
];

/** The unit of money is this many deeds of average price. */
const DEEDS_IN_A_UNIT = 5;

interface Seen {
  readonly game: Game;
  readonly me: Player;
  /** Empty once the game is over. */
  readonly asked: Partial<Decision>;
  /** The deed that the decision is about. */
  readonly deed: Deed | null;
  /** In this turn. */
  readonly offersMade: number;
}

type Readers<Subject> = Record<string, (subject: Subject, seen: Seen) => number | boolean>;

const heldShare = ({ held, deeds }: Deed['family'], { seat }: Player) => held[seat] / deeds.length;
const fraction = (part: number, whole: number | null) => (whole ? Math.min(1, part / whole) : 0);
const squashed = (value: number, unit = 1) => value / (Math.abs(value) + unit);

function readersFor(unit: number) {
  const money = (amount = 0) => squashed(amount, unit);
  const table: Readers<Seen> = {
    ...Object.fromEntries(
      KINDS.map((kind) => [`decision ${kind}`, ({ asked }: Seen) => asked.kind === kind]),
    ),
    'decision at turn start': ({ asked }) => asked.when === 'turn-start',
    'decision at turn end': ({ asked }) => asked.when === 'turn-end',
    'decision price': ({ asked }) => money(asked.price),
    'decision cash needed': ({ asked }) => money(asked.target),
    'decision highest bid': ({ asked }) => money(asked.maxBid),
    'decision hotel': ({ asked }) => asked.piece === 'hotel',
    'decision my share of the set': ({ deed, me }) => (deed ? heldShare(deed.family, me) : 0),
    'decision largest rival share of the set': ({ deed, me, game }) =>
      deed
        ? Math.max(...game.players.map((each) => (each === me ? 0 : heldShare(deed.family, each))))
        : 0,
    'trade cash paid': ({ asked }) => money(asked.trade?.cash),
    'trade jail cards given': ({ asked }) => squashed(asked.trade?.cards ?? 0),
    'offers left': ({ offersMade }) => 1 - fraction(offersMade, MOST_OFFERS),
    'limit reached': ({ game: { turns, rounds, rules } }) =>
      Math.max(fraction(turns, rules.maxTurns), fraction(rounds, rules.maxRounds)),
    'deeds sold': ({ game }) =>
      fraction(game.deeds.filter(({ owner }) => owner).length, game.deeds.length),
    pot: ({ game }) => (game.rules.pot === null ? 0 : money(game.pot.cash)),
    'houses left': ({ game }) =>
      game.rules.houses === null ? 1 : fraction(game.houses, game.rules.houses),
    'hotels left': ({ game }) =>
      game.rules.hotels === null ? 1 : fraction(game.hotels, game.rules.hotels),
  };
  const player: Readers<Player> = {
    'still in': ({ status }) => status !== Status.Out,
    'on turn': ({ seat }, { game }) => seat === game.current,
    'offers the trade': ({ seat }, { asked }) => asked.trade?.with === seat,
    cash: ({ purse }) => money(purse.cash),
    worth: (each) => money(worth(each)),
    'in jail': ({ status }) => status === Status.Jailed,
    'failed throws': ({ status, failedThrows }, { game }) =>
      status === Status.Jailed ? fraction(failedThrows, game.rules.jailThrows) : 0,
    'jail cards': ({ jailCards }) => squashed(jailCards),
    'has lapped': ({ lapped }) => lapped,
    'turns to miss': ({ skips }) => squashed(skips),
    salary: ({ rules }) => money(rules.salary),
    dice: ({ rules }) =>
      squashed(
        rules.dice.reduce((sum, faces) => sum + faces, 0),
        12,
      ),
  };
  const deed: Readers<Deed> = {
    level: ({ level, top }) => fraction(level, top),
    mortgaged: ({ mortgaged }) => mortgaged,
    'is asked about': ({ square }, { asked }) => asked.square === square,
    'would be given': ({ square }, { asked }) => asked.trade?.give.includes(square) ?? false,
    'would be taken': ({ square }, { asked }) => asked.trade?.take.includes(square) ?? false,
  };
  return { table, player, deed };
}

/** Players come in turn order, from the one who looks: me, rival 1, rival 2 and so on. */
export class ObservationFeatures {
  readonly names: readonly string[];
  readonly meanPrice: number;
  private readonly table: Readers<Seen>[string][];
  private readonly player: Readers<Player>[string][];
  private readonly deed: Readers<Deed>[string][];

  constructor(game: Game) {
    const prices = game.deeds.reduce((sum, { price }) => sum + price, 0);
    this.meanPrice = prices / Math.max(1, game.deeds.length);
    const unit = prices > 0 ? (DEEDS_IN_A_UNIT * prices) / game.deeds.length : game.rules.startCash;
    const { table, player, deed } = readersFor(Math.max(1, unit));
    const squares = squareNames(game);
    const players = game.players.map((_, after) => (after === 0 ? 'me' : `rival ${after}`));
    this.names = [
      ...Object.keys(table),
      ...players.flatMap((who) =>
        [...Object.keys(player), ...squares.map((name) => `at ${name}`)].map(
          (what) => `${who}: ${what}`,
        ),
      ),
      ...game.deeds.flatMap(({ square }) =>
        [...Object.keys(deed), ...players.map((who) => `owner ${who}`)].map(
          (what) => `${squares[square]}: ${what}`,
        ),
      ),
    ];
    [this.table, this.player, this.deed] = [
      Object.values(table),
      Object.values(player),
      Object.values(deed),
    ];
  }

  read(game: Game, me: Player, decision: Decision | null, offersMade: number): Float32Array {
    const { players, spaces } = game;
    const { length } = players;
    const asked: Partial<Decision> = decision ?? {};
    const seen: Seen = {
      game,
      me,
      asked,
      offersMade,
      deed: asked.square === undefined ? null : spaces[asked.square].deed,
    };
    const values = new Float32Array(this.names.length);
    let at = 0;
    for (const read of this.table) values[at++] = Number(read(seen, seen));
    for (let after = 0; after < length; after++) {
      const player = players[(me.seat + after) % length];
      for (const read of this.player) values[at++] = Number(read(player, seen));
      values[at + player.position] = Number(player.status !== Status.Out);
      at += spaces.length;
    }
    for (const deed of game.deeds) {
      for (const read of this.deed) values[at++] = Number(read(deed, seen));
      if (deed.owner) values[at + ((deed.owner.seat - me.seat + length) % length)] = 1;
      at += length;
    }
    return values;
  }
}
