import { expect, it } from 'vitest';
import { measureDepth } from '../decisions/measure.js';
import { inlineRunner } from '../src/run/machine/inline.js';

it(
  'at the default depth, the benchmark bears out the verdicts and the margins',
  { timeout: 3_600_000 },
  async () => {
    const found = await measureDepth(inlineRunner(), {});
    console.log(found);
    expect(found.verdicts).toBeGreaterThan(50);
    expect(found.contradicted).toBeLessThanOrEqual(0.05);
    expect(found.marginsHold).toBeGreaterThanOrEqual(0.93);
    expect(found.chancesHold).toBeGreaterThanOrEqual(0.93);
  },
);
