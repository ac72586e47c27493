// What the parts of the summary share.
import type { Game } from '../../../engine/game.js';
import { isJailFree } from '../../../rules/board.js';
import type { Setup } from '../../../rules/setup.js';
import { counted, listed } from '../../wording.js';
import { squareName } from '../square-text.js';

export interface RulesSection {
  readonly title: string;
  readonly paragraphs: readonly string[];
}

type Sentence = string | false;

export const said = (...sentences: Sentence[]) => sentences.filter(Boolean).join(' ');

/** What is false does not apply to this game, and is left out. */
export const topic = (title: string, ...paragraphs: Sentence[]): RulesSection => ({
  title,
  paragraphs: paragraphs.filter((paragraph): paragraph is string => Boolean(paragraph)),
});

export function diceText(dice: readonly number[]): string {
  const faces = new Set(dice).size === 1 ? dice.slice(0, 1) : dice;
  return `${counted(dice.length, 'die', 'dice')} of ${listed(faces.map(String))} faces`;
}

export const lapped = ({ board }: Setup) => `reached or passed ${squareName(board, 0)}`;

/** Only two dice can show doubles. */
export const hasDoubles = ({ players }: Game) =>
  players.some(({ rules }) => rules.dice.length === 2);
export const canBuild = ({ deeds }: Game) => deeds.some(({ top }) => top > 0);
export const hasJailCards = ({ jail, setup }: Game) =>
  jail >= 0 && Object.values(setup.board.decks).flat().some(isJailFree);
