import type { Problem } from '@ternary/server/types';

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

/** `path` is under `/api`. Every failure is an `ApiError`. */
export async function call<T>(path: string, { body, method = body ? 'POST' : 'GET', signal }: Call = {}): Promise<T> {
  const response = await fetch(`/api${path}`, {
    method,
    signal,
    ...(body !== undefined && { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } }),
  }).catch(() => {
    throw new ApiError('no-answer', 'The server does not answer. Is “ternary serve” still running?');
  });
  const answer = await response.json().catch(() => null);
  if (response.ok) return answer;
  if (response.status === 401) lock?.();
  const { code = 'failed', detail = `The server answered ${response.status}.` }: Partial<Problem> = answer ?? {};
  throw new ApiError(code, detail, response.status);
}
