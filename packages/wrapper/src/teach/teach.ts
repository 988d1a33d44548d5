import { byObject } from '@ternary/page/internal';
import { WrapperError } from '../errors.js';
import { isObject, shapesOf } from '../examples.js';
import type { Layout } from '../format.js';
import { fortify } from '../fortify/fortify.js';
import { templateOf } from '../fortify/template.js';
import { asTaught } from '../placement.js';
import { Sample } from '../rules/sample.js';
import { findValue } from '../run/value.js';
import type { Page, ParsedPage } from '../view/parsed-page.js';
import { quoted } from '../view/quote.js';
import { nearestText } from '../view/text-search.js';
import { type Notes, teachFields } from './fields.js';
import { gapsIn, withGapsChecked } from './gaps.js';
import { kindOf } from './kind.js';
import { suggesterOn } from './suggested.js';

export interface TeachWarning {
  readonly code: /** An example is not on its page, or a selector finds nothing. The message has the nearest text. */
    | 'example-not-found'
    /** No rule gives an example or a mark. Check that the field's examples all mean the same thing. */
    | 'example-not-reproduced'
    /** None of a field's examples was found, so the wrapper lacks it. */
    | 'field-not-learnt'
    /** The field is empty on most pages. Add the page that is named, with its value or with `null`. */
    | 'often-empty'
    /** An example stands in two places, which differ on other pages. Add the page that is named. */
    | 'two-places'
    /** A page is of another kind, and was left out. */
    | 'other-template';
  readonly message: string;
  readonly field?: string;
  readonly source?: string;
}

function lessonOf(pages: ReadonlyMap<ParsedPage, Page>) {
  const warnings: TeachWarning[] = [];
  const warn = (warning: TeachWarning) => warnings.push(warning);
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
  const unlabelled = [...pages].flatMap(([parsed, { examples }]) => (examples ? [] : parsed));
  const suggesterIn = byObject((page: ParsedPage) =>
    suggesterOn(page, unlabelled, Object.keys(pages.get(page)?.examples ?? {})),
  );
  const notes: Notes = {
    places: [],
    suggested: (name, { page }) => suggesterIn(page)(name),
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
  return { fields, warnings, firstMiss, places: notes.places.filter(({ page }) => pages.has(page)) };
}

/** Learns the fields that the pages' examples ask for. Pages without examples help to choose among rules, if they are of the same kind. */
export function teach(given: ReadonlyMap<ParsedPage, Page>, warn: (warning: TeachWarning) => void): Layout {
  const first = lessonOf(given);
  const { strangers, ...kind } = kindOf(given, first.fields, first.places);
  const pages = new Map([...given].filter(([parsed]) => !strangers.includes(parsed)));
  const { fields, warnings, firstMiss, places } = strangers.length ? lessonOf(pages) : first;
  for (const warning of warnings) warn(warning);
  if (!fields.length)
    throw new WrapperError('no-fields', `No field could be learnt. ${firstMiss ?? 'The examples give no values.'}`);
  for (const parsed of strangers) {
    const message = 'The page is of another kind than those with examples, and was left out.';
    warn({ code: 'other-template', message, source: given.get(parsed)?.source });
  }
  for (const { field, empty } of gapsIn(pages, fields)) {
    const message = `"${field}" is empty here, as on ${empty.length} of the ${pages.size} pages tried. Add this page to the examples: with its value, or with null if it has none.`;
    warn({ code: 'often-empty', message, field, source: empty[0].source });
  }
  for (const field of fields) {
    if (field.type !== 'value' || !field.rules.some(({ rival }) => rival)) continue;
    const undecided = [...pages].filter(([{ whole }]) => findValue(field, whole).found?.doubt === 'two-places');
    const message = `The example of "${field.name}" stands in two places, which differ here, as on ${undecided.length} of the ${pages.size} pages tried. Add this page to the examples.`;
    if (undecided.length) warn({ code: 'two-places', message, field: field.name, source: undecided[0][1].source });
  }
  const parsed = [...pages.keys()];
  return withGapsChecked(pages, {
    fields: asTaught(
      fortify(fields, parsed),
      [...pages.values()].flatMap(({ examples }) => (examples ? [examples] : [])),
    ),
    template: { ...templateOf(parsed, fields, places), ...kind },
  });
}
