import type { LotAction } from '../../engine/decisions/types.js';

/** What `expert` remembers of one other player. */
export interface Relation {
  /** Less any goodwill. */
  refusals: number;
  nextLook: number;
}

/** How things stood when a deal was refused: the game's transfers, and the two players' cash. */
export interface Refusal {
  readonly transfers: number;
  readonly mine: number;
  readonly theirs: number;
}

/** All that a trader and its kin carry from one decision to the next. It is plain data, so that a game can be copied. */
export const freshMemory = () => ({
  hasManaged: false,
  transfersSeen: -1,
  nextLook: 0,
  /** The cash that it needs before it has more to build or lift. */
  savingFor: 0,
  /** By seat: the round until which a player who refused is left alone, and for how long that was. */
  waitsUntil: [] as number[],
  waits: [] as number[],
  turnHeard: -1,
  offersHeard: 0,
  turnOffered: -1,
  /** The seat of each offer made in that turn. */
  offered: [] as number[],
  /** By seat; and by an exchange's key, the round until which it is left alone. Only `expert` and its kin keep these. */
  bargaining: null as { relations: Relation[]; shelved: Map<number, number> } | null,
  /** The last turn in which `planner` played an offer out. */
  turnPlayedOut: -1,
  /** The rest is `master`'s. By an exchange's key, its last refusal. */
  refusals: null as Map<number, Refusal> | null,
  /** By seat: how many of that player's offers it has taken. */
  dealsTaken: null as number[] | null,
  /** What it has done with its deeds in a turn, which it will not undo. */
  steps: null as { turn: number; taken: { type: LotAction; square: number }[] } | null,
  /** The seed of its misjudgements. */
  quirk: -1,
});

export type Memory = ReturnType<typeof freshMemory>;
