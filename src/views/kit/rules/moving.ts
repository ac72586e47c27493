// The rules of a turn: throws, squares, cards and jail.
import type { Game } from '../../../engine/game.js';
import { Landing } from '../../../engine/space.js';
import { cardEffects, listsOn } from '../../../rules/board.js';
import { counted, decimal } from '../../wording.js';
import { squareName } from '../square-text.js';
import { hasDoubles, hasJailCards, lapped, said, topic, type RulesSection } from './topic.js';

function doubles({ rules: { doublesAgain, snakeEyesBonus }, doublesToJail }: Game): string {
  return said(
    doublesToJail === 1
      ? 'Doubles send you to jail without moving.'
      : doublesAgain
        ? 'After doubles, throw again, unless you are now in jail or are to miss a turn.'
        : 'Doubles give no further throw.',
    doublesAgain &&
      doublesToJail > 1 &&
      `Throw doubles ${doublesToJail} times in one turn, and you go to jail instead of making the last move.`,
    snakeEyesBonus > 0 && `For two ones, collect ${decimal(snakeEyesBonus)} before you move.`,
  );
}

export function turn(game: Game): RulesSection {
  const { salary, goBonus, turnIncome } = game.rules;
  const first = squareName(game.setup.board, 0);
  return topic(
    'A turn',
    said(
      'Throw the dice, move forward that many squares, and do what the square says.',
      salary > 0
        ? `Each time you reach or pass ${first} going forward, collect a salary of ${decimal(salary)}.`
        : 'There is no salary for going round.',
      goBonus > 0 &&
        `End any move on ${first}, and you collect a bonus of ${decimal(goBonus)} on top.`,
      turnIncome > 0 && `At the end of each turn that you play, collect ${decimal(turnIncome)}.`,
    ),
    hasDoubles(game) && doubles(game),
  );
}

export function speedDie({ setup, rules, hasSpeedDie }: Game): RulesSection {
  const from = rules.speedDie === 'always' ? 'From the start' : `Once you have ${lapped(setup)}`;
  return topic(
    'The speed die',
    hasSpeedDie &&
      said(
        `${from}, throw the third die too, but not in jail or for a card. Doubles count on the two ordinary dice alone.`,
        'A 1, 2 or 3 adds to your move; if all three dice are alike, move forward to any square instead, with no further throw and no jail for doubles.',
        'A 4 is the bus: move by either ordinary die, or by both.',
        'A 5 or 6 is the tycoon: move by the ordinary dice and do what the square says; then, unless jailed, go on to the next unowned deed, or else to the next where you owe rent, if any.',
        'For the rent of a utility, a 4, 5 or 6 counts 0.',
      ),
  );
}

export function squaresAndCards(game: Game): RulesSection {
  const { board, rules } = game.setup;
  const cards = Object.values(board.decks).flat();
  const lists = [
    ...cards.map(cardEffects),
    ...board.squares.flatMap((square) => listsOn(square, board.decks)),
  ];
  const has = (...names: string[]) =>
    lists.some((list) => list.some((effect) => names.some((name) => name in effect)));
  const squareFor = (landing: Landing) =>
    game.spaces.find((space) => space.landing === landing)?.square;
  const [incomeTax, parking] = [squareFor(Landing.IncomeTax), squareFor(Landing.TakePot)];
  const isCycled = rules.cardDraw === 'cycle';
  return topic(
    'Squares and cards',
    rules.pot !== null &&
      said(
        'Taxes, fines and what a card or square makes you pay go into the pot, unless they are owed to a player.',
        parking === undefined
          ? 'No square pays it out.'
          : `Whoever lands on ${board.squares[parking].name} takes it, and the bank puts in a new ${decimal(rules.pot)}.`,
      ),
    incomeTax !== undefined &&
      `On ${squareName(board, incomeTax)}, pay the lesser of its amount and ${rules.incomeTaxPercent}%, rounded down, of your cash, your deeds at their full price and your buildings at cost.`,
    said(
      cards.length > 0 &&
        (isCycled
          ? 'Shuffle each deck once. Draw from the top, and put the card under its deck.'
          : 'Shuffle the whole deck before every draw, and put the card back.'),
      hasJailCards(game) &&
        (isCycled
          ? 'A card to leave jail is kept until it is used.'
          : 'Put back even a card to leave jail, and note that you hold one.'),
      has('advance', 'nearest', 'forward', 'back') &&
        'When you are told to move on, go forward. Do what the new square says, also after stepping back.',
      lists.some((list) => list.length > 1) &&
        'Follow instructions in order, and stop if you are jailed or out.',
      has('percent') && 'A share of your cash is rounded down.',
      has('repairs') &&
        'For repairs, the top level of a street counts as one hotel, and no houses.',
      has('skip') && 'Turns to miss add up, and you do nothing in them.',
    ),
  );
}

export function jail(game: Game): RulesSection {
  const { jailFine, jailThrows, fineAtLastThrow, rentInJail } = game.rules;
  const card = hasJailCards(game) ? ' or give up a card to leave jail' : '';
  const forced = `${fineAtLastThrow ? 'pay the fine' : 'leave free of charge'}, and move by that throw.`;
  return topic(
    'Jail',
    game.jail >= 0 &&
      said(
        `When jailed, go straight to ${squareName(game.setup.board, game.jail)}, with no salary, and throw no more. If you only land there, you are visiting.`,
        `On your turn in jail, pay a fine of ${decimal(jailFine)}${card}, and play as usual; or else throw.`,
        hasDoubles(game)
          ? `Doubles free you: move by them, with no further throw. Otherwise stay, but after ${counted(jailThrows, 'failed throw')}, ${forced}`
          : `You stay until throw number ${jailThrows}: then ${forced}`,
        game.deeds.length > 0 &&
          `You collect ${rentInJail ? 'rent as usual' : 'no rent'} while in jail.`,
      ),
  );
}
