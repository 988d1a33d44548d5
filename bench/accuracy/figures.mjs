// Reads what the scorer prints, and compares it with a baseline.

/** A figure may fall by this much. Learning is deterministic, so any change has a cause in the code. */
export const TOLERANCE = 0.01;
/** The totals that are better when lower. Those that count things are no measure of accuracy. */
const LOWER_IS_BETTER = /^(errors|wrong|clutter|silently.*|falseAlarms)$/;
const COUNTS = /^(sites|pages|fields|columns|vectors)$/;

const rounded = (number) => Math.round(number * 1000) / 1000;

/** The totals of the last line, and for each site the mean F1 of its fields. */
export function figuresIn(output) {
  const lines = output.trimEnd().split('\n');
  const totals = [...lines.pop().matchAll(/([\w-]+)=([\d.]+)/g)].map(([, name, value]) => [name, Number(value)]);
  const sites = lines.flatMap((line) => {
    const scores = [...line.matchAll(/ ([01]\.\d{2,3})(?= |$)/g)].map(([, score]) => Number(score));
    const mean = scores.reduce((sum, score) => sum + score, 0) / (scores.length || 1);
    return /^\S/.test(line) ? [[line.split(' ')[0], rounded(mean)]] : [];
  });
  return { totals: Object.fromEntries(totals), sites: Object.fromEntries(sites) };
}

function changesOf(before, after, directionOf) {
  return Object.entries(before).flatMap(([name, was]) => {
    const now = after[name];
    const gain = now === undefined ? Number.NEGATIVE_INFINITY : rounded((now - was) * directionOf(name));
    return Math.abs(gain) > TOLERANCE ? [{ name, was, now, worse: gain < 0 }] : [];
  });
}

/** The figures that moved by more than the tolerance. A run on `only` some sites has no totals to compare. */
export function changesFrom(baseline, figures, only = '') {
  const sites = Object.fromEntries(Object.entries(baseline.sites).filter(([name]) => name.includes(only)));
  const directionOf = (name) => (COUNTS.test(name) ? 0 : LOWER_IS_BETTER.test(name) ? -1 : 1);
  return [
    ...changesOf(sites, figures.sites, () => 1),
    ...(only ? [] : changesOf(baseline.totals, figures.totals, directionOf)),
  ];
}
