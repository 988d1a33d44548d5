// No message here quotes the file, whose values are as good as passwords.
import { decode } from '@ternary/tokenizer';
import jsonc, { type ParseError } from 'jsonc-parser';
import { CrawlerError } from './errors.js';
import type { Login, SavedCookie, SavedStorage } from './login.js';

const WAY_OUT = "Give a Netscape cookies.txt, a browser extension's JSON export, or Playwright's saved state.";

/** The last second of the year 9999, which is the latest that Playwright takes. */
const LATEST_EXPIRY = 253_402_300_799;

/** Domain, subdomains, path, secure, expiry, name, value. Pasting turns the tabs into spaces. */
const NETSCAPE_LINE =
  /^(#HttpOnly_)?(\S+)\s+(TRUE|FALSE)\s+(\S+)\s+(TRUE|FALSE)(?:\t(?=\t)|\s+(-?[\d.]+(?:e\+?\d+)?))(?:\t| +)(\S*)\s*(.*)$/is;

const SAME_SITE: ReadonlyMap<string, SavedCookie['sameSite']> = new Map([
  ['strict', 'Strict'],
  ['lax', 'Lax'],
  ['none', 'None'],
  ['no_restriction', 'None'],
]);

type Fields = Readonly<Record<string, unknown>>;

/** Reads a file of cookies, and tells its format by its content. Throws a `CrawlerError` that says what is wrong. */
export function parseLogin(file: Uint8Array | string): Login {
  const whole = (typeof file === 'string' ? file : decode(file).text).replace(/^\uFEFF+/, '');
  // Pasted text keeps its code fence or a comment. Their lines stay, so that line numbers are right.
  const text = whole.replace(/^(```|\/\/).*/gm, '');
  if (text.trim() === '') throw badLogin(`It is empty. ${WAY_OUT}`);
  return /^\s*[[{]/.test(text) ? fromJson(text) : { cookies: fromNetscape(text), origins: [] };
}

function fromNetscape(text: string): SavedCookie[] {
  return text.split(/\r{0,2}\n|\r/).flatMap((raw, index) => {
    // A spreadsheet may quote every field. Other quotes are part of a value.
    const unquoted = /^".*"$/.test(raw) ? raw.slice(1, -1).replaceAll('"\t"', '\t').replaceAll('""', '"') : raw;
    const line = raw.includes('\t')
      ? unquoted
          .split('\t')
          .map((field) => field.trim())
          .join('\t')
          .trim()
      : raw.trim();
    if (/^(\p{Cc}?$|#(?!HttpOnly_))/u.test(line)) return [];
    const match = NETSCAPE_LINE.exec(line);
    if (!match) throw badLogin(`Line ${index + 1} does not have the seven fields of a cookie. ${WAY_OUT}`);
    const [, httpOnly, domain, subdomains, path, secure, expires, name, value] = match;
    const flags = { httpOnly: Boolean(httpOnly), hostOnly: !isTrue(subdomains), secure };
    return cookieOf({ domain, path, expires, name, value, ...flags }, `The cookie on line ${index + 1}`);
  });
}

function fromJson(text: string): Login {
  let json: Fields | unknown[];
  try {
    // Deleting the last cookie by hand leaves a comma.
    const errors: ParseError[] = [];
    json = jsonc.parse(text, errors, { allowTrailingComma: true });
    if (errors.length > 0) throw new SyntaxError();
  } catch {
    throw badLogin('It starts like JSON, but is damaged or cut short. Export it again.');
  }
  const { cookies, origins } = Array.isArray(json) ? { cookies: json, origins: [] } : json;
  if (!Array.isArray(cookies)) throw badLogin(`It has no list of cookies. ${WAY_OUT}`);
  return {
    cookies: cookies.map((fields, index) => cookieOf(fields ?? {}, `Cookie ${index + 1}`)),
    origins: Array.isArray(origins) ? origins.map((fields, index) => storageOf(fields ?? {}, index)) : [],
  };
}

function cookieOf(fields: Fields, subject: string): SavedCookie {
  const { name, domain, path, hostOnly } = fields;
  const value = typeof fields.value === 'number' ? String(fields.value) : fields.value;
  if (typeof name !== 'string' || typeof value !== 'string' || typeof domain !== 'string') {
    throw badLogin(`${subject} lacks a name, a value or a domain. ${WAY_OUT}`);
  }
  if (/[\p{Cc};]/u.test(name + value)) {
    throw badLogin(`${subject} has a semicolon or a control character, which no cookie can. Export it again.`);
  }
  const address = `http://${domain.trim().replace(/^\./, '')}`;
  if (domain.includes('/') || !URL.canParse(address)) {
    throw badLogin(`${subject} has a domain that is not a host name such as shop.example.`);
  }
  const subdomains = hostOnly === undefined || hostOnly === null ? domain.startsWith('.') : !isTrue(hostOnly);
  return {
    name: name.trim(),
    value: value.trim(),
    domain: (subdomains ? '.' : '') + new URL(address).hostname,
    path: typeof path === 'string' && path.startsWith('/') ? path : '/',
    expires: expiryOf(fields.expirationDate ?? fields.expires ?? fields.expiry),
    secure: isTrue(fields.secure),
    httpOnly: isTrue(fields.httpOnly),
    sameSite: SAME_SITE.get(spelling(fields.sameSite).toLowerCase()),
  };
}

/** Exporters write seconds, milliseconds or a date, and 0 or -1 for a session cookie. */
function expiryOf(written: unknown): number | undefined {
  const number = Number(spelling(written));
  const seconds = Number.isNaN(number) ? Date.parse(spelling(written)) / 1000 : number / (number > 1e12 ? 1000 : 1);
  return seconds > 0 ? Math.min(seconds, LATEST_EXPIRY) : undefined;
}

function storageOf({ origin, localStorage = [] }: Fields, index: number): SavedStorage {
  const isItem = (item?: Fields) => typeof item?.name === 'string' && typeof item.value === 'string';
  if (typeof origin === 'string' && URL.canParse(origin) && Array.isArray(localStorage) && localStorage.every(isItem)) {
    return { origin: new URL(origin).origin, localStorage };
  }
  throw badLogin(`Entry ${index + 1} of "origins" is not an origin with its localStorage. Save the state again.`);
}

function isTrue(flag: unknown): boolean {
  return /^(true|1)$/i.test(spelling(flag));
}

/** An object of a file may have a `toString` of its own, which is no function. */
function spelling(value: unknown): string {
  return typeof value === 'object' ? '' : String(value);
}

function badLogin(message: string): CrawlerError {
  return new CrawlerError('invalid-option', message);
}
