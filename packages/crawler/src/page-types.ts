import { TokenizerError, tokenize } from '@ternary/tokenizer';
import { CrawlerError } from './errors.js';
import { type FetchResponse, header, type ResponseHead } from './fetcher.js';

/** Endings that also close the names of pages (`/wiki/Node.js`, `/whois/example.com`) are left to Content-Type. */
const FILE_EXTENSIONS = new Set(
  [
    'avif bmp gif heic ico jpeg jpg png psd svg tif tiff webp',
    'aac avi flac flv m4a m4v mkv mov mp3 mp4 mpeg mpg ogg ogv wav webm wmv',
    '7z apk bz2 deb dmg exe gz iso jar msi rar rpm tar tgz whl xz zip zst',
    'csv doc docx epub odp ods odt pdf ppt pptx rtf xls xlsx',
    'css eot otf ttf wasm woff woff2',
  ].flatMap((line) => line.split(' ')),
);

/** The extension of a URL that is plainly not a page. */
export function fileExtension(url: URL): string | undefined {
  const extension = /\.(\w+)$/.exec(url.pathname)?.[1].toLowerCase();
  return extension && FILE_EXTENSIONS.has(extension) ? extension : undefined;
}

/** Content-Type without its parameters; empty when the server names none. */
export function mediaType(head: ResponseHead): string {
  return (header(head, 'content-type') ?? '').split(/[;,]/, 1)[0].trim().toLowerCase();
}

export function claimsHtml(type: string): boolean {
  return type === '' || type === 'text/html' || type === 'application/xhtml+xml';
}

function claimsXml(type: string): boolean {
  return /^(text|application)\/(.+\+)?xml$/.test(type);
}

/** A body of another type is downloaded up to this length in case it is a mislabelled page. Few pages are longer. */
const MAX_SNIFFED_BYTES = 2 * 2 ** 20;

/** Whether the headers leave a fair chance that the body is a page. */
export function mayBePage(head: ResponseHead): boolean {
  const type = mediaType(head);
  if (claimsHtml(type)) return true;
  const isStream = /^(video|audio|multipart)\/|^text\/event-stream/.test(type);
  return !isStream && !(Number(header(head, 'content-length')) > MAX_SNIFFED_BYTES);
}

/** Whether it may be a page, a sitemap or JSON. */
export function mayBeDocument(head: ResponseHead): boolean {
  return mayBePage(head) || /xml|json|gzip|octet-stream|^text\/plain/.test(mediaType(head));
}

export function notAPage(type: string): CrawlerError {
  return new CrawlerError(
    'not-a-page',
    `It is ${type}, not a web page. JSON and feeds are read only as start addresses, and no other files are.`,
  );
}

const SNIFF_BYTES = 1024;
/** After https://mimesniff.spec.whatwg.org/#identifying-a-resource-with-an-unknown-mime-type, past any prologue. */
const HTML_START = /^<(?:!doctype html|html|head|body|meta|title|script|style|div|table|h1|font|a|b|br|p)[\s>]/i;
export const JSON_START: RegExp = /^(?:\xef\xbb\xbf)?(?:\)\]\}',?)?\s*(?:\{\s*["}]|\[\s*[{["\]\d])/;
const PROLOGUE = /^(?:\xef\xbb\xbf)?(?:\s|<\?xml[^>]*>)*/;

/** A licence or a generator's notice may come before the root. */
const MAX_COMMENTED_BYTES = 64 * 1024;

/** The first bytes, without comments. */
export function startOf(body: Uint8Array): string {
  const read = (length: number) =>
    Buffer.from(body.buffer, body.byteOffset, Math.min(body.length, length)).toString('latin1');
  const start = read(SNIFF_BYTES);
  return start.includes('<!--')
    ? read(MAX_COMMENTED_BYTES)
        .replace(/<!--.*?(?:-->|$)/gs, '')
        .slice(0, SNIFF_BYTES)
    : start;
}

/**
 * The Content-Type under which to read a body as a page, which is corrected if it hid HTML. Throws a `CrawlerError`
 * if the body is no page. XML and JSON are one only where the user named them: among links they repeat the pages.
 */
export function pageType(response: FetchResponse, isNamed: boolean): string | undefined {
  const { body } = response;
  const [type, contentType] = [mediaType(response), header(response, 'content-type')];
  if (body.length === 0) {
    if (!claimsHtml(type)) throw notAPage(type);
    // With another status, such as 204, the server means to send nothing.
    const reason = response.status === 200 ? 'junk' : 'not-a-page';
    throw new CrawlerError(reason, 'The answer is empty. Check the address in a browser.');
  }
  const start = startOf(body).replace(PROLOGUE, '');
  if (HTML_START.test(start)) {
    return claimsHtml(type) || claimsXml(type) ? contentType : contentType?.replace(/^[^;]*/, 'text/html');
  }
  if (isNamed && JSON_START.test(start))
    return /json/.test(type) ? contentType : (contentType ?? '').replace(/^[^;]*/, 'application/json');
  if (!claimsHtml(type) && !(isNamed && claimsXml(type))) throw notAPage(type);
  if (JSON_START.test(start)) throw notAPage('JSON');
  if (!isNamed && /^<(?:rss|feed|urlset|sitemapindex)[\s>]/.test(start)) throw notAPage('a feed or a sitemap');
  if (!start.startsWith('<')) refuseBinary(body, contentType);
  return contentType;
}

function refuseBinary(body: Uint8Array, contentType: string | undefined): void {
  try {
    tokenize(body.subarray(0, SNIFF_BYTES), { contentType, granularity: 'tags' });
  } catch (cause) {
    if (!(cause instanceof TokenizerError)) throw cause;
    if (cause.code === 'not-markup') throw new CrawlerError('not-a-page', cause.message, { cause });
  }
}
