// What a change drops, found by comparing the game before with the game after.
import { topLevel } from '../../src/rules/board.js';
import type { GameFile } from '../../src/rules/game-file.js';
import { printedBoard } from '../../src/rules/presets.js';
import { readSetup, type Setup } from '../../src/rules/setup.js';
import { SWITCH_NAMES } from '../../src/rules/switches.js';
import { changedSwitches, settingTitle } from '../titles.js';
import { spelledOut, squareOn } from './refit.js';
import { hasUsualPlayers, hasUsualStrategies, isBlank } from './tables.js';

const MOST_NAMED = 4;

/** One thing about a game. If it was entered, it has words: a kind of thing, and which. */
interface Fact {
  readonly value: string;
  readonly words: readonly [kind: string, which?: string] | false;
}

/** The seat and the square that each has in the later game, by which two games' facts are paired. */
interface Pairing {
  readonly seat: (seat: number) => number | string;
  readonly square: (square: number) => number | string;
}

function listFacts(game: GameFile, setup: Setup, paired: Pairing, arePlayersEntered: boolean) {
  const facts = new Map<string, Fact>();
  const note = (key: string, value: unknown, words: Fact['words']) =>
    facts.set(key, { value: JSON.stringify(value), words });
  const { squares } = setup.board;
  const files = spelledOut(game, setup).players;
  const areChosen = !hasUsualStrategies(setup);
  note('preset', setup.preset, false);
  setup.players.forEach((player, index) => {
    const { name, jail, position, jailCards, skips, lapped, rules, cash } = player;
    const [seat, file] = [paired.seat(index), files[index]];
    const isGone = typeof seat === 'string';
    const own = (what: string, value: unknown, isEntered: unknown) =>
      isEntered && !isGone && note(`${what} ${seat}`, value, [`${what} of`, name]);
    if (isGone) note(`player ${seat}`, name, arePlayersEntered && ['the player', name]);
    own('the name', name, arePlayersEntered && file.name);
    if (!isGone) note(`strategy ${seat}`, player.strategy, areChosen && ['the strategy of', name]);
    own('the cash', cash, file.cash !== undefined);
    own(
      'the place',
      jail ?? `on ${paired.square(position)}`,
      file.position !== undefined || jail !== null,
    );
    own('the jail cards', jailCards, jailCards.length);
    own('the turns to miss', skips, skips);
    own('the lap', lapped, lapped);
    own('the own rules', rules, rules);
    for (const deed of player.deeds)
      note(`deed ${paired.square(deed)}`, seat, ['who owns', squares[deed].name]);
  });
  for (const [square, level] of setup.buildings) {
    const built = level === topLevel(squares[square]) ? 'hotel' : level;
    if (level > 0)
      note(`level ${paired.square(square)}`, built, ['buildings on', squares[square].name]);
  }
  for (const square of setup.mortgaged)
    note(`mortgage ${paired.square(square)}`, true, ['the mortgage on', squares[square].name]);
  const changed = changedSwitches(setup);
  for (const name of SWITCH_NAMES) {
    const value = setup.rules[name];
    const isDouble = name === 'goBonus' && value !== 0 && value === setup.rules.salary;
    note(
      name,
      isDouble ? 'double' : value,
      changed.includes(name) && ['the rule', `“${settingTitle(name, value)}”`],
    );
  }
  for (const [key, kind, value] of [
    ['potBalance', 'the money in the pot', setup.potBalance],
    ['bankBalance', 'the money in the bank', setup.bankBalance],
    ['next', 'who is to play', paired.seat(setup.next)],
    ['played', 'the turns played', setup.played],
    ['decks', 'the order of the cards', game.decks],
    ['throws', 'the given throws', game.throws],
  ] as const)
    if ((game[key] ?? null) !== null) note(key, value, [kind]);
  return facts;
}

/** Players are paired by name, and one who has a new name by seat. */
function pairUp(before: Setup, after: Setup): Pairing {
  const [was, is] = [before, after].map(({ players }) => players.map(({ name }) => name));
  // Those who are called after their strategies are numbered afresh when one changes.
  const isByName = was.length !== is.length || was.every((name) => is.includes(name));
  return {
    seat(seat) {
      if (!isByName) return seat;
      if (is.includes(was[seat])) return is.indexOf(was[seat]);
      return seat < is.length && !was.includes(is[seat]) ? seat : `gone ${seat}`;
    },
    square: (square) => squareOn(before.board, after.board, square) ?? `gone ${square}`,
  };
}

function shortList(items: readonly string[]): string {
  const named =
    items.length > MOST_NAMED
      ? [...items.slice(0, MOST_NAMED - 1), `${items.length - MOST_NAMED + 1} more`]
      : items;
  return new Intl.ListFormat('en-GB').format(named);
}

function squaresChanged(before: GameFile, after: GameFile): number {
  const [was, is] = [before, after].map((game) =>
    printedBoard(game).squares.map((square) => JSON.stringify(square)),
  );
  return was.length === is.length ? was.filter((square, at) => square !== is[at]).length : Infinity;
}

/** A sentence that names what is lost, or null. A change to one thing alone is just what was asked for, and loses nothing. */
export function describeLosses(before: GameFile, after: GameFile): string | null {
  const [from, to] = [readSetup(before), readSetup(after)];
  const arePlayersEntered = !hasUsualPlayers(before, from);
  const was = listFacts(before, from, pairUp(from, to), arePlayersEntered);
  const is = listFacts(after, to, pairUp(to, to), true);
  const differing = [...new Set([...was.keys(), ...is.keys()])].filter(
    (key) => was.get(key)?.value !== is.get(key)?.value,
  );
  const squares = squaresChanged(before, after);
  const isOneThing = differing.length + squares <= 1 && to.players.length >= from.players.length;
  // Nor is anything lost where house rules only get other values.
  const isReplaced = from.preset !== to.preset || squares > 1;
  const isOnlyChanged =
    !isReplaced &&
    differing.every((key) => SWITCH_NAMES.some((name) => name === key)) &&
    changedSwitches(from).every((name) => changedSwitches(to).includes(name));
  if (isOneThing || isOnlyChanged) return null;
  const lost = new Map<string, string[]>();
  if (
    before.board !== undefined &&
    !isBlank(before) &&
    (squares > 1 || (squares > 0 && after.board === undefined))
  )
    lost.set('your board', [`“${from.board.name}”`]);
  for (const key of differing) {
    const [kind, which] = was.get(key)?.words || [];
    if (kind) lost.set(kind, [...(lost.get(kind) ?? []), ...(which ? [which] : [])]);
  }
  const phrases = [...lost].map(([kind, which]) => {
    const isMany = which.length > 1 && /^the (player|rule)$/.test(kind);
    return `${kind}${isMany ? 's' : ''} ${shortList(which)}`.trim();
  });
  return phrases.length > 0 ? `This change drops ${phrases.join('; ')}.` : null;
}
