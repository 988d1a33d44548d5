// What became of the addresses that gave no row.
import type { Shortfall } from '@ternary/pipeline';
import type { MissCount } from '@ternary/store';
import { about } from '../terminal/messages.js';
import { flagFor } from '../terminal/option-flags.js';
import { fit, wrap } from '../terminal/table.js';

/** On a very narrow screen, a line that wraps is better than an address cut to nothing. */
const MIN_EXAMPLE_WIDTH = 20;

export function drawCount(pages: number, what: string, example: string, width: number): string {
  const start = `  ${pages.toLocaleString('en')} ${what}: ${pages > 1 ? 'e.g. ' : ''}`;
  return start + fit(example, Math.max(width - start.length, MIN_EXAMPLE_WIDTH));
}

/** A line for a reason, with one example and any flag that would help. */
export function drawCause(
  outcome: string,
  { count, reason, source, message, option }: Omit<MissCount, 'type'>,
  width: number,
): string[] {
  const flag = reason === 'nofollow' ? flagFor(reason) : option && flagFor(option);
  const line = drawCount(
    count,
    `${outcome}, ${reason}${flag ? ` (${/^--(max-|timeout|depth)/.test(flag) ? 'raise' : 'see'} ${flag})` : ''}`,
    source,
    width,
  );
  if (reason === 'junk') return [line, ...wrap(message, width - 4).map((each) => `    ${each}`)];
  // These codes do not say enough: a 403 is the site's refusal, a 429 is our doing, and traps are of several kinds.
  const isVague = (outcome === 'failed' && reason !== 'not-found') || reason === 'trap';
  return isVague && !flag ? [line, `    ${fit(message, width - 4)}`] : [line];
}

/** Those that `drawPartial` tells of are left out. */
export function drawMisses(misses: readonly MissCount[], types: readonly MissCount['type'][], width: number): string[] {
  return types.flatMap((type) =>
    misses
      .filter((miss) => miss.type === type && !/^(rest-of-list|log-in)$/.test(miss.reason))
      .flatMap((miss) => drawCause(type, miss, width)),
  );
}

/** Why tables lack rows, each with the flag that would get them. */
export function drawPartial(shortfalls: readonly Shortfall[]): string[] {
  return shortfalls.map(({ source, message, option }) => {
    const flag = option && flagFor(option);
    const wayOut = flag ? ` ${/^--(max-|scroll|timeout|depth)/.test(flag) ? 'Raise' : 'Add'} ${flag}.` : '';
    return `partial: ${about(source, message)}${wayOut}`;
  });
}
