import type { Action, Decision, Subject } from '../engine/decisions/types.js';
import type { Game } from '../engine/game.js';
import type { Player } from '../engine/player.js';
import type { Setup } from '../rules/setup.js';
import { ObservationFeatures } from './features.js';
import { Menu, type Open } from './menu.js';
import { Taken } from './taken.js';

const layouts = new WeakMap<Setup, { menu: Menu; features: ObservationFeatures }>();

/** The same for all games of a set-up. */
export function cachedLayout(game: Game) {
  const layout = layouts.get(game.setup) ?? {
    menu: new Menu(game),
    features: new ObservationFeatures(game),
  };
  layouts.set(game.setup, layout);
  return layout;
}

/** Cash counts as changed once it has risen by this share of an average deed's price. */
const MORE_CASH = 0.5;
const DONE: Action = { type: 'done' };

/** One game as one agent sees it, in an episode or as a seated program. */
export class AgentSide {
  private latest = new Taken(-1);
  /** How things stood when it last had no more to manage, and the least cash that it has had since. */
  private rested: { sets: string; cash: number } | null = null;

  constructor(
    private readonly game: Game,
    private readonly me: Player,
    private readonly skipsUnchanged: boolean,
  ) {}

  observation(decision: Decision | null): Float32Array {
    const { game, me, taken } = this;
    return cachedLayout(game).features.read(game, me, decision, taken.offers.length);
  }

  /** The open actions; or where there is no need to ask, the one to take. The decision is worked out only if it is needed. */
  choiceAt(subject: Subject, decision: () => Decision): Open | Action {
    const { game, taken } = this;
    if (subject.kind === 'manage' && this.isUnchanged()) return DONE;
    const asked = decision();
    const open = cachedLayout(game).menu.openAt(game, asked, taken);
    if (open.size > 1) return open;
    this.took(asked.choices[0], subject);
    return asked.choices[0];
  }

  took(action: Action, { kind }: Subject): void {
    const { game, me } = this;
    this.taken.note(game, action);
    if (kind === 'manage' && this.skipsUnchanged)
      this.rested = action.type === 'done' ? { sets: this.sets(), cash: me.purse.cash } : null;
  }

  private isUnchanged(): boolean {
    const { game, me, rested } = this;
    if (!rested) return false;
    rested.cash = Math.min(rested.cash, me.purse.cash);
    const rise = MORE_CASH * cachedLayout(game).features.meanPrice;
    return me.purse.cash - rested.cash < rise && rested.sets === this.sets();
  }

  /** The state of every deed in the sets that it has a part of. */
  private sets(): string {
    let state = '';
    for (const { held, deeds } of this.game.families)
      if (held[this.me.seat] > 0)
        for (const { index, owner, level, mortgaged } of deeds)
          state += String.fromCharCode(
            index,
            owner ? owner.seat + 1 : 0,
            mortgaged ? 0 : level + 1,
          );
    return state;
  }

  private get taken(): Taken {
    if (this.latest.turn !== this.game.turns) this.latest = new Taken(this.game.turns);
    return this.latest;
  }
}
