// Where to go, when the speed die gives a choice.
import type { Action, Decision } from '../../engine/decisions/types.js';
import type { BaseProperty, Context } from '../../engine/strategy.js';
import type { Survey } from '../survey.js';

/** A rent that must be raised costs this many times the part that is lacking: mortgages and sales lose money. */
const COST_OF_RAISING = 2;

/** What landing on a square gains or costs at once. `surplus` is what an unowned deed is worth above its price. */
function gainOn(
  square: number,
  { game, player }: Context,
  pips: number,
  surplus: (deed: BaseProperty) => number,
): number {
  const deed = game.board.propertyAt(square);
  const printed = game.board.definition.squares[square];
  const paying = (amount: number) =>
    -amount - (COST_OF_RAISING - 1) * Math.max(0, amount - player.spendable);
  if (deed?.owner === null) return Math.max(0, surplus(deed));
  if (deed)
    return deed.owner === player ? 0 : paying(deed.rent * (deed.kind === 'utility' ? pips : 1));
  if (printed.kind === 'tax') return paying(printed.amount);
  if (printed.kind === 'bonus') return printed.amount;
  if (printed.kind === 'parking') return game.pot ?? 0;
  const effects = printed.kind === 'action' ? printed.do : [];
  return effects.reduce(
    (sum, effect) =>
      sum +
      ('cash' in effect
        ? effect.cash
        : 'percent' in effect
          ? (effect.percent * player.amount) / 100
          : 0),
    0,
  );
}

/** The move that gains most: on its square, by the salary that it brings nearer, and in what the next throw may meet. */
export function bestMove(
  { choices, dice = [] }: Decision,
  context: Context,
  survey: Survey,
  surplus: (deed: BaseProperty) => number,
): Action {
  const { game, player } = context;
  const { squares } = game.board.definition;
  const { throws } = survey.paceUnder(player.rules);
  const pips = dice.reduce((sum, face) => sum + face, 0);
  const known = new Map<BaseProperty, number>();
  const cachedSurplus = (deed: BaseProperty) =>
    known.get(deed) ?? known.set(deed, surplus(deed)).get(deed) ?? 0;
  function moveGain(action: Action): number {
    if (action.type !== 'move') return -Infinity;
    const { square, steps } = action;
    const salary =
      (player.rules.salary * steps) / squares.length + (square === 0 ? player.rules.goBonus : 0);
    // A prisoner meets no rent for a while, but loses the way to the next salary.
    if (squares[square].kind === 'go-to-jail')
      return salary - player.rules.jailFine - player.rules.salary / 2;
    const next = throws.reduce(
      (sum, chance, total) =>
        chance > 0
          ? sum + chance * gainOn((square + total) % squares.length, context, total, cachedSurplus)
          : sum,
      0,
    );
    return salary + gainOn(square, context, pips, cachedSurplus) + next;
  }
  const gains = choices.map(moveGain);
  return choices[gains.indexOf(Math.max(...gains))];
}
