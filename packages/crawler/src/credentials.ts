import { unescape as percentDecode } from 'node:querystring';
import { CrawlerError } from './errors.js';

/** RFC 9110 §5.1. */
const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/;

/** These describe the connection or the framing of a message, which only the HTTP client knows. */
export const CONNECTION_HEADERS: ReadonlySet<string> = new Set([
  'accept-encoding',
  'connection',
  'content-length',
  'expect',
  'keep-alive',
  'proxy-authorization',
  'proxy-connection',
  'te',
  'transfer-encoding',
  'upgrade',
]);

/** Text as it travels in a header: UTF-8, one character a byte. */
export function headerBytes(text: string): string {
  return Buffer.from(text).toString('latin1');
}

/** The user's headers, with names in lower case. No message shows a value, which may be a secret. */
export function checkedHeaders(headers: Readonly<Record<string, string>>): Record<string, string> {
  const checked: Record<string, string> = {};
  for (const [name, value] of Object.entries(headers)) {
    if (!HEADER_NAME.test(name)) {
      throw new CrawlerError('invalid-option', "A header's name must be one word, such as Accept-Language.", {
        option: 'headers',
      });
    }
    if (/(?!\t)\p{Cc}/u.test(value)) {
      throw new CrawlerError('invalid-option', `The value of the header ${name} must be one line of text.`, {
        option: 'headers',
      });
    }
    // Left out and not refused, so that all the headers of a browser's request can be pasted.
    if (!CONNECTION_HEADERS.has(name.toLowerCase())) checked[name.toLowerCase()] = headerBytes(value);
  }
  return checked;
}

function userOf({ username, password }: URL): { username: string; password: string } {
  return { username: percentDecode(username), password: percentDecode(password) };
}

/** The `user:password@` of a URL as the value of an Authorization header (RFC 7617). */
export function basicAuthorization(url: URL): string | undefined {
  const { username, password } = userOf(url);
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}`;
}

export function authorizationByOrigin(urls: readonly string[]): Map<string, string> {
  const byOrigin = new Map<string, string>();
  for (const address of urls) {
    if (!address.includes('@') || !URL.canParse(address)) continue;
    const url = new URL(address);
    const authorization = basicAuthorization(url);
    if (authorization) byOrigin.set(url.origin, authorization);
  }
  return byOrigin;
}
