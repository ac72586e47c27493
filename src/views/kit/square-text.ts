// What squares and effects do in one game, in words.
import type { Game } from '../../engine/game.js';
import { Landing } from '../../engine/space.js';
import { type Board, isDeed } from '../../rules/board.js';
import type { Effect } from '../../rules/effects.js';
import { effectsText } from '../card-text.js';
import { capitalised, decimal } from '../wording.js';

/** A square's name, with its number if another has the same name. */
export function squareName({ squares }: Board, index: number): string {
  const { name } = squares[index];
  const isShared = squares.some((other, at) => at !== index && other.name === name);
  return isShared ? `${name} (square ${index})` : name;
}

export function instructions(effects: readonly Effect[], board: Board): string {
  const squares = board.squares.map((square, at) => ({ ...square, name: squareName(board, at) }));
  return `${effectsText(effects, { ...board, squares })}.`;
}

function landingText({ setup: { board }, rules, spaces, jail }: Game, index: number): string {
  const square = board.squares[index];
  const { landing } = spaces[index];
  if (isDeed(square)) return `Price ${decimal(square.price)}`;
  switch (square.kind) {
    case 'tax':
      return landing === Landing.IncomeTax
        ? `Pay ${decimal(square.amount)}, or ${rules.incomeTaxPercent}% of all you own if that is less.`
        : `Pay ${decimal(square.amount)}.`;
    case 'bonus':
      return `Collect ${decimal(square.amount)}.`;
    case 'action':
      return instructions(square.do, board);
    case 'card':
      return board.decks[square.deck].length > 0 ? `Draw a card: ${capitalised(square.deck)}.` : '';
    case 'parking':
      return landing === Landing.TakePot ? 'Take the pot.' : '';
    case 'go-to-jail':
      return landing === Landing.GoToJail ? instructions([{ jail: 'go' }], board) : '';
    case 'jail':
      return index === jail ? 'Visitors stand here.' : '';
    case 'go':
    case 'rest':
      return '';
  }
}

/** The first square pays these, whatever its kind. */
function lapText({ players }: Game): string[] {
  const said = (name: 'salary' | 'goBonus', own: string, words: (amount: string) => string) => {
    const [amount, ...others] = new Set(players.map(({ rules }) => rules[name]));
    return others.length > 0 ? [words(own)] : amount > 0 ? [words(decimal(amount))] : [];
  };
  return [
    ...said('salary', 'your salary', (amount) => `Collect ${amount} as you reach or pass.`),
    ...said('goBonus', 'your bonus', (amount) => `Stop here for ${amount} on top.`),
  ];
}

/** A sentence for each thing that a square does. */
export function squareText(game: Game, index: number): string[] {
  const all = [...(index === 0 ? lapText(game) : []), landingText(game, index)].filter(Boolean);
  return all.length > 0 ? all : ['Nothing happens.'];
}
