import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { type Browser, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

/** Nothing but loopback resolves, so a request that should not be made cannot leave the machine either. */
const LOOPBACK_ONLY = [
  '--host-resolver-rules=MAP * ^NOTFOUND, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-gpu',
];
const PATIENCE_MS = 45_000;
const MAX_TABS = 120;
/** For `expect.poll`. */
export const PATIENTLY = { timeout: PATIENCE_MS, interval: 100 };
export const PHONE = { width: 390, height: 844 };

/** Without a graphics card, a spinner takes a good part of the core that the awaited work needs. */
function skipAnimations(): void {
  for (const start of ['animationstart', 'transitionrun'])
    addEventListener(start, () => {
      for (const each of document.getAnimations())
        if (each.effect.getTiming().iterations === 1) each.finish();
        else each.pause();
    });
}

/** One Chromium for a suite. Its tabs fail their test on an uncaught error, a breach of the CSP or a request to any but the given origins. */
export function tabsOf(executablePath: string): (origin: string, ...others: string[]) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: LOOPBACK_ONLY });
  });
  afterAll(() => browser?.close());
  return async (origin, ...others) => {
    const context = await browser.newContext({ baseURL: origin, viewport: { width: 1440, height: 900 } });
    context.setDefaultTimeout(PATIENCE_MS);
    await context.addInitScript(skipAnimations);
    const page = await context.newPage();
    const faults: string[] = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    context.on(
      'request',
      (request) => [origin, ...others].includes(new URL(request.url()).origin) || faults.push(request.url()),
    );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return page;
  };
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
export const storedPage = (page: Page) => page.frameLocator('iframe:not(.loading)');

/** axe-core finds nothing serious or critical in the view as it stands, and it is no wider than a phone. */
export async function expectAccessible(page: Page): Promise<void> {
  await page.waitForFunction(() => !document.querySelector('.waiting'));
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    // Colours are judged when they have faded in. A stored page is the site's own, and no script runs in its frame.
    for (const each of document.getAnimations()) if (each.effect.getTiming().iterations === 1) each.finish();
    const { violations } = await window.axe.run({ iframes: false, resultTypes: ['violations'] });
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  });
  expect(faults).toEqual([]);
  const size = page.viewportSize();
  await page.setViewportSize(PHONE);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(PHONE.width);
  await page.setViewportSize(size);
}

/** Presses Tab until a control has the focus, and then Enter. It fails on one that the keyboard cannot reach. */
export async function pressByKeyboard(control: Locator): Promise<void> {
  const element = await control.elementHandle();
  const { keyboard } = control.page();
  for (let tabs = 0; !(await element.evaluate((each) => each === document.activeElement)); tabs++) {
    expect(tabs, `Tab does not reach ${control}`).toBeLessThan(MAX_TABS);
    await keyboard.press('Tab');
  }
  await keyboard.press('Enter');
}

/** The text of the CSV file that the view's Download gives. */
export async function downloadedCsv(page: Page): Promise<string> {
  await button(page, 'Download').click();
  const choice = link(page, 'CSV .csv').or(button(page, 'CSV .csv'));
  const [download] = await Promise.all([page.waitForEvent('download'), choice.click()]);
  return readFileSync(await download.path(), 'utf8');
}

/** Waits until the draft's row for a page has this text. */
export function previewed(page: Page, source: string, text: string | RegExp): Promise<void> {
  return page.locator('.dock[aria-busy="false"] tr', { hasText: source }).filter({ hasText: text }).waitFor();
}
