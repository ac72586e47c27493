import { chromium } from 'playwright-core';
import { findBrowser } from './browser.js';
import { median, report } from './measure.js';
import { withServer } from './server.js';

const LINK = `#format=1&view=analyse&seed=1&game=${encodeURIComponent('{"preset":"house-rules"}')}`;

export async function page(): Promise<void> {
  console.log('The page, in Chromium');
  const executablePath = findBrowser();
  if (executablePath === undefined) return report('left out: no browser was found', '');
  const browser = await chromium.launch({ executablePath });
  try {
    await withServer(async (address) => {
      const seconds: number[] = [];
      for (let round = 0; round < 5; round++) {
        const tab = await browser.newPage();
        const started = performance.now();
        await tab.goto(`${address}/${LINK}`);
        await tab.waitForSelector('[aria-busy=false] .lead');
        seconds.push((performance.now() - started) / 1000);
        await tab.close();
      }
      report(
        'from a link to 10,000 house-rules games shown',
        `${median(seconds).toFixed(1)} s`,
        'under 3 s',
      );
    });
  } finally {
    await browser.close();
  }
}
