import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { KNOWN_ANSWERS, makeSubject } from './known-answers.js';
import { median, rentier, report } from './measure.js';

const TRADE = 'examples/a-trade.yaml';
const WHOLE_GAMES = ['--assume', 'trader'];

const cpuSecondsFor = (...flags: string[]) =>
  rentier('advise', ...flags, '--seed', 1, '--threads', 1).cpuSeconds;

export function advise(): void {
  console.log('Advice, in CPU time');
  for (const cash of [300, 100]) {
    const asked = [TRADE, '--trade', `Ann gives Illinois + ${cash} for New York`];
    const [seconds, whole] = [[], WHOLE_GAMES].map((more) => cpuSecondsFor(...asked, ...more));
    report(`The README's trade, for ${cash}`, `${seconds.toFixed(1)} s`);
    report('  as a share of whole games among traders', (seconds / whole).toFixed(2));
  }
  const folder = mkdtempSync(join(tmpdir(), 'rentier-'));
  try {
    const file = join(folder, 'position.json');
    const seconds = KNOWN_ANSWERS.map((known) => {
      writeFileSync(file, JSON.stringify(makeSubject(known, 'master')));
      const flags = Object.entries(known.question).flatMap(([name, value]) =>
        typeof value === 'string' ? [`--${name}`, value] : [`--${name}`],
      );
      return cpuSecondsFor(file, ...flags);
    });
    report(`The median of ${seconds.length} known answers`, `${median(seconds).toFixed(1)} s`);
    report('The slowest', `${Math.max(...seconds).toFixed(1)} s`);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
