import { type Browser, chromium, type Page } from 'playwright-core';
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

/** One Chromium for a suite. Its tabs fail their test on an uncaught error, a breach of the CSP or a foreign request. */
export function tabsOf(executablePath: string): (origin: string) => Promise<Page> {
  let browser: Browser;
  beforeAll(async () => {
    browser = await chromium.launch({ executablePath, args: LOOPBACK_ONLY });
  });
  afterAll(() => browser?.close());
  return async (origin) => {
    const context = await browser.newContext({ baseURL: origin, viewport: { width: 1440, height: 900 } });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    const faults: string[] = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (line) => /Content Security Policy/.test(line.text()) && faults.push(line.text()));
    context.on('request', (request) => request.url().startsWith(`${origin}/`) || faults.push(request.url()));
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

/** Waits until the draft's row for a page has this text. */
export function previewed(page: Page, source: string, text: string | RegExp): Promise<void> {
  return page.locator('.dock[aria-busy="false"] tr', { hasText: source }).filter({ hasText: text }).waitFor();
}
