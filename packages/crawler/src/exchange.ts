import type { Dispatcher } from 'undici';
import { BodyBuffer, type SizeLimit, tooLarge } from './body.js';
import { type FetchResponse, header, type ResponseHead } from './fetcher.js';
import { timeoutError } from './network-errors.js';

/** The unwanted body of a redirect or an error is read to its end up to here: that is cheaper than a new connection. */
const MAX_DISCARDED_BYTES = 64 * 1024;

const NO_MORE_WANTED = new Error('The rest of the response is not wanted.');

export interface ExchangeOptions {
  readonly timeoutMs: number;
  readonly size: SizeLimit;
  readonly wantsBody?: (head: ResponseHead) => boolean;
  readonly signal?: AbortSignal;
  readonly onSent?: () => void;
}

/**
 * Receives one response as it is on the wire, within its limits of time and size. It is a handler for undici's
 * `dispatch`, which spares each request a stream and an AbortController.
 */
export class Exchange implements Dispatcher.DispatchHandler {
  readonly response: Promise<FetchResponse>;
  readonly #options: ExchangeOptions;
  readonly #timer: NodeJS.Timeout;
  readonly #onAbort = (): void => this.fail(this.#options.signal?.reason);
  #resolve!: (response: FetchResponse) => void;
  #reject!: (reason: unknown) => void;
  #controller: Dispatcher.DispatchController | undefined;
  #wanted: { head: ResponseHead; body: BodyBuffer } | undefined;
  #discarded = 0;
  #over = false;

  constructor(options: ExchangeOptions) {
    this.#options = options;
    this.response = new Promise((resolve, reject) => {
      this.#resolve = resolve;
      this.#reject = reject;
    });
    this.#timer = setTimeout(() => this.fail(timeoutError(options.timeoutMs)), options.timeoutMs);
    options.signal?.addEventListener('abort', this.#onAbort);
  }

  fail(reason: unknown): void {
    this.#reject(reason);
    this.#hangUp();
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    // A request can be called off only once it has a connection, which may be after its time ran out.
    if (this.#over) controller.abort(NO_MORE_WANTED);
    // undici writes the request as soon as this returns.
    else if (this.#options.onSent) setImmediate(this.#options.onSent);
  }

  onResponseStart(_: unknown, status: number, headers: ResponseHead['headers']): void {
    if (status < 200) return;
    const head = { status, headers };
    const { size, wantsBody } = this.#options;
    try {
      // The Content-Length of a 304 is that of the page which it stands for (RFC 9110 §8.6).
      if (wantsBody?.(head) === false || status === 304) {
        this.#resolve({ status, headers, body: new Uint8Array() });
        if (status < 300) this.#hangUp();
        return;
      }
      if (!size.truncate && Number(header(head, 'content-length')) > size.bytes) throw tooLarge(size);
      this.#wanted = { head, body: new BodyBuffer(size) };
    } catch (error) {
      this.fail(error);
    }
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    if (!this.#wanted) {
      this.#discarded += chunk.length;
      if (this.#discarded > MAX_DISCARDED_BYTES) this.#hangUp();
      return;
    }
    try {
      if (this.#wanted.body.add(chunk)) return;
      this.onResponseEnd();
      this.#hangUp();
    } catch (error) {
      this.fail(error);
    }
  }

  onResponseEnd(): void {
    if (this.#wanted) this.#resolve({ ...this.#wanted.head, body: this.#wanted.body.bytes() });
    this.#release();
  }

  onResponseError(_: unknown, error: Error): void {
    this.#reject(error);
    this.#release();
  }

  #hangUp(): void {
    this.#release();
    this.#controller?.abort(NO_MORE_WANTED);
  }

  #release(): void {
    this.#over = true;
    this.#wanted = undefined;
    clearTimeout(this.#timer);
    this.#options.signal?.removeEventListener('abort', this.#onAbort);
  }
}
