import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allows, parseRobots } from '../src/robots.js';

const cases: { robots: string; agent: string; path: string; allowed: boolean; why: string }[] = readFileSync(
  new URL('fixtures/robots.jsonl', import.meta.url),
  'utf8',
)
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const barring = (pattern: string) => parseRobots(`User-agent: *\nDisallow: ${pattern}`, 'Ternary');

describe('rules', () => {
  it.each(cases)('$why', ({ robots, agent, path, allowed }) => {
    expect(allows(parseRobots(robots, agent), path)).toBe(allowed);
  });

  it('match as the equivalent regular expression does', () => {
    const text = (...units: string[]) =>
      fc.string({ unit: fc.constantFrom(...units), maxLength: 7 }).map((rest) => `/${rest}`);
    fc.assert(
      fc.property(text('a', 'b', '*'), fc.constantFrom('', '$'), text('a', 'b'), (pattern, end, path) => {
        const twin = new RegExp(`^${pattern.replaceAll('*', '.*')}${end}`);
        expect(allows(barring(pattern + end), path)).toBe(!twin.test(path));
      }),
      { numRuns: 2000 },
    );
  });

  it('finish on wildcards that a backtracking matcher never would', () => {
    expect(allows(barring(`/${'*a'.repeat(500)}*b$`), `/${'a'.repeat(8000)}`)).toBe(true);
  });

  it.each(["/find?q=it's", '/a b', '/a|b', '/price$list', '/{x}'])('match %s as the URL parser spells it', (path) => {
    const url = new URL(path, 'http://site.test');
    expect(allows(barring(path), url.pathname + url.search)).toBe(false);
  });
});

describe('Crawl-delay', () => {
  it.each([
    ['User-agent: *\nCrawl-delay: 1.5', 1500],
    ['User-agent: *\nCrawl-delay: 9\nDisallow:\nUser-agent: ternary\nCrawl-delay: 2', 2000],
    ['User-agent: *\nCrawl-delay: 1\n\nUser-agent: otherbot\nCrawl-delay: 600', 1000],
    ['User-agent: ternary\nUser-agent: otherbot\nDisallow: /a\nCrawl-delay: 3', 3000],
    ['User-agent: *\nCrawl-delay: soon\nCrawl-delay: -4', 0],
  ])('in %j is %d ms', (text, delayMs) => {
    expect(parseRobots(text, 'Ternary/1.0').crawlDelayMs).toBe(delayMs);
  });
});
