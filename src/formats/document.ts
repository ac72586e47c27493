import { printParseErrorCode, visit as visitJson } from 'jsonc-parser';
import {
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  Lexer,
  LineCounter,
  parseDocument,
  visit as visitYaml,
} from 'yaml';
import { grouped, InputError, errorMessage, quote } from '../rules/errors.js';
import { GAME_FILE_KEYS } from '../rules/game-file.js';

const DEEPEST = 32;
const LONGEST_CAUSE = 120;
/** The YAML parser takes about a kilobyte and ten microseconds for each of these. */
const MOST_YAML_TOKENS = 400_000;

/** A board of the most squares, with the most decks of the most cards, has fewer. */
const MOST_VALUES = 600_000;
/** Several for each square of the largest board. The parser looks for each among all that came before. */
const MOST_ALIASES = 5000;

const refusal = (line: number, problem: string) => new InputError(problem, `line ${line}`);
const TOO_DEEP = `this is nested past the limit of ${DEEPEST} levels.`;

/** A number not in its plainest form stays text, for the reader to judge: 2.000 may be two thousand. */
const asWritten = (value: number, source: string) => (String(value) === source ? value : source);

function parseJson(text: string): unknown {
  const root: unknown[] = [];
  const open: (unknown[] | Record<string, unknown>)[] = [root];
  let key = '';
  let values = 0;
  /** A record's answers have a limit of their own, and only programs write their numbers. */
  let isPlayed = false;
  function add(value: unknown): void {
    if (!isPlayed && ++values > MOST_VALUES)
      throw new InputError(`this JSON is past the limit of ${grouped(MOST_VALUES)} values.`);
    const parent = open[open.length - 1];
    if (Array.isArray(parent)) parent.push(value);
    // Defined, not assigned, so that "__proto__" is a key like any other.
    else
      Object.defineProperty(parent, key, {
        value,
        enumerable: true,
        writable: true,
        configurable: true,
      });
  }
  function begin(value: (typeof open)[number], line: number): void {
    if (open.length > DEEPEST) throw refusal(line + 1, TOO_DEEP);
    add(value);
    open.push(value);
  }
  visitJson(
    text,
    {
      onObjectBegin: (_offset, _length, line) => begin({}, line),
      onArrayBegin: (_offset, _length, line) => begin([], line),
      onObjectEnd: () => void open.pop(),
      onArrayEnd: () => void open.pop(),
      onObjectProperty(name, _offset, _length, line) {
        if (Object.hasOwn(open[open.length - 1], name))
          throw refusal(line + 1, `the key ${quote(name)} appears twice.`);
        key = name;
        if (open.length === 2) isPlayed = name === 'answers' || name === 'reached';
      },
      onLiteralValue(value: unknown, offset, length) {
        add(
          typeof value === 'number' && !isPlayed
            ? asWritten(value, text.slice(offset, offset + length))
            : value,
        );
      },
      onError(code, offset, length, line) {
        const cause = printParseErrorCode(code)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase();
        const where =
          length === 0 ? 'at the end' : `at ${quote(text.slice(offset, offset + length))}`;
        throw refusal(line + 1, `this is not valid JSON: ${cause} ${where}.`);
      },
    },
    { allowTrailingComma: true },
  );
  return root[0];
}

/** Refuses YAML that would take the parser too long or too deep, by a quick look at its tokens. */
function checkYamlSize(text: string): void {
  let [tokens, line, brackets, onLine] = [0, 1, 0, 0];
  const indents: number[] = [];
  let previous = '\n';
  for (const token of new Lexer().lex(text)) {
    if (previous === '\n' && token !== '\n' && brackets === 0) {
      const indent = token.startsWith(' ') ? token.length : 0;
      while ((indents.at(-1) ?? -1) >= indent) indents.pop();
      indents.push(indent);
    }
    previous = token;
    if (token === '[' || token === '{') brackets++;
    else if (token === ']' || token === '}') brackets--;
    else if (token === '-' || token === '?' || (token === ':' && brackets === 0)) onLine++;
    else if (token === '\n') [line, onLine] = [line + 1, 0];
    if (brackets < 0)
      throw refusal(line, `this is not valid YAML: ${quote(token)} closes nothing.`);
    if (brackets + onLine + indents.length > DEEPEST) throw refusal(line, TOO_DEEP);
    if (++tokens > MOST_YAML_TOKENS) {
      throw refusal(
        line,
        `this YAML is past the limit of ${grouped(MOST_YAML_TOKENS)} tokens: save it as JSON.`,
      );
    }
  }
}

interface Extent {
  readonly values: number;
  readonly depth: number;
}

