import type { Problem } from '@ternary/server/types';
import { inUsersWords } from './faults.js';

export class ApiError extends Error {
  readonly code: string;
  /** 0 when there was no answer, or the failure is a job's. */
  readonly status: number;

  constructor(code: string, detail: string, status = 0) {
    super(detail);
    this.code = code;
    this.status = status;
  }
}

let lock: (() => void) | undefined;

export function onUnauthorized(listener: () => void): void {
  lock = listener;
}

export interface Call {
  readonly method?: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  readonly body?: unknown;
  readonly signal?: AbortSignal;
}

async function send(path: string, { body, method = body ? 'POST' : 'GET', signal }: Call): Promise<Response> {
  const response = await fetch(`/api${path}`, {
    method,
    signal,
    ...(body !== undefined && { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }),
  }).catch(() => {
    throw new ApiError('no-answer', 'The server does not answer. Is “ternary serve” still running?');
  });
  if (response.ok) return response;
  if (response.status === 401) lock?.();
  const problem: Partial<Problem> = (await response.json().catch(() => null)) ?? {};
  const { code = 'failed', detail = `The server answered ${response.status}.`, option } = problem;
  throw new ApiError(code, inUsersWords(detail, option), response.status);
}

/** `path` is under `/api`. Every failure is an `ApiError`. */
export async function call<T>(path: string, request: Call = {}): Promise<T> {
  return (await send(path, request)).json().catch(() => null);
}

/** Saves the answer to a POST as a file, which a link cannot ask for. */
export async function download(path: string, body: object, name: string): Promise<void> {
  const href = URL.createObjectURL(await (await send(path, { body })).blob());
  Object.assign(document.createElement('a'), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
