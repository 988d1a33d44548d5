import { useEffect } from 'preact/hooks';
import type { Resource } from './use-resource.js';

const REFRESH_MS = 1500;

/** Loads a resource again and again while something is under way that tells of itself in no other way. */
export function useRefresh<T>({ value, isLoading, reload }: Resource<T>, isUnderWay: (value: T) => boolean): void {
  const isDue = !isLoading && value !== undefined && isUnderWay(value);
  useEffect(() => {
    const timer = isDue ? setTimeout(reload, REFRESH_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isDue, value]);
}