/** Holds YAML to JSON's limits as it would be with its aliases written out. The parser's own limit is 100 aliases. */
function checkAliases(root: unknown, lineAt: (offset?: number) => number): void {
  const anchors = new Map<string, Extent>();
  let aliases = 0;
  function measure(node: unknown): Extent {
    if (isPair(node)) return measure(node.value);
    if (!isNode(node)) return { values: 1, depth: 0 };
    const refuse = (problem: string) => refusal(lineAt(node.range?.[0]), problem);
    if (isAlias(node)) {
      if (++aliases > MOST_ALIASES)
        throw refuse(`this is past the limit of ${grouped(MOST_ALIASES)} aliases.`);
      return anchors.get(node.source) ?? { values: 1, depth: 0 };
    }
    // An alias within its own anchor has no end.
    if (node.anchor) anchors.set(node.anchor, { values: 1, depth: Infinity });
    const inner = isCollection(node) ? node.items.map(measure) : [];
    const extent = {
      values: inner.reduce((sum, { values }) => sum + values, 1),
      depth: inner.reduce((deepest, { depth }) => Math.max(deepest, depth + 1), 0),
    };
    if (extent.depth > DEEPEST) throw refuse(TOO_DEEP);
    if (extent.values > MOST_VALUES)
      throw refuse(
        `with its aliases written out, this is past the limit of ${grouped(MOST_VALUES)} values.`,
      );
    if (node.anchor) anchors.set(node.anchor, extent);
    return extent;
  }
  measure(root);
}

function parseYaml(text: string): unknown {
  checkYamlSize(text);
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0) => lineCounter.linePos(offset).line;
  // The parser's own check for repeated keys takes quadratic time.
  const document = parseDocument(text.replace(/\n---\s*$/, '\n'), {
    lineCounter,
    prettyErrors: false,
    merge: true,
    uniqueKeys: false,
    logLevel: 'error',
  });
  const [fault] = [...document.errors, ...document.warnings];
  if (fault) {
    const cause = fault.code === 'MULTIPLE_DOCS' ? 'a second document starts here' : fault.message;
    // The parser's message may quote the whole text.
    const short = cause.length > LONGEST_CAUSE ? `${cause.slice(0, LONGEST_CAUSE)}…` : `${cause}.`;
    throw refusal(lineAt(fault.pos[0]), `this is not valid YAML: ${short}`);
  }
  visitYaml(document, {
    Scalar(_, node) {
      if (typeof node.value === 'number' && node.source)
        node.value = asWritten(node.value, node.source);
    },
    Map(_, { items, range }, path) {
      if (path.length > 2 * DEEPEST) throw refusal(lineAt(range?.[0]), TOO_DEEP);
      const seen = new Set<string>();
      for (const { key } of items) {
        if (!isScalar(key)) throw refusal(lineAt(range?.[0]), 'a key must be a word or a number.');
        const name = String(key.value);
        if (seen.has(name))
          throw refusal(lineAt(key.range?.[0]), `the key ${quote(name)} appears twice.`);
        seen.add(name);
      }
    },
  });
  checkAliases(document.contents, lineAt);
  try {
    return document.toJS({ maxAliasCount: -1 });
  } catch (error) {
    throw new InputError(`this is not valid YAML: ${errorMessage(error)}.`);
  }
}

/** Whether a text is JSON or YAML rather than a table. An extension may be wrong, so a plain start overrules it. */
export function looksLikeDocument(text: string, fileName: string): boolean {
  const start = text.slice(0, 2000).replace(/^\s*#.*$/gm, '');
  const isPlain =
    /^\s*(\{\s*"|\[\s*[{[])/.test(start) ||
    new RegExp(`^\\s*(---\\s+)?(squares|${GAME_FILE_KEYS.join('|')}):(\\s|$)`).test(start);
  return (
    isPlain ||
    /\.(jsonc?|ya?ml)$/i.test(fileName) ||
    (!/\.[ct]sv$/i.test(fileName) && /^\s*[[{]|^(squares:|---|- \w+:)/m.test(start))
  );
}

/** Reads JSON or YAML, whichever the text is. A syntax error names its line. */
export function parseDocumentText(original: string, fileName = ''): unknown {
  // Pasted text brings no-break spaces, which look like spaces and are meant as such.
  const text = original.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  if (text.trim() === '') throw new InputError('this file is empty.');
  const looksLikeJson = /^\s*(\/[/*]|[{[]\s*["{[])/.test(text) && !/\.ya?ml$/i.test(fileName);
  return looksLikeJson || /\.jsonc?$/i.test(fileName) ? parseJson(text) : parseYaml(text);
}
