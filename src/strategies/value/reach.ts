// Where a player is likely to land soon. It is a forecast for the value, and leaves out what is rare:
// a third throw, a card that leads to a card, and the choices of the speed die.
import type { Game } from '../../engine/game.js';
import { listsOn } from '../../rules/board.js';
import { findDestination } from '../../rules/effects.js';
import type { OwnRules } from '../../rules/switches.js';
import { throwOdds } from '../odds.js';

/** Chances by square. */
type Spread = Map<number, number>;

/** The chance that a prisoner is out by the turn after next, if they were not by the next. */
const FREED = 0.35;
/** What is less likely than this is not followed into the turn after. */
const NEGLIGIBLE = 1e-3;

const add = (spread: Spread, square: number, chance: number) =>
  spread.set(square, (spread.get(square) ?? 0) + chance);

/** By deed: how often it is landed on, in the next turn and in the one after. */
export interface Landings {
  readonly next: Float64Array;
  readonly later: Float64Array;
}

/** For one set of dice. Each square's forecast is worked out when it is first asked for. */
export class Reach {
  /** Stands for the square of one who stays in jail. */
  readonly inJail: number;
  private readonly totals: readonly number[];
  private readonly doubles: readonly number[];
  private readonly leads: readonly Spread[];
  private readonly turns: { visits: Spread; ends: Spread }[] = [];
  private readonly known: (Landings | null)[];

  constructor(
    private readonly game: Game,
    dice: OwnRules['dice'],
  ) {
    const { squares, decks } = game.setup.board;
    const pairs = dice.length === 2 ? Math.min(...dice) : 0;
    this.inJail = squares.length;
    this.totals = throwOdds(dice, game.rules);
    this.doubles = this.totals.map((chance, total) =>
      total > 0 && total % 2 === 0 && total <= 2 * pairs
        ? Math.min(chance, 1 / (dice[0] * dice[1]))
        : 0,
    );
    this.known = Array.from({ length: squares.length + 1 }, () => null);
    this.leads = squares.map((square, from) => {
      const leads: Spread = new Map();
      const lists =
        square.kind === 'go-to-jail' ? [[{ jail: 'go' } as const]] : listsOn(square, decks);
      for (const effects of lists) {
        const jails =
          game.jail >= 0 && effects.some((each) => 'jail' in each && each.jail === 'go');
        const moves = effects.map((each) => findDestination(each, from, squares));
        add(
          leads,
          jails ? this.inJail : (moves.findLast((to) => to >= 0) ?? from),
          1 / lists.length,
        );
      }
      return leads.size > 0 ? leads : add(leads, from, 1);
    });
  }

  from(square: number): Landings {
    return (this.known[square] ??= this.forecast(square));
  }

  private forecast(square: number): Landings {
    const { deeds, spaces } = this.game;
    const [next, later] = [new Float64Array(deeds.length), new Float64Array(deeds.length)];
    const count = (into: Float64Array, from: number, weight: number) => {
      for (const [to, chance] of this.turnFrom(from).visits) {
        const deed = spaces.at(to)?.deed;
        if (deed) into[deed.index] += weight * chance;
      }
    };
    count(next, square, 1);
    for (const [end, chance] of this.turnFrom(square).ends) {
      if (end === this.inJail) count(later, this.game.jail, FREED * chance);
      if (chance > NEGLIGIBLE)
        count(later, end, end === this.inJail ? (1 - FREED) * chance : chance);
    }
    return { next, later };
  }

  private turnFrom(start: number) {
    if (start in this.turns) return this.turns[start];
    const { game, totals, doubles, inJail } = this;
    const [visits, ends, again] = [0, 1, 2].map((): Spread => new Map());
    const move = (from: number, odds: readonly number[], weight: number, isLast: boolean) =>
      odds.forEach((chance, total) => {
        if (chance === 0) return;
        for (const [to, share] of this.leads[(from + total) % inJail]) {
          const repeats = isLast || to === inJail ? 0 : doubles[total];
          add(visits, to, weight * share * chance);
          add(ends, to, weight * share * (chance - repeats));
          if (repeats > 0) add(again, to, weight * share * repeats);
        }
      });
    if (start === inJail) {
      move(game.jail, doubles, 1, true);
      add(ends, inJail, 1 - doubles.reduce((sum, chance) => sum + chance));
    } else move(start, totals, 1, !game.rules.doublesAgain);
    for (const [from, chance] of again) move(from, totals, chance, true);
    return (this.turns[start] = { visits, ends });
  }
}

let last = { key: '', reaches: new Map<string, Reach>() };

/** A review sets up hundreds of positions on one board, which share their forecasts. */
export function reachesOn(game: Game): (dice: OwnRules['dice']) => Reach {
  const key = JSON.stringify([game.setup.board, game.rules.speedDie, game.rules.doublesAgain]);
  const { reaches } = key === last.key ? last : (last = { key, reaches: new Map<string, Reach>() });
  return (dice) => {
    const reach = reaches.get(dice.join()) ?? new Reach(game, dice);
    reaches.set(dice.join(), reach);
    return reach;
  };
}
