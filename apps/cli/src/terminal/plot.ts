import { localTime } from './messages.js';

const HEIGHT = 5;
const MAX_WIDTH = 60;
const BARS = ' ▁▂▃▄▅▆▇█';

/** A value holds from its time until the next step's. Without one, there is a gap. */
export interface Step {
  readonly at: number;
  readonly value?: number;
}

/** Bars over time, from the lowest value to the highest; nothing if there is only one. A column shows its lowest, so that no short sale is lost. */
export function drawPlot(steps: readonly Step[], until: number, width: number): string[] {
  const values = steps.flatMap(({ value }) => value ?? []);
  if (new Set(values).size < 2) return [];
  const [low, high] = [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
  const margin = high.toFixed(2).length;
  const columns = Math.max(2, Math.min(MAX_WIDTH, width - margin - 2));
  const [from, to] = [steps[0].at, Math.max(until || 0, steps[steps.length - 1].at)];
  const columnOf = (at: number) => Math.round(((columns - 1) * (at - from)) / (to - from || 1));
  const lowest = new Array<number>(columns).fill(Infinity);
  for (const [nth, { at, value = Infinity }] of steps.entries()) {
    const end = Math.max(columnOf(at) + 1, nth + 1 < steps.length ? columnOf(steps[nth + 1].at) : columns);
    for (let column = columnOf(at); column < end; column++) lowest[column] = Math.min(lowest[column], value);
  }
  // In eighths of a line. The lowest value fills half of the bottom one.
  const heights = lowest.map((value) =>
    value > high ? 0 : 4 + Math.round(((8 * HEIGHT - 4) * (value - low)) / (high - low)),
  );
  const lines = Array.from({ length: HEIGHT }, (_, nth) => {
    const label = nth === 0 ? high.toFixed(2) : nth === HEIGHT - 1 ? low.toFixed(2) : '';
    const bars = heights.map((height) => BARS[Math.max(0, Math.min(8, height - 8 * (HEIGHT - 1 - nth)))]);
    return `${label.padStart(margin)} ${label ? '┤' : '│'}${bars.join('')}`.trimEnd();
  });
  const [first, last] = [from, to].map((at) => localTime(new Date(at).toISOString()));
  return [...lines, `${' '.repeat(margin + 2)}${first} ${last.padStart(columns - first.length - 1)}`];
}
