// Steps with a player's own deeds, taken on a copy of the game. Each paper takes the place of the last.
import { raiseLevel } from '../../engine/building.js';
import { applyToLot } from '../../engine/decisions/apply.js';
import { lotFor, tradeFor } from '../../engine/decisions/legal.js';
import { type Action, isOnLot, type LotAction } from '../../engine/decisions/types.js';
import type { Deed } from '../../engine/deed.js';
import type { Game } from '../../engine/game.js';
import type { Player } from '../../engine/player.js';
import { makeTrade } from '../../engine/trades.js';
import { GameView } from '../../engine/view.js';
import { surveyBoard } from '../../strategies/survey.js';
import type { Situation } from '../situation.js';
import { copySituation } from './advisers.js';

export const isInGroup = ({ family, top }: Deed) => family.wholeOwner !== null && top > 0;

const views = new WeakMap<Game, GameView>();

/** What is worked out about a board is kept with its view. */
export function cachedView(game: Game): GameView {
  const view = views.get(game) ?? new GameView(game);
  views.set(game, view);
  return view;
}

export class Paper {
  readonly game: Game;
  readonly player: Player;
  readonly steps: Action[] = [];
  private readonly phase: 'manage' | 'raise';

  constructor(situation: Situation, actions: readonly Action[] = []) {
    const game = (this.game = copySituation(situation));
    this.player = game.players[situation.player.seat];
    this.phase = situation.decision.kind === 'manage' ? 'manage' : 'raise';
    for (const action of actions) {
      const trade = action.type === 'trade' && tradeFor(game, this.player, 'manage', action);
      if (trade) makeTrade(game, this.player, trade);
      else if (isOnLot(action))
        this.take(action.type, game.spaces[action.square].deed ?? undefined);
    }
  }

  /** The deeds that this may be done with now. Those that earn least for their loan come first, and the lots of a whole group last. */
  open(type: LotAction): Deed[] {
    const { yields } = surveyBoard(cachedView(this.game));
    return this.player.deeds
      .filter(({ square }) => lotFor(this.game, this.player, this.phase, type, square))
      .sort(
        (a, b) =>
          Number(isInGroup(a)) - Number(isInGroup(b)) || yields[a.square] - yields[b.square],
      );
  }

  take(type: LotAction, deed: Deed | undefined): boolean {
    if (!deed || !lotFor(this.game, this.player, this.phase, type, deed.square)) return false;
    this.steps.push({ type, square: deed.square });
    // On paper, nobody else bids for a piece.
    if (type === 'build') raiseLevel(this.game, this.player, deed);
    else applyToLot(this.game, this.player, type, deed);
    return true;
  }
}
