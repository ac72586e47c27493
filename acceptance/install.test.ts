import { expect, it } from 'vitest';
import { startNode } from '../test/support/cli.js';

it('installs globally from git, besides the ways that .ci/run checks', async () => {
  const { code, stdout, stderr } = await startNode(['scripts/check-install.js', '--global']).ended;
  expect(code, stderr).toBe(0);
  expect(stdout).toContain('ok: a global install');
});
