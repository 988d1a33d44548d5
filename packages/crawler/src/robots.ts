// robots.txt by RFC 9309: https://www.rfc-editor.org/rfc/rfc9309
import { normalizeEscapes } from './urls.js';
import { matchesRuns } from './wildcards.js';

interface Rule {
  readonly allow: boolean;
  /** The literal runs between wildcards. A rule with no closing `$` ends in a wildcard, so in an empty run. */
  readonly runs: readonly string[];
  /** The longest rule that matches decides (§2.2.2). */
  readonly length: number;
}

/** What one robots.txt asks of one crawler. */
export interface Robots {
  /** In order of precedence. */
  readonly rules: readonly Rule[];
  readonly crawlDelayMs: number;
  /** As written. They belong to no group (§2.2.4). */
  readonly sitemaps: readonly string[];
}

export function parseRobots(text: string, userAgent: string): Robots {
  const name = crawlerName(userAgent);
  const own = { rules: [] as Rule[], crawlDelayMs: 0 };
  const general = { rules: [] as Rule[], crawlDelayMs: 0 };
  const sitemaps: string[] = [];
  let named = false;
  const group = new Set<typeof own>();
  let groupHasRules = false;
  // Crawl-delay does not end a group (§2.2.4), yet its author means it only for the agents listed just above it.
  const paced = new Set<typeof own>();
  let listingAgents = false;

  for (const line of text.split(/[\r\n]+/)) {
    // Google takes two words for a rule whose colon was forgotten.
    const record = line.split('#', 1)[0].replace(/^\s*([\w-]+)[ \t]+(?=[^\s:]\S*\s*$)/, '$1:');
    const colon = record.indexOf(':');
    if (colon < 0) continue;
    // trim() also takes off a byte-order mark.
    const field = record.slice(0, colon).trim().toLowerCase();
    const value = record.slice(colon + 1).trim();
    if (field === 'user-agent') {
      if (groupHasRules) group.clear();
      if (!listingAgents) paced.clear();
      groupHasRules = false;
      listingAgents = true;
      const agent = /^\*(\s|$)/.test(value) ? general : name && productToken(value) === name ? own : undefined;
      if (!agent) continue;
      named ||= agent === own;
      group.add(agent);
      paced.add(agent);
    } else if (field === 'allow' || field === 'disallow') {
      groupHasRules = true;
      listingAgents = false;
      // As at Google, to allow a folder's index page is to allow the folder's own address.
      const folder = field === 'allow' ? /^(.*\/)index\.html?$/.exec(value)?.[1] : undefined;
      const rules = [value, folder && `${folder}$`].flatMap((each) => (each ? parseRule(each, field === 'allow') : []));
      for (const agent of group) agent.rules.push(...rules);
    } else if (field === 'crawl-delay') {
      listingAgents = false;
      const delayMs = Number.parseFloat(value) * 1000;
      for (const agent of paced) if (delayMs > agent.crawlDelayMs) agent.crawlDelayMs = delayMs;
    } else if (field === 'sitemap' && value) {
      sitemaps.push(value);
    }
  }
  const robots = named ? own : general;
  robots.rules.sort((a, b) => b.length - a.length || Number(b.allow) - Number(a.allow));
  return { ...robots, sitemaps };
}

/** `path` includes the query. */
export function allows(robots: Robots, path: string): boolean {
  if (robots.rules.length === 0 || path === '/robots.txt') return true;
  const subject = canonical(withPlainQuery(path));
  return robots.rules.find((rule) => matchesRuns(rule.runs, subject))?.allow ?? true;
}

/** The name by which a user agent is addressed: `examplebot` for `ExampleBot/1` and `Mozilla/5.0 (compatible; ExampleBot/1)`. */
export function crawlerName(userAgent: string): string {
  const own =
    /compatible; *(?!MSIE)([\w-]+)/i.exec(userAgent) ?? /\b([\w-]*(?:bot|crawler|spider)|ternary)\b/i.exec(userAgent);
  return productToken(/^mozilla\b/i.test(userAgent) && own ? own[1] : userAgent);
}

/** In a query, `:` and `/` mean the same whether they are escaped or not (§2.2.2). */
function withPlainQuery(path: string): string {
  return path.replace(/\?.*/s, (query) => query.replace(/%3A/gi, ':').replace(/%2F/gi, '/'));
}

function productToken(agent: string): string {
  return agent.toLowerCase().split(/[^a-z0-9_-]/, 1)[0];
}

function parseRule(pattern: string, allow: boolean): Rule {
  const anchored = pattern.endsWith('$');
  const runs = withPlainQuery(anchored ? pattern.slice(0, -1) : pattern)
    .split('*')
    .map(canonical);
  const length = runs.join('*').length + Number(anchored);
  return { allow, runs: anchored ? runs : [...runs, ''], length };
}

/**
 * The spelling in which rules and paths are compared (§2.2.2). It escapes what a URL cannot hold, a literal `*` or
 * `$` (§2.2.3), and the apostrophe, which the URL parser escapes in queries.
 */
function canonical(text: string): string {
  return normalizeEscapes(text).replace(/[^\w.~:/?[\]@!&()+,;=%-]+/g, (run) =>
    Buffer.from(run).toString('hex').toUpperCase().replace(/../g, '%$&'),
  );
}
