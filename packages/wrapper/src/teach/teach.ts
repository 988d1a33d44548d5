import { WrapperError } from '../errors.js';
import { isObject, shapesOf } from '../examples.js';
import type { Field, Template } from '../format.js';
import { fortify } from '../fortify/fortify.js';
import { templateOf } from '../fortify/template.js';
import { asTaught } from '../placement.js';
import { Sample } from '../rules/sample.js';
import type { Page, ParsedPage } from '../view/parsed-page.js';
import { nearestText } from '../view/text-search.js';
import { type Notes, teachFields } from './fields.js';

const QUOTED_LENGTH = 80;

export interface TeachWarning {
  readonly code: 'example-not-found' | 'example-not-reproduced' | 'field-not-learnt';
  readonly message: string;
  readonly field: string;
  readonly source?: string;
}

const quoted = (text: string) =>
  JSON.stringify(text.length > QUOTED_LENGTH ? `${text.slice(0, QUOTED_LENGTH)}…` : text);

/** Learns the fields that the pages' examples ask for. Pages without examples help to choose among rules. */
export function teach(
  pages: ReadonlyMap<ParsedPage, Page>,
  warn: (warning: TeachWarning) => void,
): { fields: Field[]; template: Template } {
  const labelled = [...pages].flatMap(([{ whole }, { examples }]) =>
    examples === undefined ? [] : [{ region: whole, examples }],
  );
  if (!labelled.every(({ examples }) => isObject(examples))) {
    throw new WrapperError(
      'invalid-examples',
      'The examples of a page are an object of its fields, such as {"title": "Kettle"}.',
    );
  }
  const sample = new Sample([...pages.keys()].map(({ whole }) => whole));
  let firstMiss: string | undefined;
  const notes: Notes = {
    places: [],
    pointers(path, { page }) {
      const { pointers = {} } = pages.get(page) ?? {};
      return Object.hasOwn(pointers, path.join('.')) ? pointers[path.join('.')] : [];
    },
    notFound(path, region, typed) {
      const field = path.join('.');
      const nearest = nearestText(region, typed);
      const where = region === region.page.whole ? 'on the page' : 'in its record';
      const advice = typed.startsWith('css:')
        ? "A selector needs `withSelectors` of '@ternary/wrapper/selectors' first."
        : nearest === undefined
          ? 'Nothing there is like it; a script may add it.'
          : `The nearest text is ${quoted(nearest)}.`;
      const message = `The example of "${field}", ${quoted(typed)}, is not ${where}. ${advice}`;
      firstMiss ??= message;
      warn({ code: 'example-not-found', message, field, source: pages.get(region.page)?.source });
    },
    notReproduced(path, region) {
      const field = path.join('.');
      const message = `No rule gives the example of "${field}" here and on the other pages too. Check that the examples mean the same thing.`;
      warn({ code: 'example-not-reproduced', message, field, source: pages.get(region.page)?.source });
    },
    notLearnt(path, hadValues) {
      const field = path.join('.');
      const why = hadValues ? 'none of its examples could be found again' : 'no example gives it a value';
      if (hadValues) firstMiss ??= `No rule finds the examples of "${field}" again.`;
      warn({ code: 'field-not-learnt', message: `The wrapper lacks "${field}": ${why}.`, field });
    },
  };
  const fields = teachFields(sample, labelled, shapesOf(labelled.map(({ examples }) => examples)), notes);
  if (!fields.length)
    throw new WrapperError('no-fields', `No field could be learnt. ${firstMiss ?? 'The examples give no values.'}`);
  return {
    fields: asTaught(
      fortify(fields, [...pages.keys()]),
      labelled.map(({ examples }) => examples),
    ),
    template: templateOf(
      [...pages.keys()],
      fields,
      notes.places.filter(({ page }) => pages.has(page)),
    ),
  };
}
