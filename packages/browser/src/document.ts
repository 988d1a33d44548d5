// The main document's response: on its way into the browser, and on its way back.
import type { FetchResponse, ResponseHead } from '@ternary/crawler';
import { decode } from '@ternary/tokenizer';

const HTML_TYPE = /^\s*(text\/html|application\/xhtml\+xml)\s*(;|$)/i;
const HTML_START = /^\s*<(!doctype html|html|head|body|script)/i;
/** As much as browsers look at to tell a type. */
const SNIFFED_BYTES = 1024;

/** The response as Chromium should get it, or undefined when it is not a page to render. */
export function forRendering(response: FetchResponse): FetchResponse | undefined {
  const { status, headers, body } = response;
  if (status < 200 || status >= 300 || body.length === 0) return undefined;
  const start = Buffer.from(body.subarray(0, SNIFFED_BYTES)).toString();
  const type = [headers['content-type']].flat().at(-1) ?? (HTML_START.test(start) ? 'text/html' : '');
  const essence = HTML_TYPE.exec(type)?.[1];
  if (!essence) return undefined;
  // Chromium would read undeclared UTF-8 as windows-1252.
  const { encoding } = decode(body, { contentType: type });
  return { status, headers: { ...headers, 'content-type': `${essence}; charset=${encoding}` }, body };
}

/** The source's validators are left out, since scripts may fetch other data while the source stays the same. */
export function rendered(
  { status, headers }: ResponseHead,
  body: Uint8Array,
  own: ResponseHead['headers'] = {},
): FetchResponse {
  const { etag, 'last-modified': modified, 'content-encoding': coding, 'content-length': length, ...kept } = headers;
  return { status, headers: { ...kept, ...own, 'content-type': 'text/html; charset=utf-8' }, body };
}

export function redirectTo(url: URL): FetchResponse {
  return { status: 302, headers: { location: url.href }, body: new Uint8Array() };
}
