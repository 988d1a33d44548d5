import fc from 'fast-check';
import { expect, test } from 'vitest';
import { KINDS } from '../src/kinds/catalogue.js';
import { indexOfTerms, termOf } from '../src/kinds/terms.js';
import { lexiconOf, Terms } from '../src/reading/mentions.js';
import type { SchemaField } from '../src/schemas.js';

const { named, labelled, openings, namesOf, labelsOf } = indexOfTerms();

/** Works one entry out from the terms, and keeps nothing. */
function slowEntry(own: readonly string[], spelling: string) {
  const term = termOf([spelling]);
  const isKnown = named.has(term) || labelled.has(term) || own.includes(term);
  return {
    term: isKnown && [term, `${term}s`].includes(spelling) ? term : undefined,
    opens: openings.has(spelling) || own.some((each) => each !== spelling && each.startsWith(spelling)) || undefined,
  };
}

const WORDS = ['price', 'list price', 'steep time', 'leaf grade', 'harvest', 'oolong', '茶葉'];
const SPELLINGS = WORDS.flatMap((words) => [words.replace(' ', ''), ...words.split(' ')]).flatMap((word) => [
  word,
  `${word}s`,
  word.slice(0, -1),
]);

const word = fc.constantFrom(...WORDS);
const field = fc.record({ name: fc.constantFrom(...WORDS.slice(0, 3)), hints: fc.array(word, { maxLength: 1 }) });

test('a lexicon is that of its own fields, whichever were asked for before', () => {
  // More lists than lexicons are kept, each asked for twice.
  const lists = fc.array(fc.array(field, { minLength: 1, maxLength: 2 }), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(lists, (all) => {
      for (const fields of [...all, ...structuredClone(all)] as SchemaField[][]) {
        const [lexicon, own] = [lexiconOf(fields), fields.flatMap((each) => [...new Terms(each).own.keys()])];
        const spellings = [...SPELLINGS, ...own];
        expect(spellings.map((each) => lexicon.get(each) ?? {})).toEqual(spellings.map((each) => slowEntry(own, each)));
      }
    }),
    { numRuns: 5 },
  );
});

test('the terms that are remembered for a kind are those that name and label it', () => {
  const slowTerms = (all: typeof named, kind: string) =>
    [...all].flatMap(([term, kinds]) => (kinds.includes(kind) ? term : []));
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(KINDS)), (kind) => {
      expect([namesOf(kind), labelsOf(kind)]).toEqual([slowTerms(named, kind), slowTerms(labelled, kind)]);
    }),
    { numRuns: 30 },
  );
});
