// The game that a transcript is of: its first part, with the players in the order in which they throw.
import { parseDocumentText } from '../formats/document.js';
import { partsOfTranscript } from '../rules/transcript-parts.js';
import { InputError, quote } from '../rules/errors.js';
import { isRecord } from '../rules/field.js';
import type { GameFile, PlayerFile } from '../rules/game-file.js';
import { LIMITS } from '../rules/limits.js';
import { readSetup } from '../rules/setup.js';
import { nearestName } from '../rules/suggest.js';
import { STRATEGIES } from '../strategies/registry.js';
import { folded, guessLine, matchLine } from './lines.js';

/** As it is written. A board that it names by path is yet to be loaded. */
export function readHead(text: string): GameFile {
  const { head } = partsOfTranscript(text);
  const early = head
    .split('\n')
    .findIndex((line) => /^\p{L}[^:]*$/u.test(line) && guessLine(line)?.verb === 'throws');
  if (early >= 0)
    throw new InputError('put a line of three dashes before the first throw.', `line ${early + 1}`);
  // A phone begins each line with a capital.
  const written = head.replace(/^[A-Z](?=\w*:)/gm, (letter) => letter.toLowerCase());
  const game = head === '' ? {} : parseDocumentText(written);
  if (!isRecord(game))
    throw new InputError(`expected a game before the dashes, but found ${quote(game)}.`, 'line 1');
  const isName = (player: unknown) =>
    typeof player === 'string' && !Object.hasOwn(STRATEGIES, player.split(':')[0]);
  const players =
    Array.isArray(game.players) &&
    game.players.map((each: PlayerFile) => (isName(each) ? { name: each } : each));
  return {
    ...(!game.board && { preset: 'classic' }),
    ...game,
    ...(players && { players }),
  } as GameFile;
}

/** Those who throw before the first player's turn comes again. If it never does, all who are named. */
function namesIn(lines: readonly string[]): string[] {
  const [throwers, others] = [new Map<string, string>(), new Map<string, string>()];
  for (const line of lines) {
    const guess = guessLine(line);
    if (!guess) continue;
    const key = folded(guess.name);
    const place = [...throwers.keys()].indexOf(key);
    const isAgain = guess.verb === 'throws' && place >= 0 && place < throwers.size - 1;
    if (isAgain && place === 0) return [...throwers.values()];
    if (isAgain || throwers.size > LIMITS.players.max) break;
    const known = guess.verb === 'throws' ? throwers : others;
    if (!known.has(key)) known.set(key, guess.name);
  }
  const names = [...throwers.values()];
  // The second round may have begun with a misspelling.
  if (names.length > 2 && nearestName(names[names.length - 1], [names[0]])) names.pop();
  return [...names, ...[...others].flatMap(([key, name]) => (throwers.has(key) ? [] : name))];
}

export function gameOfTranscript(head: GameFile, text: string): GameFile {
  const { lines } = partsOfTranscript(text);
  if (!head.players) {
    const players = namesIn(lines).map((name) => ({ name }));
    if (players.length >= LIMITS.players.min) return { ...head, players, next: head.next ?? 0 };
    throw new InputError(
      'fewer than two players are named so far. Begin with a line such as "players: [{ name: Ann }, { name: Bob }]", and then one of three dashes.',
      `line ${1 + lines.findLastIndex((line) => line.trim() !== '')}`,
    );
  }
  const { players, order } = readSetup(head);
  if (order === 'fixed') return head;
  const names = players.map(({ name }) => name);
  const seats = new Set<number>();
  for (const line of lines) {
    const match = guessLine(line) && matchLine(line, names);
    if (match?.sentence?.verb === 'throws' && seats.add(match.seat).size === names.length) break;
  }
  // Any who have yet to throw follow round the table.
  const last = [...seats].at(-1) ?? 0;
  for (const after of names.keys()) seats.add((last + after) % names.length);
  const seated = [...seats].map((place) => {
    const written = head.players?.[place];
    return {
      name: names[place],
      ...(typeof written === 'string' ? { strategy: written } : written),
    };
  });
  return { ...head, players: seated, next: 0 };
}
