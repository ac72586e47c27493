import { describe, expect, it } from 'vitest';
import { PRESET_NAMES } from '../src/rules/presets.js';
import { press } from '../test/page/browsing.js';
import { DESKTOP, dock, expectSameEnding, PHONE, sitDown, step } from '../test/page/playing.js';

describe('a whole game on the page, with the coach', () => {
  it.each(PRESET_NAMES)('is played to its end and reviewed: %s', async (preset) => {
    const size = PRESET_NAMES.indexOf(preset) % 2 === 0 ? DESKTOP : PHONE;
    const seating = { sitters: ['person', 'easy', 'medium', 'hard'], coach: true };
    const page = await sitDown({ preset, rules: { maxTurns: 200 } }, seating, size);
    while ((await step(page)) !== 'ended') {
      if (await page.locator('.advice').isVisible()) await press(page, 'Play this');
      // The first button there is the safe one, which goes back.
      else if (await page.getByText('Yes, give up').isVisible()) await press(page, 'Yes, give up');
      else await dock(page).locator('[data-first]').first().click();
    }
    await expectSameEnding(page);
    await press(page, 'See the review');
    await page.waitForSelector('.review[aria-busy=false]', { timeout: 60_000 });
    expect(await page.locator('.review').textContent()).toContain('How well each played');
  });
});
