// What differs between the ways of getting an extractor: the pages, the fields, the learning and the columns.
import { type Data, type Field, learn, type Page, type Wrapper } from '@ternary/wrapper';
import type { Algorithm, AlgorithmOptions, Extractor } from './algorithm.js';
import { type AlgorithmName, algorithms } from './algorithms.js';
import { chooseColumns } from './column-choice.js';
import { EvaluationError } from './errors.js';
import type { KeyOf } from './matching.js';
import { type Column, columnsIn, type Path, textsAt } from './paths.js';
import type { LabelledPage, LabelledSite } from './site.js';
import { type Split, splitSite } from './split.js';
import { extractorOf } from './wrapper-extractor.js';

/** An algorithm that learns without labels, `taught` for learning from the first pages' labels, or a finished wrapper. */
export type Method = AlgorithmName | 'taught' | Algorithm | Wrapper;

export interface ScoreOptions extends AlgorithmOptions {
  /** The most pages of a site to learn from. Default: 5, and 3 when taught; for pages that are a list, 3 and 1. */
  readonly samples?: number;
  /** Values must agree in case and punctuation too. Default: only their letters and digits count. */
  readonly exact?: boolean;
}

export interface Plan extends Split {
  readonly fields: readonly Column[];
  /** Learning adds to these. */
  readonly notes: string[];
  learn(): Extractor;
  columns(read: (page: LabelledPage) => Data, keyOf: KeyOf): Map<Column, Path | undefined>;
}

/** What is scored must not see the answers. */
export function withoutLabels({ content, source, url, contentType }: LabelledPage): Page {
  return { content, source, url, contentType };
}

const fieldsOf = ({ pages, redesigned = [] }: LabelledSite) =>
  columnsIn([...pages, ...redesigned].map(({ labels }) => labels));

function unlabelled(site: LabelledSite, algorithm: Algorithm, options: ScoreOptions): Plan {
  const split = splitSite(site, 'unlabelled', options.samples);
  const { samples } = split;
  const fields = fieldsOf(site);
  const ranked = algorithm === algorithms.default;
  return {
    ...split,
    fields,
    notes: [],
    learn: () => algorithm(samples.map(withoutLabels), options),
    columns: (read, keyOf) => chooseColumns(fields, samples, samples.map(read), { ranked, keyOf }),
  };
}

function taught(site: LabelledSite, { samples: most, maxBytes, maxDepth }: ScoreOptions): Plan {
  const split = splitSite(site, 'taught', most);
  const all = fieldsOf(site);
  const fields = all.filter(({ path }) => split.samples.some(({ labels }) => textsAt(labels, path).length > 0));
  const notes = all
    .filter((field) => !fields.includes(field) && field.texts.size > 0)
    .map(({ path }) => `"${path.join('.')}" is not scored, because the pages that were taught have no value for it.`);
  return {
    ...split,
    fields,
    notes,
    learn() {
      const pages = split.samples.map((page) => ({ ...withoutLabels(page), examples: page.labels }));
      const wrapper = learn(pages, {
        maxBytes,
        maxDepth,
        onWarning({ source, field, message }) {
          if (field === undefined || fields.some(({ path }) => path.join('.') === field))
            notes.push(source ? `${source}: ${message}` : message);
        },
      });
      return extractorOf(wrapper, { maxBytes, maxDepth });
    },
    columns: () => new Map(fields.map((field) => [field, field.path])),
  };
}

function namesIn(fields: readonly Field[], prefix = ''): string[] {
  return fields.flatMap((field) =>
    'fields' in field ? namesIn(field.fields, `${prefix}${field.name}.`) : `${prefix}${field.name}`,
  );
}

function given(site: LabelledSite, wrapper: Wrapper, { maxBytes, maxDepth }: ScoreOptions): Plan {
  const names = namesIn(wrapper.fields);
  // A list that is empty in all labels does not show the fields of its records, and still says that there are none.
  const fields = fieldsOf(site).flatMap((field) => {
    const list =
      field.path.length === 1 && field.texts.size === 0 && wrapper.fields.find(({ name }) => name === field.path[0]);
    return list && 'fields' in list ? list.fields.map(({ name }) => ({ ...field, path: [list.name, name] })) : field;
  });
  const columnOf = ({ path }: { path: readonly string[] }) => {
    const label = path.join('.');
    return names.includes(label) ? path : names.find((name) => name.toLowerCase() === label.toLowerCase())?.split('.');
  };
  const known = fields.filter(columnOf);
  const lacking = fields.filter((field) => !known.includes(field)).map(({ path }) => path.join('.'));
  const mismatch = `The wrapper has no field ${lacking.map((name) => `"${name}"`).join(', ')}. Name the labels as its fields: ${names.join(', ')}.`;
  return {
    samples: [],
    scored: [...site.pages, ...(site.redesigned ?? [])],
    fields,
    notes: lacking.length > 0 && known.length > 0 ? [mismatch] : [],
    learn() {
      if (known.length === 0) throw new EvaluationError('other-fields', mismatch);
      return extractorOf(wrapper, { maxBytes, maxDepth });
    },
    columns: () => new Map(known.map((field) => [field, columnOf(field) ?? field.path])),
  };
}

export function planFor(site: LabelledSite, method: Method, options: ScoreOptions): Plan {
  if (method === 'taught') return taught(site, options);
  if (typeof method === 'function') return unlabelled(site, method, options);
  if (typeof method === 'object') return given(site, method, options);
  if (Object.hasOwn(algorithms, method)) return unlabelled(site, algorithms[method], options);
  const names = Object.keys(algorithms).join(', ');
  throw new EvaluationError('invalid-argument', `There is no algorithm "${method}". Choose from ${names} and taught.`);
}
