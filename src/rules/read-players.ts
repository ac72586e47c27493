import { type Board, isDeed, isJailFree, jailSquare } from './board.js';
import { quote } from './errors.js';
import { Field, isRecord } from './field.js';
import { PLAYER_KEYS, type PlayerPosition } from './game-file.js';
import { LIMITS } from './limits.js';
import { readSquareRef, squareLabel } from './square-ref.js';
import { readStrategyRef, writeStrategyRef } from './strategy-ref.js';
import { readOwnRules, type Rules } from './switches.js';

interface BoardAndRules {
  readonly board: Board;
  readonly rules: Rules;
}

/** A bare strategy stands for a player with that strategy. */
function asPlayer(field: Field): Field {
  if (!isRecord(field.value)) return new Field({ strategy: field.value }, field.place);
  const misplaced = field.keys().find((key) => /^(house|hotel|building|mortgage)/i.test(key));
  if (misplaced) {
    field
      .at(misplaced)
      .fail(
        'this goes beside players, as in buildings: { Baltic Avenue: 2 } or mortgaged: [Boardwalk].',
      );
  }
  field.onlyKeys('key', PLAYER_KEYS);
  return field;
}

/** Names as given; a player without one is called after their strategy, numbered if need be. */
function readNames(players: Field[], strategies: string[]): string[] {
  const taken = new Set<string>();
  for (const name of players.map((player) => player.at('name')).filter(({ given }) => given)) {
    if (taken.has(name.text())) name.fail(`two players are named ${quote(name.text())}.`);
    taken.add(name.text());
  }
  return players.map((player, index) => {
    if (player.at('name').given) return player.at('name').text();
    let name = strategies[index];
    for (let repeat = 2; taken.has(name); repeat++) name = `${strategies[index]} ${repeat}`;
    taken.add(name);
    return name;
  });
}

function readCash(field: Field, out: boolean, { rules }: BoardAndRules): number {
  const cash = field.or(out ? 0 : rules.startCash).balance();
  if (cash < 0 && !out && !(rules.shortfall === 'overdraw' && rules.outAt === 'never')) {
    field.fail('under these rules, a player still in cannot have less than 0.');
  }
  return cash;
}

function readPlace(player: Field, { board: { squares }, rules }: BoardAndRules) {
  const [position, jail] = [player.at('position'), player.at('jail')];
  if (!jail.given) {
    const start = (rules.startSquare + squares.length) % squares.length;
    return { position: readSquareRef(position.or(start), squares), jail: null };
  }
  if (!jail.numeric) jail.expected('the failed throws so far (0 on arrival), or null');
  const cell = jailSquare(squares);
  if (cell < 0) jail.fail('this board has no jail.');
  if (readSquareRef(position.or(cell), squares) !== cell) {
    position.fail(`a player in jail stands on ${squareLabel(cell, squares)}.`);
  }
  return { position: cell, jail: jail.integer(0, rules.jailThrows - 1) };
}

function readDeeds(
  field: Field,
  name: string,
  owners: Map<number, string>,
  { board }: BoardAndRules,
) {
  const deeds = field.list('squares', 0, LIMITS.squares.max).map((deed) => {
    const square = readSquareRef(deed, board.squares);
    const label = squareLabel(square, board.squares);
    if (!isDeed(board.squares[square])) deed.fail(`${label} cannot be owned.`);
    if (owners.has(square)) deed.fail(`${label} is already owned by ${quote(owners.get(square))}.`);
    owners.set(square, name);
    return square;
  });
  return deeds.sort((a, b) => a - b);
}

function readJailCards(field: Field, held: Map<string, number>, { board, rules }: BoardAndRules) {
  const decks = Object.keys(board.decks);
  const printedIn = (deck: string) => board.decks[deck].filter(isJailFree).length;
  const cards = field.numeric
    ? Array<Field>(field.integer(0, LIMITS.turns)).fill(field)
    : field.list('decks', 0, LIMITS.turns);
  return cards.map((card) => {
    // Where only their number is given, each is of the first deck that has one to spare.
    const spare = decks.find(
      (name) => printedIn(name) > (rules.cardDraw === 'cycle' ? (held.get(name) ?? 0) : 0),
    );
    const deck = field.numeric
      ? (spare ?? card.fail('the decks have fewer jail-free cards than are held.'))
      : card.oneOf('deck', decks);
    const printed = printedIn(deck);
    const count = (held.get(deck) ?? 0) + 1;
    if (printed === 0) card.fail(`deck ${quote(deck)} has no jail-free card.`);
    if (count > printed && rules.cardDraw === 'cycle') {
      card.fail(`${count} jail-free cards of ${quote(deck)} are held, but it has ${printed}.`);
    }
    held.set(deck, count);
    return deck;
  });
}

export function readPlayers(
  field: Field,
  table: BoardAndRules,
  defaultStrategy: string,
): PlayerPosition[] {
  const fields = field.list('players', LIMITS.players.min, LIMITS.players.max).map(asPlayer);
  const strategies = fields.map((player) =>
    writeStrategyRef(readStrategyRef(player.at('strategy').or(defaultStrategy))),
  );
  const names = readNames(fields, strategies);
  const owners = new Map<number, string>();
  const heldCards = new Map<string, number>();
  const players = fields.map((player, index): PlayerPosition => {
    const out = player.at('out').or(false).boolean();
    const { position, jail } = readPlace(player, table);
    const deeds = readDeeds(player.at('deeds'), names[index], owners, table);
    const jailCards = readJailCards(player.at('jailCards'), heldCards, table);
    if (out && (deeds.length > 0 || jailCards.length > 0 || jail !== null)) {
      player.fail('a player who is out has no deeds or cards, and is not in jail.');
    }
    const cash = readCash(player.at('cash'), out, table);
    const skips = player.at('skips').or(0).integer(0, LIMITS.skips);
    const rules = readOwnRules(player.at('rules'));
    const { length: dice } = rules.dice ?? table.rules.dice;
    if (table.rules.speedDie !== 'never' && dice !== 2) {
      const place = rules.dice ? player.at('rules').at('dice') : new Field(null, 'rules.speedDie');
      place.fail(
        `the speed die needs every player to have two ordinary dice, and ${quote(names[index])} has ${dice}.`,
      );
    }
    return {
      name: names[index],
      strategy: strategies[index],
      cash,
      position,
      deeds,
      jail,
      jailCards,
      out,
      ...(player.at('lapped').given && { lapped: player.at('lapped').boolean() }),
      ...(skips > 0 && { skips }),
      ...(Object.keys(rules).length > 0 && { rules }),
    };
  });
  if (players.filter(({ out }) => !out).length < 2) {
    field.fail('this game is over: at least two players must still be in.');
  }
  return players;
}
