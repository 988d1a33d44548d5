import type { FetchResponse, Login } from '@ternary/crawler';
import type { Session } from './launch.js';

const idOf = ({ domain, path, name }: Record<'domain' | 'path' | 'name', string>) => `${domain};${path};${name}`;

/** A crawl must know which pages bring cookies, also those that their scripts and requests set. */
export class NewCookies {
  #known: ReadonlySet<string>;

  constructor(login: Login | undefined) {
    this.#known = new Set(login?.cookies.map(idOf));
  }

  /** With a Set-Cookie for each that the browser has got since the last page. */
  async addTo(response: FetchResponse, context: Session['context']): Promise<FetchResponse> {
    const all = await context.cookies().catch(() => undefined);
    if (!all) return response;
    const sent = [response.headers['set-cookie'] ?? []].flat();
    const lines = all
      .filter((cookie) => !this.#known.has(idOf(cookie)) && !sent.some((line) => line.startsWith(`${cookie.name}=`)))
      .map(({ name, value, path }) => `${name}=${value}; Path=${path}`);
    this.#known = new Set(all.map(idOf));
    if (lines.length === 0) return response;
    return { ...response, headers: { ...response.headers, 'set-cookie': [...sent, ...lines] } };
  }
}
