// Files made to exhaust a reader. The tests check each refusal's words, and the bench its cost.
import { constants, deflateRawSync } from 'node:zlib';
import { Zip, ZipPassThrough, zipSync } from 'fflate';
import { workbookParts } from './workbook-parts.js';

export interface HostileFile {
  readonly name: string;
  readonly make: () => string | Uint8Array;
  readonly refusal: RegExp;
}

const NEARLY_TEN_MB = 9_900_000;
const filledWith = (text: string) => text.repeat(Math.floor(NEARLY_TEN_MB / text.length));
const lines = (count: number, line: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => line(at)).join('\n');
const makeSheet = (rows: string) =>
  zipSync(workbookParts({ Board: `<sheetData>${rows}</sheetData>` }));

/** One deflated megabyte, repeated, so that the gigabytes never exist here. Its stated size is false. */
function zipBomb(): Uint8Array {
  const megabyte = deflateRawSync(Buffer.alloc(1e6, ' '), { finishFlush: constants.Z_FULL_FLUSH });
  const deflated = Buffer.concat([...Array<Buffer>(3000).fill(megabyte), deflateRawSync('')]);
  const chunks: Uint8Array[] = [];
  const archive = new Zip((_, chunk) => chunks.push(chunk));
  for (const [name, bytes] of Object.entries(workbookParts({ Board: '' }))) {
    const isSheet = name.includes('worksheets/');
    const part = Object.assign(new ZipPassThrough(name), { compression: isSheet ? 8 : 0 });
    archive.add(part);
    part.push(isSheet ? deflated : bytes, true);
  }
  archive.end();
  return Buffer.concat(chunks);
}

const aliasBomb = () =>
  `a0: &a0 [x]\n${lines(12, (at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`)}`;

const cardCircle = () =>
  JSON.stringify({
    squares: [{ kind: 'go' }, { kind: 'card', deck: 'fate' }, { kind: 'rest' }],
    decks: { fate: [{ advance: 1 }] },
  });

export const HOSTILE_FILES: readonly HostileFile[] = [
  { name: 'three-gigabytes.xlsx', make: zipBomb, refusal: /unpacked, .* limit of 10 MB/ },
  {
    name: 'far-off-cell.xlsx',
    make: () => makeSheet('<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'),
    refusal: /past the limit/,
  },
  {
    name: 'far-off-row.xlsx',
    make: () => makeSheet('<row r="9e7"><c r="A9e7"><v>1</v></c></row>'),
    refusal: /workbook/,
  },
  {
    name: 'sparse.xlsx',
    make: () => makeSheet('<row r="100000"><c r="SA100000"><v>1</v></c></row>'),
    refusal: /limit of 3,000,000 cells/,
  },
  { name: 'alias-bomb.yaml', make: aliasBomb, refusal: /alias/ },
  { name: 'own-alias.yaml', make: () => '- &a { price: 1, rent: *a }', refusal: /nested/ },
  { name: 'deep.json', make: () => filledWith('['), refusal: /line 1: .*nested/ },
  { name: 'deep-flow.yaml', make: () => filledWith('{a: '), refusal: /line 1: .*nested/ },
  { name: 'deep-dashes.yaml', make: () => filledWith('- '), refusal: /line 1: .*nested/ },
  {
    name: 'deep-block.yaml',
    make: () => lines(4000, (at) => `${' '.repeat(at)}a:`),
    refusal: /line \d+: .*nested/,
  },
  {
    name: 'deep-block-list.yaml',
    make: () => lines(4000, (at) => `${' '.repeat(at)}-`),
    refusal: /line \d+: .*nested/,
  },
  { name: 'deep-keys.yaml', make: () => 'a: '.repeat(50_000), refusal: /line 1: .*nested/ },
  {
    name: 'proto.json',
    make: () => '{"__proto__": {"polluted": 1}, "squares": [{"kind": "go"}, {"kind": "rest"}]}',
    refusal: /__proto__/,
  },
  { name: 'card-circle.json', make: cardCircle, refusal: /round in a circle/ },
];

export const JUNK_FILES: readonly Omit<HostileFile, 'refusal'>[] = [
  { name: 'junk-rows.csv', make: () => filledWith('lorem,12,ipsum,7\n') },
  { name: 'junk-wide.csv', make: () => filledWith(`${'ab,1,'.repeat(200)}\n`) },
  { name: 'junk-commas.csv', make: () => filledWith(',') },
  { name: 'junk-bytes.csv', make: () => Buffer.from(filledWith('é\u008eàz,'), 'latin1') },
  { name: 'junk-numbers.json', make: () => `[${filledWith('1,')}1]` },
  { name: 'junk-records.json', make: () => `[${filledWith('{},')}{}]` },
  { name: 'junk-keys.json', make: () => `{${lines(700_000, (at) => `"k${at}":1,`)}}` },
  { name: 'junk-records.yaml', make: () => filledWith('- a: 1\n') },
  { name: 'junk-words.yaml', make: () => filledWith('lorem ipsum\n') },
  { name: 'junk-faults.yaml', make: () => lines(50_000, () => `]: @${'x'.repeat(190)}`) },
  {
    name: 'junk-cells.xlsx',
    make: () =>
      makeSheet(
        lines(
          40_000,
          (at) =>
            `<row r="${at + 1}">${[...'ABCDEFG'].map((column) => `<c r="${column}${at + 1}"><v>7</v></c>`).join('')}</row>`,
        ),
      ),
  },
];
