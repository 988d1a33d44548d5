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
  const name = productToken(userAgent);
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
    const record = line.split('#', 1)[0];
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
      if (value) for (const agent of group) agent.rules.push(parseRule(value, field === 'allow'));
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
  const subject = canonical(path);
  return robots.rules.find((rule) => matchesRuns(rule.runs, subject))?.allow ?? true;
}

export function productToken(agent: string): string {
  return agent.toLowerCase().split(/[^a-z0-9_-]/, 1)[0];
}

function parseRule(pattern: string, allow: boolean): Rule {
  const anchored = pattern.endsWith('$');
  const runs = (anchored ? pattern.slice(0, -1) : pattern).split('*').map(canonical);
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
