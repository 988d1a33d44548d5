import type { FetchResponse } from '@ternary/crawler';
import type { CDPSession } from 'playwright-core';

/** The part of the DevTools event `Fetch.requestPaused` that is used. */
interface Pause {
  readonly requestId: string;
  readonly frameId: string;
  readonly resourceType: string;
  readonly request: {
    readonly url: string;
    readonly method: string;
    readonly headers: Readonly<Record<string, string>>;
    readonly postDataEntries?: readonly { readonly bytes?: string }[];
  };
}

/** The transport has already undone the framing and the compression, and nothing is to be saved as a download. */
const STALE_HEADERS = new Set(['content-encoding', 'content-length', 'transfer-encoding', 'content-disposition']);

/**
 * A request that Chromium waits to have answered. Playwright's own routing will not do here: it shows only the first
 * hop of a redirect.
 */
export class PausedRequest {
  readonly url: URL;
  readonly method: string;
  readonly type: string;
  readonly frameId: string;
  /** As the transport takes them, with the browser's cookies. */
  readonly headers: Record<string, string> = {};
  readonly body: Uint8Array | undefined;
  /** What it was answered with. */
  response: FetchResponse | undefined;
  readonly #session: CDPSession;
  readonly #id: string;

  constructor(session: CDPSession, { requestId, frameId, resourceType, request }: Pause) {
    this.#session = session;
    this.#id = requestId;
    this.url = new URL(request.url);
    this.url.username = '';
    this.url.password = '';
    this.method = request.method;
    this.type = resourceType;
    this.frameId = frameId;
    for (const [name, value] of Object.entries(request.headers)) {
      this.headers[name.toLowerCase()] = Buffer.from(value).toString('latin1');
    }
    const parts = request.postDataEntries?.map(({ bytes = '' }) => Buffer.from(bytes, 'base64'));
    this.body = parts && Buffer.concat(parts);
  }

  async answer(response: FetchResponse): Promise<void> {
    const { status, headers, body } = response;
    this.response = response;
    const lines = Object.entries(headers).flatMap(([name, values = []]) =>
      STALE_HEADERS.has(name) ? [] : [values].flat().map((value) => `${name}: ${value}`),
    );
    await this.#session.send('Fetch.fulfillRequest', {
      requestId: this.#id,
      responseCode: status,
      // Chromium refuses a status that it knows no phrase for, unless it is given one.
      responsePhrase: String(status),
      binaryResponseHeaders: Buffer.from(lines.join('\0'), 'latin1').toString('base64'),
      body: Buffer.from(body).toString('base64'),
    });
  }

  /** Ends a navigation so that the frame keeps its document. The browser still takes the cookies. */
  stay(cookies?: string | readonly string[]): Promise<void> {
    return this.answer({ status: 204, headers: { 'set-cookie': cookies }, body: new Uint8Array() });
  }

  /** Never rejects: if the tab has gone, so has the request. */
  async refuse(): Promise<void> {
    await this.#session.send('Fetch.failRequest', { requestId: this.#id, errorReason: 'Aborted' }).catch(() => {});
  }
}
