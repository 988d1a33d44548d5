// A scrape's options as a form has them, from a site's stored ones and to a request.
import type { ScrapeRequest, ScrapeSpec, Site } from '@ternary/server/types';
import { count, figure } from '../wording.js';

export type Want = 'everything' | 'product' | 'article' | 'fields';

export interface Options
  extends Record<'fields' | 'maxPages' | 'depth' | 'delayMs' | 'include' | 'exclude', string>,
    Record<'stayUnderPath' | 'render', boolean> {
  want: Want;
}

/** Those that decide which pages are read. An unfinished crawl cannot go on under others. */
const SCOPE = ['depth', 'include', 'exclude', 'stayUnderPath', 'render'] as const;
const CRAWL = [...SCOPE, 'maxPages', 'delayMs'] as const;

export function optionsOf({ schema, ...spec }: ScrapeSpec = {}): Options {
  const want = !schema ? 'everything' : schema.name === 'product' || schema.name === 'article' ? schema.name : 'fields';
  return {
    want,
    fields: schema?.fields.map(({ name }) => name).join(', ') ?? '',
    maxPages: String(spec.maxPages ?? ''),
    depth: String(spec.depth ?? ''),
    delayMs: String(spec.delayMs ?? ''),
    include: spec.include?.join(' ') ?? '',
    exclude: spec.exclude?.join(' ') ?? '',
    stayUnderPath: spec.stayUnderPath ?? false,
    render: spec.render ?? false,
  };
}

function crawlOf(options: Options): ScrapeRequest {
  const number = (text: string) => (text.trim() ? Number(text) : undefined);
  const patterns = (text: string) => (text.trim() ? text.trim().split(/\s+/) : undefined);
  return {
    ...{ maxPages: number(options.maxPages), depth: number(options.depth), delayMs: number(options.delayMs) },
    ...{ include: patterns(options.include), exclude: patterns(options.exclude) },
    ...{ stayUnderPath: options.stayUnderPath || undefined, render: options.render || undefined },
  };
}

function wantOf({ want, fields }: Options): ScrapeRequest {
  return want === 'everything' ? { dropsSchema: true } : want === 'fields' ? { fields: [fields] } : { schema: want };
}

export function firstRequest(urls: string[], options: Options): ScrapeRequest {
  return { urls, ...crawlOf(options), ...(options.want !== 'everything' && wantOf(options)) };
}

export function wantsOther({ spec }: Site, options: Options): boolean {
  return JSON.stringify(wantOf(optionsOf(spec))) !== JSON.stringify(wantOf(options));
}

export function givesUpCrawl({ state, spec }: Site, options: Options): boolean {
  const stored = optionsOf(spec);
  return state === 'interrupted' && SCOPE.some((name) => options[name] !== stored[name]);
}

/** The site keeps the stored options that the form does not have. */
export function requestAgain(site: Site, options: Options): ScrapeRequest {
  const [stored, crawl] = [optionsOf(site.spec), crawlOf(options)];
  const changed = CRAWL.filter((name) => options[name] !== stored[name]);
  return {
    site: site.id,
    ...Object.fromEntries(changed.map((name) => [name, crawl[name]])),
    reset: changed.filter((name) => crawl[name] === undefined),
    ...(wantsOther(site, options) && wantOf(options)),
    ...(givesUpCrawl(site, options) && { restart: true }),
    ...(!site.isOnWeb && { offline: true }),
  };
}

/** The stored options that decide what is read, in words. */
export function optionsInWords({ spec }: Site): string[] {
  const { want, fields } = optionsOf(spec);
  return [
    want !== 'everything' && (want === 'fields' ? `the fields ${fields}` : `${want}s`),
    spec.maxPages !== undefined && `at most ${count(spec.maxPages, 'page')}`,
    spec.depth !== undefined && (spec.depth === 0 ? 'no links followed' : `${count(spec.depth, 'link')} deep`),
    spec.stayUnderPath && 'under the address’s path',
    spec.include?.length && `only ${spec.include.join(' ')}`,
    spec.exclude?.length && `not ${spec.exclude.join(' ')}`,
    spec.terms?.length && `a search for ${spec.terms.join(', ')}`,
    spec.render && 'with JavaScript',
    (spec.cookieFile || spec.headerFiles || spec.secretHeaders || spec.hasPassword) && 'with a log-in',
    spec.delayMs !== undefined && `${figure(spec.delayMs)} ms between requests`,
  ].filter((words) => typeof words === 'string');
}
