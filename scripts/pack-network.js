// Compiles the network's kernel, and writes it and the weights as a module. So the core reads no file, and runs in a browser.
import { readFileSync, writeFileSync } from 'node:fs';
import wabt from 'wabt';

const FOLDER = 'src/strategies/value';

const { parseWat } = await wabt();
const kernel = parseWat('kernel.wat', readFileSync(`${FOLDER}/kernel.wat`, 'utf8'));
kernel.validate();
const constant = (name, bytes) =>
  `export const ${name}: string = '${Buffer.from(bytes).toString('base64')}';\n`;

writeFileSync(
  `${FOLDER}/compiled.ts`,
  '// Written by the build, from kernel.wat and weights.bin.\n' +
    constant('KERNEL', kernel.toBinary({}).buffer) +
    constant('WEIGHTS', readFileSync(`${FOLDER}/weights.bin`)),
);
