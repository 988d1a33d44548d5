import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { Pacer } from '../src/pacer.js';

beforeEach(() => {
  vi.useFakeTimers();
  // The fake clock does not reach Node's promise timers.
  vi.spyOn(timers, 'setTimeout').mockImplementation((ms) => new Promise((resolve) => setTimeout(resolve, ms)));
  syncBuiltinESMExports();
});
afterEach(() => {
  vi.restoreAllMocks().useRealTimers();
  syncBuiltinESMExports();
});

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

it('pauses when refused, goes on more slowly, and recovers', async () => {
  const pacer = new Pacer(0, 9);
  const zero = performance.now();
  const nextStart = async () => {
    const start = pacer.turn(new AbortController().signal).then(() => performance.now() - zero);
    await vi.runAllTimersAsync();
    return start;
  };
  pacer.backOff(2000, true);
  pacer.backOff(2000, true);
  expect([await nextStart(), await nextStart()]).toEqual([2000, 2100]);
  for (let i = 0; i < 50; i++) pacer.recover();
  expect(await nextStart()).toBe(2100);
});
