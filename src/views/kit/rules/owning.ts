// The rules of deeds: buying, rent, building, mortgages and trades.
import { buildingsSell } from '../../../engine/building.js';
import type { Game } from '../../../engine/game.js';
import { listed } from '../../wording.js';
import { canBuild, hasJailCards, lapped, said, topic, type RulesSection } from './topic.js';

export function buying({ setup, rules, deeds }: Game): RulesSection {
  const { mustBuy, auctions, firstLapBuying, groupRent } = rules;
  return topic(
    'Buying and rent',
    deeds.length > 0 &&
      said(
        `On an unowned deed, you ${mustBuy ? 'must buy it at its price if you have the cash' : 'may buy it at its price'}.`,
        auctions
          ? 'If you do not, it is auctioned: everyone may bid, you too, from 1 and up to what they can raise. With no bid it stays unowned.'
          : 'If you do not, it stays unowned: there is no auction.',
        !firstLapBuying &&
          `Until you have ${lapped(setup)}, you may not buy${auctions ? ' or bid, and a deed that you land on is not auctioned' : ''}.`,
      ),
    deeds.length > 0 &&
      said(
        'On another player’s deed, pay them the rent on its title deed.',
        groupRent !== 1 &&
          deeds.some(({ family }) => family.group !== null) &&
          `If the owner has the whole group, a street with no buildings earns the rent for “whole group”, which is ${groupRent} times the plain one.`,
        deeds.some(({ printed }) => printed.kind === 'utility') &&
          'A utility multiplies the throw that brought you there.',
        rules.mortgages &&
          deeds.some(({ family }) => family.deeds.length > 1) &&
          'Mortgaged deeds count towards what an owner has.',
      ),
  );
}

function inGroups(game: Game): string[] {
  const { evenBuilding, houses, hotels, manageBetween, mortgages } = game.rules;
  const isLimited = houses !== null || hotels !== null;
  const sells = buildingsSell(game);
  return [
    said(
      `With a whole group${mortgages ? ', none of it mortgaged' : ''}, you may build on its streets one level at a time, each at the cost under “Build” on the title deed.`,
      evenBuilding
        ? `Build evenly, always on a street of the group with the least${sells ? ', and sell from one with the most' : ''}.`
        : 'You need not build evenly.',
      'The top level is a hotel, which gives its houses back to the bank.',
      sells
        ? 'The bank buys a level back for half its cost, rounded down.'
        : 'Buildings are never sold back.',
    ),
    said(
      isLimited && 'You cannot build a piece that the bank has run out of.',
      houses !== null &&
        sells &&
        'A hotel steps down only to houses that the bank has, but a group can always be sold bare.',
      isLimited &&
        manageBetween &&
        'If several players want more pieces than are left, auction each one, for cash in hand and no less than its usual cost.',
    ),
  ];
}

export function building(game: Game): RulesSection {
  const { building, mustBuy, mortgages } = game.rules;
  if (!canBuild(game)) return topic('Building', game.deeds.length > 0 && 'Nothing is built.');
  if (building === 'groups') return topic('Building', ...inGroups(game));
  return topic(
    'Building',
    `When you land on your own street${mortgages ? ' and it is not mortgaged' : ''}, you ${mustBuy ? 'must, if you have the cash,' : 'may'} raise it one level, at the cost under “Build” on the title deed. Buildings are never sold back.`,
  );
}

export function dealing(game: Game): RulesSection {
  const { mortgages, mortgageInterest, mortgageBuilt, trading, cardTrading, manageBetween } =
    game.rules;
  const builds = canBuild(game);
  const deals = [
    builds && game.rules.building === 'groups' && 'build',
    builds && buildingsSell(game) && 'sell buildings',
    ...(mortgages ? ['mortgage', 'lift mortgages'] : []),
    trading && 'trade',
  ].filter((deal) => deal !== false);
  const paragraphs = [
    mortgages
      ? said(
          'Mortgage a deed for the loan on its title deed, and turn it face down: it earns no rent.',
          builds &&
            (mortgageBuilt
              ? 'Its buildings stay on it.'
              : 'There must be no buildings on it or its group.'),
          mortgageInterest > 0
            ? `To lift the mortgage, repay the loan with ${mortgageInterest}% interest, rounded up. Whoever is handed a mortgaged deed pays that interest at once, and may then lift it for the loan alone; later, interest is due again.`
            : 'To lift the mortgage, repay the loan, with no interest.',
        )
      : 'There are no mortgages.',
    trading
      ? said(
          'Two players may trade deeds and cash in hand, but not give or lend cash alone.',
          hasJailCards(game) &&
            `Cards to leave jail may ${cardTrading ? 'be traded too' : 'not be traded'}.`,
          builds && 'A street with buildings on it or its group cannot be traded.',
        )
      : 'There are no trades.',
    deals.length > 0 &&
      `You may ${listed(deals)} at the start and the end of your turn${game.jail >= 0 ? ', even in jail' : ''}${manageBetween ? ', and between other players’ turns' : ''}.`,
  ];
  return topic('Mortgages and trades', ...(game.deeds.length > 0 ? paragraphs : []));
}
