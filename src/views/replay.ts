// A game at any turn, from its start and its events. There is no rule here: each event says what changed.
import type { GameEvent, Party } from '../engine/events.js';
import type { Observation } from '../engine/position.js';
import type { Face, Position } from '../rules/game-file.js';
import type { Setup } from '../rules/setup.js';
import type { PlayResult } from '../run/play.js';

/** What a picture of the table shows. */
export interface Scene {
  players: {
    name: string;
    cash: number;
    position: number;
    jailed: boolean;
    jailCards: number;
    out: boolean;
    /** How many turns they have still to miss. */
    skips: number;
  }[];
  /** By square: the owner's place in `players`, and the level. */
  owners: Record<number, number | null>;
  levels: Record<number, number>;
  mortgaged: Record<number, boolean>;
  pot: number | null;
  bank: number | null;
  /** The worth that wins. */
  goal: number | null;
  /** Who has just played, and their last throw and card. */
  mover: number | null;
  dice: number[];
  speedDie: Face | null;
  /** Whether the mover's turn was a missed one. */
  missed: boolean;
  card: { deck: string; id: string } | null;
}

type Placed = Pick<
  Position | Observation,
  'players' | 'mortgaged' | 'buildings' | 'potBalance' | 'bankBalance'
> & { readonly rules?: { readonly goalWorth?: number | null } };

export function makeScene(placed: Placed): Scene {
  const { players, buildings, mortgaged, potBalance, bankBalance, rules } = placed;
  return {
    players: players.map(({ name, cash, position, jail, jailCards, out, skips = 0 }) => ({
      name,
      cash,
      position,
      jailed: jail !== null,
      jailCards: typeof jailCards === 'number' ? jailCards : jailCards.length,
      out,
      skips,
    })),
    owners: Object.fromEntries(
      players.flatMap(({ deeds }, seat) => deeds.map((square) => [square, seat])),
    ),
    levels: { ...buildings },
    mortgaged: Object.fromEntries(mortgaged.map((square) => [square, true])),
    pot: potBalance,
    bank: bankBalance,
    goal: rules?.goalWorth ?? null,
    mover: null,
    dice: [],
    speedDie: null,
    missed: false,
    card: null,
  };
}

export function startingScene(setup: Setup): Scene {
  return makeScene({ ...setup, buildings: Object.fromEntries(setup.buildings) });
}

function credit(scene: Scene, party: Party, amount: number): void {
  if (typeof party === 'number') scene.players[party].cash += amount;
  else if (scene[party] !== null) scene[party] += amount;
}

/** Changes a scene as an event says. */
export function applyEvent(scene: Scene, event: GameEvent): void {
  const { players } = scene;
  switch (event.type) {
    case 'turn':
      Object.assign(scene, {
        mover: event.player,
        dice: [],
        speedDie: null,
        missed: false,
        card: null,
      });
      break;
    case 'throw':
      scene.dice = event.dice;
      scene.speedDie = event.speedDie ?? null;
      break;
    case 'skip':
      players[event.player].skips += event.turns;
      break;
    case 'miss':
      players[event.player].skips--;
      scene.missed = true;
      break;
    case 'move':
      players[event.player].position = event.to;
      break;
    case 'pay':
      credit(scene, event.from, -event.amount);
      credit(scene, event.to, event.amount);
      break;
    case 'deed':
      scene.owners[event.square] = event.to;
      break;
    case 'level':
      scene.levels[event.square] = event.to;
      break;
    case 'mortgage':
      scene.mortgaged[event.square] = event.mortgaged;
      break;
    case 'card':
      scene.card = { deck: event.deck, id: event.card };
      break;
    case 'jail-card':
      if (event.from !== null) players[event.from].jailCards--;
      if (event.to !== null) players[event.to].jailCards++;
      break;
    case 'jail':
      Object.assign(players[event.player], { position: event.square, jailed: true });
      break;
    case 'release':
      players[event.player].jailed = false;
      break;
    case 'out':
      Object.assign(players[event.player], { out: true, jailed: false });
      break;
    default:
  }
}

const TURNS_BETWEEN_KEPT_SCENES = 100;

export class Replay {
  /** How many turns are told. */
  readonly length: number;
  /** After each number of turns, from none: each player's worth. */
  readonly worth: number[][] = [];
  /** Where each turn's events begin, and where the last turn's end. */
  readonly #starts: number[] = [];
  readonly #kept: Scene[];

  constructor(readonly result: PlayResult) {
    result.events.forEach((event, index) => {
      if (event.type !== 'turn') return;
      this.#starts.push(index);
      this.worth.push(event.worth);
    });
    this.length = this.#starts.length;
    this.#starts.push(result.events.length);
    if (!result.eventsCut) this.worth.push(result.worth);
    this.#kept = [makeScene(result.start)];
  }

  /** The events of a turn, counted from 1. */
  eventsIn(turn: number): GameEvent[] {
    return turn < 1 ? [] : this.result.events.slice(this.#starts[turn - 1], this.#starts[turn]);
  }

  sceneAfter(turns: number): Scene {
    const nearest = Math.min(Math.floor(turns / TURNS_BETWEEN_KEPT_SCENES), this.#kept.length - 1);
    const scene = structuredClone(this.#kept[nearest]);
    for (let turn = nearest * TURNS_BETWEEN_KEPT_SCENES + 1; turn <= turns; turn++) {
      for (const event of this.eventsIn(turn)) applyEvent(scene, event);
      if (turn === this.#kept.length * TURNS_BETWEEN_KEPT_SCENES)
        this.#kept.push(structuredClone(scene));
    }
    return scene;
  }
}
