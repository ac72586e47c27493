// Reads each board file of a folder through the built library, compares it with that folder's
// expected.json, and plays on it. Usage: node scripts/check-boards.js FOLDER
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { board, simulate } from 'rentier';

const [folder] = process.argv.slice(2);
const expectations = Object.entries(
  JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')),
);

async function check(path, { squares, deeds, priceSum, checks }) {
  const read = (await board(path)).board.squares;
  const prices = read.flatMap(({ price }) => price ?? []);
  assert.deepEqual(
    [read.length, prices.length, prices.reduce((sum, price) => sum + price, 0)],
    [squares, deeds, priceSum],
  );
  for (const { index, ...wanted } of checks) {
    assert.deepEqual(
      Object.fromEntries(Object.keys(wanted).map((key) => [key, read[index][key]])),
      wanted,
    );
  }
  assert.equal((await simulate({ board: path }, { games: 50, seed: 1 })).games, 50);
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
