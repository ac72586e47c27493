import { execFileSync } from 'node:child_process';

/** The tests run on what is built, so that must be of today's sources. */
export default function build(): void {
  execFileSync(process.execPath, ['scripts/prepare.js'], { stdio: 'inherit' });
}
