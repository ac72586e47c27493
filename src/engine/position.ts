import { GAME_FILE_FORMAT, type PlayerPosition, type Position } from '../rules/game-file.js';
import type { Game } from './game.js';
import { type Player, Status } from './player.js';

function playerPosition({ setup, decks, rules }: Game, player: Player): PlayerPosition {
  const { name, strategy } = setup.players[player.listed];
  return {
    name,
    strategy,
    cash: player.purse.cash,
    position: player.position,
    deeds: player.deeds.map(({ square }) => square),
    jail: player.status === Status.Jailed ? player.failedThrows : null,
    jailCards: decks.flatMap((deck) => Array<string>(deck.held[player.seat]).fill(deck.name)),
    out: player.status === Status.Out,
    ...(!rules.firstLapBuying && { lapped: player.lapped }),
  };
}

/** A game between two turns, as a complete game file. */
export function positionOf(game: Game): Position {
  const { setup, rules, deeds } = game;
  return {
    format: GAME_FILE_FORMAT,
    ...(setup.engine !== null && { engine: setup.engine }),
    preset: setup.preset,
    rules: { ...rules, dice: [...rules.dice] },
    board: setup.boardName ?? (JSON.parse(JSON.stringify(setup.board)) as typeof setup.board),
    players: game.players.map((player) => playerPosition(game, player)),
    buildings: Object.fromEntries(
      deeds.filter(({ level }) => level > 0).map(({ square, level }) => [square, level]),
    ),
    mortgaged: deeds.filter(({ mortgaged }) => mortgaged).map(({ square }) => square),
    potBalance: rules.pot === null ? null : game.pot.cash,
    bankBalance: rules.bank === null ? null : game.bank.cash,
    next: game.current,
    played: { turns: game.turns, rounds: game.rounds },
    decks: Object.fromEntries(game.decks.map((deck) => [deck.name, deck.order()])),
  };
}
