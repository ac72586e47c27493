// How a game is laid out, and where its players differ.
import type { Game } from '../../../engine/game.js';
import type { PlayerPosition } from '../../../rules/game-file.js';
import { type Setup, startsLapped } from '../../../rules/setup.js';
import { countsLaps, OWN_SWITCHES, type OwnRules } from '../../../rules/switches.js';
import { levelName } from '../../story.js';
import { capitalised, counted, decimal, listed } from '../../wording.js';
import { squareName } from '../square-text.js';
import { canBuild, diceText, lapped, said, topic, type RulesSection } from './topic.js';

const OWN: { [Name in keyof OwnRules]: (value: OwnRules[Name]) => string } = {
  salary: (amount) => `has a salary of ${decimal(amount)}`,
  goBonus: (amount) => `has a bonus of ${decimal(amount)} for stopping on square 0`,
  turnIncome: (amount) => `collects ${decimal(amount)} at the end of each turn`,
  dice: (dice) => `throws ${diceText(dice)}`,
  jailFine: (amount) => `has a jail fine of ${decimal(amount)}`,
};

function ownRule<Name extends keyof OwnRules>(name: Name, own: Partial<OwnRules> = {}) {
  const value: OwnRules[Name] | undefined = own[name];
  return value !== undefined && OWN[name](value);
}

const firstSquare = ({ rules, board: { squares } }: Setup) =>
  (rules.startSquare + squares.length) % squares.length;

/** One who has no name is called after a strategy, which means nothing at a table. */
const playerName = ({ name, strategy }: PlayerPosition, index: number) =>
  name.replace(/ \d+$/, '') === strategy ? `Player ${index + 1}` : name;

function holding({ board, buildings, mortgaged }: Setup, square: number): string {
  const level = buildings.get(square) ?? 0;
  const state = [
    ...(level > 0 ? [levelName(board.squares[square], level)] : []),
    ...(mortgaged.includes(square) ? ['mortgaged'] : []),
  ];
  return squareName(board, square) + (state.length > 0 ? ` (${state.join(', ')})` : '');
}

function differences(setup: Setup, player: PlayerPosition, index: number): string[] {
  const { cash, position, jail, jailCards, deeds, skips, out } = player;
  if (out) return ['is out'];
  return [
    cash !== setup.rules.startCash && `starts with ${decimal(cash)}`,
    jail === null &&
      position !== firstSquare(setup) &&
      `starts on ${squareName(setup.board, position)}`,
    jail !== null && `starts in jail after ${counted(jail, 'failed throw')}`,
    countsLaps(setup.rules) && startsLapped(setup, index) && `has already ${lapped(setup)}`,
    skips !== undefined && `is to miss ${counted(skips, 'turn')}`,
    ...OWN_SWITCHES.map((name) => ownRule(name, player.rules)),
    jailCards.length > 0 &&
      `holds ${counted(jailCards.length, 'card')} to leave jail (${listed([...new Set(jailCards)].map(capitalised))})`,
    deeds.length > 0 && `owns ${listed(deeds.map((square) => holding(setup, square)))}`,
  ].filter((each) => each !== false);
}

export function unequalPlayers({ setup }: Game): RulesSection {
  return topic(
    'Where players differ',
    ...setup.players.map((player, index) => {
      const own = differences(setup, player, index);
      return own.length > 0 && `${playerName(player, index)} ${own.join('; ')}.`;
    }),
  );
}

function needs(game: Game): string {
  const { dice, speedDie, building, houses, hotels } = game.rules;
  const stock = (count: number | null, piece: string) =>
    building === 'groups' && count !== null ? counted(count, piece) : `${piece}s`;
  const things = [
    diceText(dice),
    ...(speedDie === 'never' ? [] : ['a six-sided die of another colour']),
    'a token each',
    ...(canBuild(game)
      ? [`counters for ${stock(houses, 'house')} and ${stock(hotels, 'hotel')}`]
      : []),
  ];
  return `You need ${things.join(', ')}, and play money or a score sheet.`;
}

export function settingUp(game: Game): RulesSection {
  const { setup, rules, deeds } = game;
  const { board, players, played, potBalance, bankBalance } = setup;
  const names = players.map(playerName);
  const isDealt = played.turns === 0 && players.every((player) => player.deeds.length === 0);
  const differ = unequalPlayers(game).paragraphs.length > 0;
  return topic(
    'Setting up',
    needs(game),
    said(
      `Each player starts on ${squareName(board, firstSquare(setup))} with ${decimal(rules.startCash)}${differ ? ', but see “Where players differ”' : ''}.`,
      isDealt &&
        rules.dealtDeeds > 0 &&
        deeds.length > 0 &&
        `Shuffle the deeds and deal ${decimal(rules.dealtDeeds)} to each player, free, or as many as go round evenly.`,
      bankBalance === null
        ? 'The bank never runs out of money.'
        : `The bank starts with ${decimal(bankBalance)}, and pays even when that is gone.`,
      potBalance !== null && `The pot starts at ${decimal(potBalance)}.`,
      {
        random: 'Draw lots for the order of play.',
        fixed: `The order of play is ${listed(names)}. ${names[setup.next]} begins.`,
        rotate: `The order of play is ${listed(names)}. Take it in turn to begin, from game to game.`,
      }[setup.order],
      played.turns + played.rounds > 0 &&
        `So far ${counted(played.rounds, 'round')} and ${counted(played.turns, 'turn')} have been played.`,
    ),
  );
}
