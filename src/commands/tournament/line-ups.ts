import { Random, Stream } from '../../engine/random.js';

/** The entrant in each seat, by their place in the list of entrants. */
export type LineUp = readonly number[];

/** Deals in a row that the same line-ups play. No two blocks share any luck. */
export interface DealBlock {
  readonly lineUps: readonly LineUp[];
  readonly lastDeal: number;
}

/** Who sits where. In every deal, every entrant sits in every seat equally often. */
export interface Fixtures {
  readonly gamesInDeal: number;
  /** Whether there are too many line-ups to play them all. */
  readonly sampled: boolean;
  blockAt(seed: number, deal: number): DealBlock;
}

/** More would leave a run of the usual length too few deals for a good interval. */
const MOST_LINE_UPS = 120;
/** Early blocks are short, to give a short run many samples; later ones repay compiling a line-up. */
const BLOCKS_OF_EACH_LENGTH = 4;
const LONGEST_BLOCK = 32;

const upTo = (length: number) => Array.from({ length }, (_, index) => index);
const isContest = (lineUp: LineUp) => lineUp.some((entrant) => entrant !== lineUp[0]);

function countLineUps(entrants: number, seats: number): number {
  if (entrants < seats) return entrants ** seats - entrants;
  return upTo(seats).reduce((ways, seat) => ways * (entrants - seat), 1);
}

function allLineUps(entrants: number, seats: number): LineUp[] {
  let lineUps: LineUp[] = [[]];
  for (let seat = 0; seat < seats; seat++) {
    lineUps = lineUps.flatMap((seated) =>
      upTo(entrants)
        .filter((entrant) => entrants < seats || !seated.includes(entrant))
        .map((entrant) => [...seated, entrant]),
    );
  }
  return lineUps.filter(isContest);
}

/** One line-up at random, and those made by passing each seat on round a shuffled ring of entrants. */
function sampleLineUps(entrants: number, seats: number, random: Random): LineUp[] {
  const shuffled = () => {
    const order = upTo(entrants);
    random.shuffle(order, 0, entrants);
    return order;
  };
  const pick = () =>
    entrants < seats ? upTo(seats).map(() => random.below(entrants)) : shuffled().slice(0, seats);
  let places = pick();
  while (!isContest(places)) places = pick();
  const ring = shuffled();
  return upTo(entrants).map((step) => places.map((place) => ring[(place + step) % entrants]));
}

function lastDealOfBlock(deal: number): number {
  let before = 0;
  let length = 1;
  while (length < LONGEST_BLOCK && deal > before + BLOCKS_OF_EACH_LENGTH * length)
    before += BLOCKS_OF_EACH_LENGTH * length++;
  return before + Math.ceil((deal - before) / length) * length;
}

export function makeFixtures(entrants: number, seats: number): Fixtures {
  if (countLineUps(entrants, seats) <= MOST_LINE_UPS) {
    const lineUps = allLineUps(entrants, seats);
    return {
      gamesInDeal: lineUps.length,
      sampled: false,
      blockAt: (_seed, deal) => ({ lineUps, lastDeal: deal }),
    };
  }
  return {
    gamesInDeal: entrants,
    sampled: true,
    blockAt(seed, deal) {
      const lastDeal = lastDealOfBlock(deal);
      const random = new Random();
      // Games in a fixed order leave this stream unused.
      random.seed(seed, lastDeal, Stream.Order);
      return { lineUps: sampleLineUps(entrants, seats, random), lastDeal };
    },
  };
}
