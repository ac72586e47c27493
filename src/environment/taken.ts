import type { Action } from '../engine/decisions/types.js';
import type { Game } from '../engine/game.js';
import type { TradeAction } from './offers.js';

/** In one turn. Without a limit, a player could haggle for ever. */
export const MOST_OFFERS = 3;

const DIRECTIONS: Partial<Record<Action['type'], number>> = {
  build: 1,
  sell: -1,
  sellGroup: -1,
  lift: 1,
  mortgage: -1,
};

/** What an action moves up or down: a deed's loan, or the buildings of its whole set, since all of those can be sold at once. */
function movedThing({ spaces }: Game, action: Action): object | undefined {
  const deed = 'square' in action ? spaces[action.square ?? 0].deed : null;
  return action.type === 'lift' || action.type === 'mortgage' ? (deed ?? undefined) : deed?.family;
}

/** What one player has done in one turn, so that they cannot go round in circles. */
export class Taken {
  readonly offers: TradeAction[] = [];
  /** What has been raised, and what has been lowered. */
  private readonly moved = [new Set<object | undefined>(), new Set<object | undefined>()];

  constructor(readonly turn: number) {}

  note(game: Game, action: Action): void {
    const direction = DIRECTIONS[action.type];
    if (action.type === 'trade') this.offers.push(action);
    if (direction) this.moved[Number(direction < 0)].add(movedThing(game, action));
  }

  isUndoneBy(game: Game, action: Action): boolean {
    const direction = DIRECTIONS[action.type];
    return (
      direction !== undefined && this.moved[Number(direction > 0)].has(movedThing(game, action))
    );
  }
}
