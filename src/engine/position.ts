import { GAME_FILE_FORMAT, type PlayerPosition, type Position } from '../rules/game-file.js';
import { Account, Status } from './constants.js';
import { cardsInDeck, jailCardsOf } from './decks.js';
import { deedsOf } from './deeds.js';
import type { Game } from './game.js';

function playerPosition(game: Game, seat: number): PlayerPosition {
  const { name, strategy } = game.setup.players[game.playerAt[seat]];
  return {
    name,
    strategy,
    cash: game.cash[seat],
    position: game.position[seat],
    deeds: deedsOf(game, seat).map(({ square }) => square),
    jail: game.status[seat] === Status.Jailed ? game.failedThrows[seat] : null,
    jailCards: game.layout.decks.flatMap((deck) =>
      Array<string>(jailCardsOf(game, seat, deck)).fill(deck.name),
    ),
    out: game.status[seat] === Status.Out,
  };
}

/** A game between two turns, as a complete game file. */
export function positionOf(game: Game): Position {
  const { setup, rules, layout } = game;
  const squares = layout.deeds.map(({ square }) => square);
  return {
    format: GAME_FILE_FORMAT,
    preset: setup.preset,
    rules: { ...rules, dice: [...rules.dice] },
    board: setup.boardName ?? (JSON.parse(JSON.stringify(setup.board)) as typeof setup.board),
    players: setup.players.map((_, seat) => playerPosition(game, seat)),
    buildings: Object.fromEntries(
      squares
        .filter((square) => game.level[square] > 0)
        .map((square) => [square, game.level[square]]),
    ),
    mortgaged: squares.filter((square) => game.mortgaged[square]),
    potBalance: rules.pot === null ? null : game.cash[Account.Pot],
    bankBalance: rules.bank === null ? null : game.cash[Account.Bank],
    next: game.current,
    played: { turns: game.turns, rounds: game.rounds },
    decks: Object.fromEntries(
      layout.decks.map((deck) => [
        deck.name,
        cardsInDeck(game, deck).map((card) => deck.cards[card].id),
      ]),
    ),
  };
}
