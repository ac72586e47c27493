// The rules of debts, of going out and of winning.
import { buildingsSell } from '../../../engine/building.js';
import type { Game } from '../../../engine/game.js';
import type { Rules } from '../../../rules/switches.js';
import { counted, decimal } from '../../wording.js';
import { canBuild, hasJailCards, said, topic, type RulesSection } from './topic.js';

const canGoOut = ({ shortfall, outAt }: Rules) =>
  shortfall === 'bankrupt' || outAt === 'zero' || (shortfall === 'overdraw' && outAt !== 'never');

function bankruptcy(game: Game): string {
  const { outAt, auctions } = game.rules;
  return said(
    `If you cannot pay${outAt === 'zero' ? ' and still have 1 left' : ''}, you are bankrupt, and out.`,
    canBuild(game) &&
      `Your buildings go back to the bank${buildingsSell(game) ? ' at half their cost' : ', unpaid'}.`,
    'A player whom you owed takes all that you have, as it stands.',
    game.deeds.length > 0
      ? `Otherwise the bank takes it, ${game.rules.mortgages ? 'clears any mortgages, ' : ''}and ${auctions ? 'auctions your deeds in board order' : 'your deeds are for sale again'}.`
      : 'Otherwise the bank takes it.',
  );
}

function shortOfCash(game: Game): string {
  const { shortfall, outAt } = game.rules;
  if (shortfall === 'bankrupt') return bankruptcy(game);
  return said(
    shortfall === 'overdraw'
      ? 'If you cannot pay, the debt is still paid in full, and your cash goes below zero.'
      : 'If you cannot pay, hand over the cash that you have, and the rest is forgiven.',
    canGoOut(game.rules)
      ? `If a debt leaves you ${outAt === 'zero' ? 'with nothing or less' : 'below zero'}, you are out, and all that you own goes back to the bank, to be sold as new.`
      : 'Nobody goes out.',
  );
}

export function debts(game: Game): RulesSection {
  const { mortgages, trading, debtTrading, cardTrading, outAt } = game.rules;
  const hasDeeds = game.deeds.length > 0;
  const ways = [
    canBuild(game) && buildingsSell(game) && 'selling buildings',
    hasDeeds && mortgages && 'mortgaging',
  ].filter(Boolean);
  return topic(
    'Debts',
    said(
      ways.length > 0 && `If you are short of cash, you must raise it by ${ways.join(' or ')}.`,
      hasDeeds &&
        trading &&
        (debtTrading
          ? `You may first sell deeds${cardTrading && hasJailCards(game) ? ' or cards' : ''} to a player for cash, if that one sale lets you meet the whole debt.`
          : 'You may not trade to meet a debt.'),
      outAt === 'zero' && 'A payment that you choose to make must leave you at least 1.',
    ),
    shortOfCash(game),
  );
}

export function ending({ setup: { rules, played, players } }: Game): RulesSection {
  const { endAt, rankBy, goalWorth, maxRounds, maxTurns, onLimit } = rules;
  const endsEarly = canGoOut(rules) && endAt !== 'last-player';
  const richest = (by: 'cash' | 'worth') =>
    `the player still in with the ${by === 'cash' ? 'most cash' : 'greatest worth'} wins`;
  const limits = [
    maxRounds !== null && counted(maxRounds, 'round'),
    maxTurns !== null && `${counted(maxTurns, 'turn')} of all players together`,
  ].filter(Boolean);
  const isSecond =
    endAt === 'second-out' && (played.turns === 0 || players.every(({ out }) => !out));
  return topic(
    'The end',
    said(
      canGoOut(rules) && !endsEarly && 'The last player in wins.',
      endsEarly &&
        `The game ends as soon as ${isSecond ? 'a second player goes out, or one is left' : 'a player goes out'}: ${richest(rankBy)}.`,
      goalWorth !== null &&
        `You win if you are worth ${decimal(goalWorth)} or more at the end of a turn that you play.`,
      `After ${limits.join(' or ')}, the game stops, and ${onLimit === 'draw' ? 'those still in draw' : richest(onLimit)}.`,
      (endsEarly || onLimit !== 'draw') &&
        'A tie for the win goes to the earlier in the order of play.',
      (goalWorth !== null || onLimit === 'worth' || (endsEarly && rankBy === 'worth')) &&
        `Worth is cash, deeds at their price${rules.mortgages ? ' (half if mortgaged)' : ''} and buildings at cost.`,
    ),
  );
}
