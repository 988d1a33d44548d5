import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Pacer } from '../src/pacer.js';

// The fake clock does not reach Node's promise timers.
vi.mock('node:timers/promises', () => ({
  setTimeout: (ms: number) => new Promise((resolve) => setTimeout(resolve, ms)),
}));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

it('spaces starts by the longest delay that it has been given', async () => {
  const pacer = new Pacer(100, 4);
  const starts: number[] = [];
  const zero = performance.now();
  for (let i = 0; i < 4; i++)
    void pacer.turn(new AbortController().signal).then(() => starts.push(performance.now() - zero));
  await vi.advanceTimersByTimeAsync(150);
  pacer.slowTo(1000);
  pacer.slowTo(10);
  await vi.runAllTimersAsync();
  expect(starts).toEqual([0, 100, 1100, 2100]);
});
