// Effects in the few words that a tile has room for.
import type { Board } from '../../rules/board.js';
import {
  type Effect,
  type EffectName,
  type EffectValues,
  splitEffect,
} from '../../rules/effects.js';
import { decimal } from '../wording.js';

const signed = (amount: number) => `${amount < 0 ? '−' : '+'}${decimal(Math.abs(amount))}`;

const MARKS: { [Name in EffectName]: (value: EffectValues[Name], board: Board) => string } = {
  advance: (square, { squares }) => `to ${squares[square].name}`,
  nearest: (kind) => `next ${kind}`,
  forward: (steps) => `forward ${steps}`,
  back: (steps) => `back ${steps}`,
  jail: (choice) => (choice === 'go' ? 'to jail' : 'jail card'),
  cash: signed,
  percent: (share) => `${signed(share)}%`,
  each: (amount) => `${signed(amount)} each`,
  repairs: (costs) => `repairs ${costs.map((cost) => decimal(cost)).join('/')}`,
  skip: (turns) => (turns === 1 ? 'miss a turn' : `miss ${turns} turns`),
};

const effectMark = <Name extends EffectName>(
  [name, value]: [Name, EffectValues[Name]],
  board: Board,
) => MARKS[name](value, board);

export const effectMarks = (effects: readonly Effect[], board: Board) =>
  effects.map((effect) => effectMark(splitEffect(effect), board)).join(', ');
