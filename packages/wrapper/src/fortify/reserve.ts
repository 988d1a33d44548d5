// Rules too loose to trust on the template that they came from, and so the likeliest to outlive it.
import type { TokenTest } from '@ternary/expressions';
import { canBeLabel, hasWord } from '@ternary/page';
import { between } from '@ternary/page/internal';
import { uniqueBy } from '../collections.js';
import type { Field, ListRule, ValueRule } from '../format.js';
import { lettersOf } from '../recover/finding.js';
import { statisticsOf } from '../recover/page-statistics.js';
import { ownTests } from '../rules/tests.js';
import { printChain } from '../run/locate.js';
import { holdersOf } from '../view/spot.js';
import type { Seen } from './cues.js';

/** How many ancestors lend their words, and how many texts before a list are tried as its heading. */
const LEVELS = 5;
const HEADINGS = 3;

/** A rule without its standing, and what it rests on. */
export interface Proposal {
  readonly rule: ValueRule | ListRule;
  readonly family: string;
}

const chain = (...tests: TokenTest[]) => printChain({ from: 'start', landmarks: tests.map((test) => [test]) });
const either = (...names: string[]) => names.map((name) => ({ name }));

/** Tests for a stretch by single words of its classes and its ancestors', by semantic attributes, and by its tag. */
function looseTests({ region }: Seen, first: number, last: number): { test: TokenTest; family: string }[] {
  const { page } = region;
  const holders = holdersOf(region, { first, last }).filter((at) => !page.isText(at));
  const wordsAt = (at: number) =>
    (page.index.tokens.at(at).words ?? []).filter((word) => word.length > 2 && !/\d/.test(word));
  const around = page.ancestors(holders.at(-1) ?? first, region.from).slice(0, LEVELS);
  return holders.flatMap((at) => {
    const name = page.tokens.name(at);
    const semantic = ownTests(page, at).filter(({ strength }) => strength === 1);
    return [
      ...semantic.map(({ test, family }) => ({ test: { attributes: test.attributes }, family })),
      ...wordsAt(at).map((word) => ({ test: { words: [word] }, family: word })),
      ...around.flatMap(wordsAt).map((word) => ({ test: { name, inside: { words: [word] } }, family: word })),
      ...(/^(h\d|time)$/.test(name) ? [{ test: { name }, family: name }] : []),
    ];
  });
}

function fromMetadata({ region: { page }, finding }: Seen): Proposal[] {
  const same = statisticsOf(page).metadata.filter(
    ({ at, folded }) => at >= 0 && folded === lettersOf(finding.pieces) && page.tokens.name(at) === 'meta',
  );
  return same.map(({ at }) => {
    const [{ test, family }] = ownTests(page, at);
    return { rule: { find: chain(test), attribute: 'content', weight: 1 }, family };
  });
}

/** Loose rules that might find what was seen. Whether they do is for the caller to try. */
export function proposeReserve(field: Extract<Field, { rules: unknown }>, seen: Seen): Proposal[] {
  const { region, finding, copies } = seen;
  const { page } = region;
  const [{ at }] = finding.pieces;
  const [{ after, before, pick }] = field.rules;
  const part = { ...(after && { after }), ...(before && { before }), ...(pick && { pick }) };
  const tests = [...(at ? [at] : []), ...copies].flatMap(({ from, to }) => looseTests(seen, from, to - 1));
  const labels = at
    ? between(page.texts, region.from, at.from)
        .slice(-HEADINGS)
        .map((text) => page.tokens.text(text))
        .filter((text) => hasWord(text) && canBeLabel(text) && !page.title.includes(text))
    : [];

  const proposals: Proposal[] =
    field.type === 'value'
      ? [
          ...tests.flatMap(({ test, family }) =>
            [{}, part].map((cut) => ({ rule: { find: chain(test), ...cut, weight: 1 }, family })),
          ),
          ...labels
            .slice(-1)
            .map((text) => ({ rule: { find: chain({ text }, { name: '#text' }), ...part, weight: 1 }, family: text })),
          ...(region === page.whole ? fromMetadata(seen) : []),
        ]
      : [
          ...tests.map(({ test, family }) => ({ rule: { each: chain(test), weight: 1 }, family })),
          ...labels.map((text) => {
            const find = printChain({ from: 'start', landmarks: [[{ text }], either('ul', 'ol')] });
            return { rule: { scope: { find }, each: chain({ name: 'li' }), weight: 1 }, family: text };
          }),
        ];
  const [{ struck }] = field.rules;
  const own = struck ? proposals.map(({ rule, family }) => ({ rule: { ...rule, struck }, family })) : proposals;
  return uniqueBy(own, ({ rule }) => JSON.stringify(rule));
}
