// https://www.sitemaps.org/protocol.html, read leniently: an XML parser would stop at the first bare ampersand.
import { constants, gunzipSync } from 'node:zlib';
import { decode } from '@ternary/tokenizer';
import { CrawlerError } from './errors.js';
import { startOf } from './page-types.js';

export interface Sitemap {
  /** Whether it lists other sitemaps. */
  readonly isIndex: boolean;
  /** As written. */
  readonly locations: readonly string[];
  /** Whether its end tag is missing. */
  readonly isCutOff?: boolean;
}

/** The protocol allows 50 MiB, unpacked. */
export const MAX_SITEMAP_BYTES: number = 64 * 2 ** 20;

const ROOT = /<(\w+:)?(urlset|sitemapindex)[\s>]/;
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** Undefined if the bytes are no sitemap, whatever their name and type. */
export function readSitemap(body: Uint8Array): Sitemap | undefined {
  const bytes = body[0] === 0x1f && body[1] === 0x8b ? unpack(body) : body;
  const start = bytes ? startOf(bytes).replaceAll('\0', '') : '';
  if (!bytes || /<(?:!doctype html|html)/i.test(start)) return undefined;
  const root = ROOT.exec(start);
  if (!root && !/^\W{0,8}https?:\/\/\S+[ \t]*(?:[\r\n]|$)/.test(start)) return undefined;
  const { text } = decode(bytes);
  if (!root)
    return {
      isIndex: false,
      locations: text
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .filter(Boolean),
    };
  // With the root's own prefix only: <image:loc> is the address of a picture.
  const location = new RegExp(
    `<!--.*?(?:-->|$)|<${root[1] ?? ''}loc>(?:\\s*<!\\[CDATA\\[([^<]*)\\]\\]>|([^<]*)(?=<))`,
    'gs',
  );
  const locations = Array.from(text.matchAll(location), ([, raw, escaped = '']) =>
    (raw ?? unescapeXml(escaped)).trim(),
  );
  const isCutOff = locations.length > 0 && !text.includes(`</${root[1] ?? ''}${root[2]}`);
  return { isIndex: root[2] === 'sitemapindex', locations: locations.filter(Boolean), ...(isCutOff && { isCutOff }) };
}

function unpack(body: Uint8Array): Uint8Array | undefined {
  try {
    return gunzipSync(body, { maxOutputLength: MAX_SITEMAP_BYTES, finishFlush: constants.Z_SYNC_FLUSH });
  } catch (cause) {
    if (!(cause instanceof RangeError)) return undefined;
    const message = `It unpacks to more than ${MAX_SITEMAP_BYTES} bytes, which no sitemap may. Ask the site's owner to split it.`;
    throw new CrawlerError('page-too-large', message, { cause });
  }
}

function unescapeXml(text: string): string {
  return text.replace(/&(?:(amp|lt|gt|quot|apos)|#(\d{1,5}|x[\da-fA-F]{1,4}));/g, (_, name, code) =>
    name ? ENTITIES[name] : String.fromCodePoint(Number(`0${code}`)),
  );
}
