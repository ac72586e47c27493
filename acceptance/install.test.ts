import { expect, it } from 'vitest';
import { startNode } from '../test/support/cli.js';

// .ci/run checks only the machine's own npm, and no global install.
it.each(['10', '11', '12'])(
  'installs in each way that the manual gives, on npm %s',
  async (npm) => {
    const check = startNode(['scripts/check-install.js', '--global', '--npm', npm]);
    const { code, stdout, stderr } = await check.ended;
    expect(code, stderr).toBe(0);
    expect(stdout).toContain(`With npm ${npm}.`);
    expect(stdout).toContain('ok: the command everywhere, from git');
  },
);
