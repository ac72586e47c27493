// What keeps a tuned board from its goal, and the changes of rule that might get round it.
import { pathKeys, splitSetting } from '../../rules/amend.js';
import type { Board } from '../../rules/board.js';
import type { Setup } from '../../rules/setup.js';
import type { Count } from '../../stats/result.js';
import {
  type ProposedChange,
  MANY_UNFINISHED,
  NOTABLE_GAP,
  paceChanges,
} from '../balance/findings.js';
import { deedsOn } from '../balance/holdings.js';
import {
  type TuningGoal,
  LENGTH_TOLERANCE,
  lengthFactor,
  middleTable,
  tunedGaps,
} from '../balance/tuner/goal.js';
import type { Measured } from '../balance/tuner/measure.js';
import { FIGURE_KEYS, figuresIn } from '../balance/tuner/redraw.js';
import { MOST_FACTORS } from '../balance/tuner/tuner.js';
import { firstSeatEdge, isUnfair } from '../balance/verdict.js';

export interface Obstacle {
  kind: 'strong' | 'weak' | 'too-long' | 'too-short' | 'drags' | 'first-seat';
  /** The number of players at which it is worst. */
  players: Count;
  /** For a strong or a weak holding, its place in `holdings`. */
  holding: Count | null;
  /** For such a holding: its figures are kept, its rents can move no further, the sizes of table pull apart, or the games ran out. */
  cause: 'kept' | 'no-further' | 'sizes' | 'too-few-games' | null;
}

/** Rents this near the furthest that they may move have got there, but for rounding. */
const NEARLY = 0.8;

function holdingObstacles(tables: readonly Measured[], goal: TuningGoal, boards: readonly Board[]) {
  return goal.tuned.flatMap((holding, at): Obstacle[] => {
    const gaps = tables.map((table) => tunedGaps(table, goal)[at]);
    const worst = gaps.reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
    if (Math.abs(worst) < NOTABLE_GAP) return [];
    const { squares } = goal.holdings[holding];
    const [deeds, tuned] = boards.map((board) => deedsOn(board, squares));
    const [was, now] = [deeds, tuned].map((lots) => Math.max(...lots.flatMap(({ rent }) => rent)));
    const causes = {
      kept: deeds.some((deed, lot) =>
        FIGURE_KEYS.some((key) =>
          figuresIn(deed, key).some((_, level) => goal.isKept(squares[lot], key, level)),
        ),
      ),
      'no-further': was === 0 || Math.max(was / now, now / was) >= NEARLY * MOST_FACTORS.rent,
      sizes: Math.max(...gaps) - Math.min(...gaps) >= NOTABLE_GAP,
    };
    return [
      {
        kind: worst > 0 ? 'strong' : 'weak',
        players: tables[gaps.indexOf(worst)].players,
        holding,
        cause:
          (['sizes', 'kept', 'no-further'] as const).find((cause) => causes[cause]) ??
          'too-few-games',
      },
    ];
  });
}

/** `boards` are the one that was given, and the tuned one. */
export function obstaclesIn(
  tables: readonly Measured[],
  goal: TuningGoal,
  boards: readonly Board[],
): Obstacle[] {
  const middle = middleTable(tables);
  const length = lengthFactor(tables, goal) - 1;
  const seat = (table: Measured) => firstSeatEdge(table) ?? { value: 0, low: 0, high: 0 };
  const worstBy = (size: (table: Measured) => number) =>
    tables.toSorted((a, b) => size(b) - size(a))[0];
  const slowest = worstBy(({ limitRate }) => limitRate.value);
  const unfairest = worstBy((table) => Math.abs(seat(table).value));
  const found = [
    ['too-long', middle, length > LENGTH_TOLERANCE],
    ['too-short', middle, length < -LENGTH_TOLERANCE],
    ['drags', slowest, goal.mustEnd && slowest.limitRate.value > MANY_UNFINISHED],
    ['first-seat', unfairest, isUnfair(seat(unfairest))],
  ] as const;
  return [
    ...holdingObstacles(tables, goal, boards),
    ...found.flatMap(([kind, { players }, holds]) =>
      holds ? { kind, players, holding: null, cause: null } : [],
    ),
  ];
}

const SEAT_CHANGES: ProposedChange[] = [
  { title: 'A deed dealt to each player', vs: ['dealtDeeds=1'] },
  { title: 'No buying on the first lap', vs: ['firstLapBuying=false'] },
];

/** Leaves out those that touch a path in `kept`. */
export function changesFor(
  { kind, holding }: Obstacle,
  setup: Setup,
  kept: readonly string[],
): ProposedChange[] {
  if (holding !== null) return [];
  const { dealtDeeds, firstLapBuying } = setup.rules;
  const changes =
    kind === 'first-seat'
      ? SEAT_CHANGES.filter((_, at) => [dealtDeeds === 0, firstLapBuying][at])
      : paceChanges(kind !== 'too-short', setup);
  const isKept = (setting: string) => {
    const [path] = splitSetting(setting);
    return kept.includes(path) || kept.includes(pathKeys(path).join('.'));
  };
  return changes.filter(({ vs }) => !vs.some(isKept));
}
