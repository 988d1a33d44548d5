import type { ClientRequest, IncomingMessage } from 'node:http';
import { BodyBuffer, type SizeLimit, tooLarge } from './body.js';
import { type FetchResponse, header, type ResponseHead } from './fetcher.js';
import { proxyRefusal, timeoutError } from './network-errors.js';
import { headersOf, tidyNextHead } from './response-head.js';

/** The unwanted body of a redirect or an error is read to its end up to here: that is cheaper than a new connection. */
const MAX_DISCARDED_BYTES = 64 * 1024;

export interface ExchangeOptions {
  readonly timeoutMs: number;
  readonly size: SizeLimit;
  readonly proxy?: URL;
  readonly wantsBody?: (head: ResponseHead) => boolean;
  readonly signal?: AbortSignal;
  readonly onSent?: () => void;
}

/** Receives one response as it is on the wire, within its limits of time and size. */
export class Exchange {
  readonly response: Promise<FetchResponse>;
  readonly #options: ExchangeOptions;
  readonly #timer: NodeJS.Timeout;
  readonly #onAbort = (): void => this.fail(this.#options.signal?.reason);
  #resolve!: (response: FetchResponse) => void;
  #reject!: (reason: unknown) => void;
  #request: ClientRequest | undefined;
  #isOver = false;

  constructor(options: ExchangeOptions) {
    this.#options = options;
    this.response = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    this.#timer = setTimeout(() => this.fail(timeoutError(options.timeoutMs)), options.timeoutMs);
    options.signal?.addEventListener('abort', this.#onAbort);
  }

  send(open: () => ClientRequest, body: string | Uint8Array | undefined): void {
    const { proxy, onSent } = this.#options;
    let incoming: IncomingMessage | undefined;
    this.#attempt(() => {
      this.#request = open()
        .on('socket', tidyNextHead)
        .on('proxyConnect', ({ statusCode }: { statusCode: number }) => {
          if (proxy && statusCode !== 200) this.fail(proxyRefusal(proxy, statusCode));
        })
        .on('response', (response) => {
          incoming = response.on('error', (error) => this.fail(error));
          this.#attempt(() => this.#receive(response));
        })
        // Bytes after the end of a response are no fault of that response.
        .on('error', (error) => incoming?.complete || this.fail(error))
        .end(body, onSent);
    });
  }

  fail(reason: unknown): void {
    this.#reject(reason);
    this.#hangUp();
  }

  #attempt(step: () => void): void {
    try {
      if (!this.#isOver) step();
    } catch (error) {
      this.fail(error);
    }
  }

  #receive(response: IncomingMessage): void {
    const head = { status: response.statusCode ?? 0, headers: headersOf(response.headersDistinct) };
    const { size, wantsBody } = this.#options;
    // The Content-Length of a 304 is that of the page which it stands for (RFC 9110 §8.6).
    if (wantsBody?.(head) === false || head.status === 304) {
      this.#resolve({ ...head, body: new Uint8Array() });
      this.#discard(response, head.status < 300 ? 0 : MAX_DISCARDED_BYTES);
      return;
    }
    if (!size.truncate && Number(header(head, 'content-length')) > size.bytes) throw tooLarge(size);
    const body = new BodyBuffer(size);
    const end = () => {
      this.#resolve({ ...head, body: body.bytes() });
      this.#release();
    };
    const add = (chunk: Buffer) => {
      if (body.add(chunk)) return;
      end();
      this.#hangUp();
    };
    response.on('data', (chunk) => this.#attempt(() => add(chunk))).on('end', () => this.#attempt(end));
  }

  #discard(response: IncomingMessage, maxBytes: number): void {
    let room = maxBytes;
    if (room === 0) this.#hangUp();
    response
      .on('data', ({ length }: Buffer) => {
        room -= length;
        if (room < 0) this.#hangUp();
      })
      .on('end', () => this.#release());
  }

  #hangUp(): void {
    this.#release();
    this.#request?.destroy();
  }

  #release(): void {
    this.#isOver = true;
    clearTimeout(this.#timer);
    this.#options.signal?.removeEventListener('abort', this.#onAbort);
  }
}
