// How the time to test ambiguity grows with the size of an expression, and what exponential cases end in.
// Usage: npm run build && node bench/ambiguity.mjs
import { ambiguityOf, maximalityOf, maximize, parseExpression } from '../packages/expressions/dist/index.js';

const SIZES = [125, 250, 500, 1_000, 2_000];
const RUNS = 5;

const repeat = (count, symbol) => Array.from({ length: count }, (_, at) => symbol(at)).join(' ');

/** Each has about `size` symbols. None lies within a chain, so all take the full test of Proposition 5.4. */
const SHAPES = {
  // The worst case: a word leads to nearly every pair of states.
  'optional symbols': (size) => `${repeat(size / 2, () => 'p?')} <p> ${repeat(size / 2, () => 'p?')}`,
  'loop, then dots': (size) => `.* p ${repeat(size, () => '.')} <q> .*`,
  'distinct symbols': (size) =>
    `(${repeat(size / 2, (at) => `a${at}`)} p)* <p> (${repeat(size / 2, (at) => `b${at}`)} p)*`,
};

/** CPU time, which other processes disturb less than the clock. */
function timed(work) {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, ms: (user + system) / 1000 };
}

console.log('Ambiguity: the best of five runs in ms, and its ratio to half the size. Quadratic growth is ×4.');
for (const [name, source] of Object.entries(SHAPES)) {
  const times = SIZES.map((size) => {
    const expression = parseExpression(source(size));
    return Math.min(...Array.from({ length: RUNS }, () => timed(() => ambiguityOf(expression)).ms));
  });
  const cells = times.map(
    (ms, at) => `${SIZES[at]}: ${ms.toFixed(1)}${at ? ` (×${(ms / times[at - 1]).toFixed(1)})` : ''}`,
  );
  const exponent = Math.log(times.at(-1) / times[0]) / Math.log(SIZES.at(-1) / SIZES[0]);
  console.log(`  ${name.padEnd(17)} ${cells.join('  ')}  exponent ${exponent.toFixed(2)}`);
}

const check = (expression) =>
  ambiguityOf(expression) ? 'ambiguous' : maximalityOf(expression) ? 'not maximal' : 'maximal';
const grow = (expression) => maximize(expression) && 'maximized';

console.log('Exponential cases, where D is 30 dots:');
for (const [work, source] of [
  [check, '.* p D <q> .*'],
  [check, '.* p D <q> ()'],
  [check, '(.* - .* p D) <q> .*'],
  [grow, '.* p D <q> ()'],
]) {
  const { result, ms } = timed(() => {
    try {
      return work(
        parseExpression(
          source.replaceAll(
            'D',
            repeat(30, () => '.'),
          ),
        ),
      );
    } catch (error) {
      if (!error.code) throw error;
      return `error ${error.code}`;
    }
  });
  console.log(`  ${work === check ? 'check   ' : 'maximize'} ${source}: ${result}, ${ms.toFixed(0)} ms`);
}
