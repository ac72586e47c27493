import { type Board, type Card, cardEffects } from '../rules/board.js';
import { type Effect, type EffectName, type EffectValues, splitEffect } from '../rules/effects.js';
import { counted, decimal } from './wording.js';

const WORDS: { [Name in EffectName]: (value: EffectValues[Name], board: Board) => string } = {
  advance: (square, { squares }) => `Move on to ${squares[square].name}`,
  nearest: (kind) =>
    ({
      railroad: 'Move on to the next railroad, where any rent is doubled',
      utility: 'Move on to the next utility, where any rent is ten times a new throw',
      street: 'Move on to the next street',
    })[kind],
  forward: (steps) => `Move on ${counted(steps, 'square')}`,
  percent: (share) =>
    share < 0 ? `Pay ${-share}% of your cash` : `The bank pays you ${share}% of your cash`,
  skip: (turns) => (turns === 1 ? 'Miss a turn' : `Miss ${counted(turns, 'turn')}`),
  back: (steps) => `Step back ${counted(steps, 'square')}`,
  jail: (choice) =>
    choice === 'go' ? 'You are taken to jail' : 'Keep this card to leave jail without a fine',
  cash: (amount) =>
    amount < 0 ? `Pay ${decimal(-amount)}` : `The bank pays you ${decimal(amount)}`,
  each: (amount) =>
    amount < 0 ? `Pay each player ${decimal(-amount)}` : `Each player pays you ${decimal(amount)}`,
  repairs: ([house, hotel]) =>
    `Repairs: pay ${decimal(house)} a house and ${decimal(hotel)} a hotel`,
};

const inWords = <Name extends EffectName>(
  [name, value]: [Name, EffectValues[Name]],
  board: Board,
) => WORDS[name](value, board);

export const effectsText = (effects: readonly Effect[], board: Board) =>
  effects.map((effect) => inWords(splitEffect(effect), board)).join('. ') || 'Nothing happens';

/** What a card says: its own text if the board gives one, or else what it does. */
export const cardText = (card: Card, board: Board) =>
  card.text ?? effectsText(cardEffects(card), board);
