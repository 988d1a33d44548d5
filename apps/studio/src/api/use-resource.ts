import { useEffect, useState } from 'preact/hooks';
import { type ApiError, call } from './client.js';

export interface Resource<T> {
  /** While another is on its way, the last one stays, so that the view does not blink. */
  readonly value?: T;
  readonly error?: ApiError;
  readonly isLoading: boolean;
  readonly reload: () => void;
}

/** GETs `path`, or POSTs `body` to it, whenever either changes. Null asks for nothing. */
export function useResource<T>(path: string | null, body?: object): Resource<T> {
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<{ key?: string; value?: T; error?: ApiError }>({});
  const key = JSON.stringify([path, body, attempt]);
  useEffect(() => {
    if (path === null) return setAnswer({ key });
    const request = new AbortController();
    const { signal } = request;
    call<T>(path, { body, signal }).then(
      (value) => signal.aborted || setAnswer({ key, value }),
      (error) => signal.aborted || setAnswer({ key, error }),
    );
    return () => request.abort();
  }, [key]);
  const isLoading = path !== null && answer.key !== key;
  return {
    value: path === null ? undefined : answer.value,
    error: answer.key === key ? answer.error : undefined,
    isLoading,
    reload: () => setAttempt((last) => last + 1),
  };
}
