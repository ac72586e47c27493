import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOSTILE_FILES, JUNK_FILES } from './hostile-files.js';
import { refused, report } from './measure.js';

function reportRefusal(label: string, ...args: string[]): void {
  const { seconds, peakMegabytes } = refused(...args);
  report(label, `${seconds.toFixed(2)} s ${peakMegabytes.toFixed(0)} MB`, '2 s, 300 MB');
}

export function refusals(): void {
  console.log('Refusing hostile input: time and peak memory');
  const folder = mkdtempSync(join(tmpdir(), 'rentier-'));
  try {
    for (const { name, make } of [...HOSTILE_FILES, ...JUNK_FILES]) {
      writeFileSync(join(folder, name), make());
      reportRefusal(name, 'play', '--board', join(folder, name));
    }
    reportRefusal('a __proto__ path', 'play', '--set', 'rules.__proto__.polluted=1');
  } finally {
    rmSync(folder, { recursive: true });
  }
}
