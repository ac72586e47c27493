// Reads each board file of a folder through the built library, compares it with that folder's
// expected.json, and plays on it. Usage: node scripts/check-boards.js FOLDER
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { board, InputError, simulate } from 'rentier';

const [folder] = process.argv.slice(2);
const expectations = Object.entries(
  JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')),
);

/** Each cell of the draft that a check speaks of is right, or is a ?. */
function checkDraft(path, { checks, priceSum }) {
  const folder = mkdtempSync(join(tmpdir(), 'rentier-'));
  const out = join(folder, 'draft.csv');
  spawnSync(process.execPath, ['dist/cli/main.js', 'board', path, '--out', out]);
  const lines = readFileSync(out, 'utf8').split('\r\n\r\n')[1];
  rmSync(folder, { recursive: true });
  const rows = Papa.parse(lines.trim(), { header: true }).data;
  assert.ok(lines.includes('?'), 'the draft has nothing to fill in');
  const prices = rows.map(({ price }) => price);
  if (!prices.includes('?'))
    assert.equal(
      prices.reduce((sum, price) => sum + Number(price), 0),
      priceSum,
    );
  for (const { index, rent = [], ...wanted } of checks) {
    const rents = rent.map((each, level) => [level > 0 ? `rent ${level}` : 'rent', each]);
    for (const [key, value] of [...Object.entries(wanted), ...rents])
      assert.ok(['?', String(value)].includes(rows[index][key]), `${key} of square ${index}`);
  }
}

/** The reading, or null after a refusal that is allowed. A question is answered with the first answer offered. */
async function read(path, expected) {
  const { mayAskForColumns, mayDraft, mayRefuseNaming, mustRefuseNaming } = expected;
  const word = mustRefuseNaming ?? mayRefuseNaming;
  const reading = await board(path).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    const message = error.message.replace(path, '');
    const columns = /--columns (\S+=\S+)/.exec(message)?.[1];
    if (mayAskForColumns && columns) return board(path, { columns });
    if (word && message.includes(word)) return null;
    if (!mayDraft) throw error;
    checkDraft(path, expected);
    return null;
  });
  assert.ok(!mustRefuseNaming || reading === null, 'it was not refused');
  return reading;
}

async function check(path, expected) {
  const reading = await read(path, expected);
  if (reading === null) return;
  const { squares } = reading.board;
  const prices = squares.flatMap(({ price }) => price ?? []);
  assert.deepEqual(
    [prices.length, prices.reduce((sum, price) => sum + price, 0)],
    [expected.deeds, expected.priceSum],
  );
  // Where a list of deeds gives no places, the squares between them are filled in.
  const isPlaced = expected.checks.every(({ index }) => index !== undefined);
  if (expected.squares > (isPlaced ? 0 : expected.deeds))
    assert.equal(squares.length, expected.squares);
  for (const { index, ...wanted } of expected.checks) {
    const square = squares[index] ?? squares.find(({ name }) => name === wanted.name);
    assert.deepEqual(
      Object.fromEntries(Object.keys(wanted).map((key) => [key, square?.[key]])),
      wanted,
    );
  }
  if (expected.warns)
    assert.ok(
      reading.warnings.join().includes(expected.warns),
      `no warning names ${expected.warns}`,
    );
  assert.equal((await simulate({ board: reading.board }, { games: 50, seed: 1 })).games, 50);
}

let failed = 0;
for (const [name, expected] of expectations) {
  await check(join(folder, name), expected).catch((error) => {
    failed++;
    console.log(`FAILED ${name}\n${error.message}`);
  });
}
console.log(`${expectations.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
