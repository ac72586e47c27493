// The only way from the command line to other people's code: -p and --bot.
import { basename, extname } from 'node:path';
import { InputError, quote } from '../rules/errors.js';
import { Field } from '../rules/field.js';
import type { GameFile } from '../rules/game-file.js';
import { isModule, isProgram, PROGRAM_PREFIX } from '../run/bots/source.js';
import { builtInStrategies } from '../strategies/registry.js';
import { warn } from './output.js';

/** A bot as `-p` takes it: its source, and a module's settings with their colon. */
function splitBot(text: string): { source: string; settings: string } | null {
  if (isProgram(text) || isModule(text)) return { source: text, settings: '' };
  const colon = text.lastIndexOf(':');
  const source = text.slice(0, Math.max(0, colon));
  return isModule(source) ? { source, settings: text.slice(colon) } : null;
}

/** The name of the module's file, or of the first file in the command, or else its first word. */
function shortName(source: string): string {
  const words = isProgram(source)
    ? (source.slice(PROGRAM_PREFIX.length).match(/[^\s'"]+/g) ?? [])
    : [source];
  const file = words.find((word) => /\.[a-z]+$/i.test(word)) ?? words.at(0) ?? '';
  return basename(file, extname(file)).replace(/[^\p{L}\p{N}_-]+/gu, '-') || 'bot';
}

function readNamedBots(flags: readonly string[]): Map<string, string> {
  const sources = new Map<string, string>();
  for (const flag of flags) {
    const [, name, source] = /^([\p{L}\p{N}_-]+)=(.+)$/su.exec(flag) ?? [];
    const place = `--bot ${flag}`;
    if (!name || !source)
      throw new InputError('write NAME=SOURCE, such as mine=./my-bot.mjs.', place);
    if (sources.has(name)) throw new InputError(`two bots are named ${quote(name)}.`, place);
    sources.set(name, source);
  }
  return sources;
}

function checkIsNoProgram(text: string): void {
  if (!/^[^:=]+\.[a-z]\w*$/i.test(text)) return;
  const command = text.endsWith('.py') ? `python3 ${text}` : 'COMMAND';
  throw new InputError(
    `only a JavaScript module is seated by its path. For a program, write -p '${PROGRAM_PREFIX}${command}'.`,
    `-p ${text}`,
  );
}

/** Gives each bot a name: the sources by name, and the players of `-p` with names for sources. */
export function nameBots(
  { bot = [], player }: { bot?: string[]; player?: string[] },
  engine: number,
) {
  const sources = readNamedBots(bot);
  function botName(source: string): string {
    const known = [...sources].find(([, other]) => other === source);
    if (known) return known[0];
    const stem = shortName(source);
    let name = stem;
    for (
      let repeat = 2;
      sources.has(name) || Object.hasOwn(builtInStrategies(engine), name);
      repeat++
    )
      name = `${stem}-${repeat}`;
    sources.set(name, source);
    return name;
  }
  const named = player?.map((text) => {
    const written = splitBot(text);
    if (!written) checkIsNoProgram(text);
    return written ? botName(written.source) + written.settings : text;
  });
  return { player: named, strategies: Object.fromEntries(sources) };
}

/** The error, or a more helpful one if its cause is a source in the place of a strategy's name. */
export function withBotHint(error: InputError, { players }: GameFile): InputError {
  const [, index] = /^players\.(\d+)(\.strategy)?$/.exec(error.place) ?? [];
  if (!index || !Array.isArray(players)) return error;
  const player = new Field(players[Number(index)]);
  const written = typeof player.value === 'string' ? player.value : player.at('strategy').value;
  if (typeof written !== 'string' || !splitBot(written)) return error;
  return new InputError(
    `unknown strategy ${quote(written)}. A game never runs code: give the bot a name with --bot NAME=SOURCE, and use that name here.`,
    error.place,
  );
}

/** The default numbers of games suit the built-in strategies, which are a thousand times as fast as a program. */
export function warnOfSlowRun(sources: Record<string, string>): void {
  if (Object.values(sources).some(isProgram))
    warn(
      'a program can take seconds over a long game. For a first look, add -n 200 --set maxRounds=100.',
    );
}
