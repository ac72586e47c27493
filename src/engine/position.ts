// A position has one shape. `toPosition` gives all of it, and `observe` what a player at the table can see.
import { detached } from '../rules/detached.js';
import { GAME_FILE_FORMAT, type PlayerPosition, type Position } from '../rules/game-file.js';
import { PRESETS } from '../rules/presets.js';
import { deepFreeze, type Setup } from '../rules/setup.js';
import { countsLaps, SWITCH_NAMES } from '../rules/switches.js';
import type { Subject } from './decisions/types.js';
import type { Game } from './game.js';
import { type Player, Status } from './player.js';

function playerPosition({ setup, decks, rules }: Game, player: Player): PlayerPosition {
  const { name, strategy, rules: own } = setup.players[player.listed];
  return {
    name,
    strategy,
    cash: player.purse.cash,
    position: player.position,
    deeds: player.deeds.map(({ square }) => square),
    jail: player.status === Status.Jailed ? player.failedThrows : null,
    jailCards:
      player.jailCards === 0
        ? []
        : decks.flatMap((deck) => Array<string>(deck.held[player.seat]).fill(deck.name)),
    out: player.status === Status.Out,
    ...(countsLaps(rules) && { lapped: player.lapped }),
    ...(player.skips > 0 && { skips: player.skips }),
    ...(own && { rules: detached(own) }),
  };
}

/** All that changes in a game, but for the order of its cards. */
function standing(game: Game) {
  const { rules, deeds } = game;
  return {
    players: game.players.map((player) => playerPosition(game, player)),
    buildings: Object.fromEntries(
      deeds.filter(({ level }) => level > 0).map(({ square, level }) => [square, level]),
    ),
    mortgaged: deeds.filter(({ mortgaged }) => mortgaged).map(({ square }) => square),
    potBalance: rules.pot === null ? null : game.pot.cash,
    bankBalance: rules.bank === null ? null : game.bank.cash,
    next: game.current,
    played: { turns: game.turns, rounds: game.rounds },
  };
}

/** A game between two turns, as a complete game file. */
export function toPosition(game: Game): Position {
  const { setup, rules } = game;
  return {
    format: GAME_FILE_FORMAT,
    ...(setup.engine !== null && { engine: setup.engine }),
    preset: setup.preset,
    rules: { ...rules, dice: [...rules.dice] },
    board: setup.boardName ?? (JSON.parse(JSON.stringify(setup.board)) as typeof setup.board),
    ...standing(game),
    decks: Object.fromEntries(game.decks.map((deck) => [deck.name, deck.order()])),
  };
}

/** What a game file must say to have this set-up's rules and board, in as few words as may be. */
function fixedParts({ engine, preset, rules, board, boardName }: Setup) {
  const usual = PRESETS[preset];
  const changed = SWITCH_NAMES.filter((name) => String(rules[name]) !== String(usual.rules[name]));
  return deepFreeze({
    ...(engine !== null && { engine }),
    preset,
    rules: Object.fromEntries(changed.map((name) => [name, rules[name]])),
    board: boardName ?? board,
  });
}

const settings = new WeakMap<Setup, ReturnType<typeof fixedParts>>();

/** Whether nothing of the turn is lost by starting it again from this decision. */
export const startsTurn = ({ kind, when }: Subject) => kind === 'jail' || when === 'turn-start';

/** What a player can see. At the start of a turn it reads back as a game file; in mid-turn it says that it does not. */
export function observe(game: Game, subject: Subject | null = null) {
  const { setup, rules } = game;
  const { players, ...rest } = standing(game);
  if (!settings.has(setup)) settings.set(setup, fixedParts(setup));
  const setting: Partial<ReturnType<typeof fixedParts> & { midTurn: true }> | undefined =
    subject && !startsTurn(subject) ? { midTurn: true } : settings.get(setup);
  return {
    players: players.map(
      ({ name, cash, position, deeds, jail, jailCards, out, lapped, skips, rules }) => ({
        name,
        cash,
        position,
        deeds: deeds as number[],
        jail,
        jailCards: jailCards.length,
        out,
        ...(lapped !== undefined && { lapped }),
        ...(skips && { skips }),
        ...(rules && { rules }),
      }),
    ),
    ...rest,
    houses: rules.houses === null || rules.building !== 'groups' ? rules.houses : game.houses,
    hotels: rules.hotels === null || rules.building !== 'groups' ? rules.hotels : game.hotels,
    ...setting,
  };
}

export type Observation = ReturnType<typeof observe>;
