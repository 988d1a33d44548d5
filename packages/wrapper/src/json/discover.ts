// The fields of JSON documents are their keys.
import { isEnvelopeKey } from '@ternary/tokenizer';
import { maxBy, sumOf } from '../collections.js';
import type { Field, Layout } from '../format.js';
import type { ParsedPage } from '../view/parsed-page.js';
import { elementsByPath, expressionFor, holdsAt, isContainer, textAt } from './paths.js';

/** Deeper objects and lists are one text. */
const MAX_NESTING = 6;
/** An object with more keys than this is a dictionary. Its commonest keys are kept. */
export const MAX_KEYS = 1000;
const MAX_LANDMARKS = 24;
const SAMPLES = { count: 3, length: 80 };
/** A document is about one thing, and its lists are that thing's parts, if this share of its values is outside them. */
const OWN_SHARE = 0.2;
/** Beside the rows, a list with less than this share of their values is the API's own bookkeeping. */
const SIDE_LIST_SHARE = 0.1;
/** Keys under which APIs wrap each record. */
const WRAPPING = /^(node|attributes|_source|data|fields|properties)$/;
const IDENTITY = /^(id|_id|uuid|name|title|sku|slug)$/i;

/** All that the documents have at one path. */
interface Shape {
  readonly key: string;
  readonly path: string;
  /** How many elements hold each type. */
  readonly holds: Map<string, number>;
  readonly children: Map<string, Shape>;
  readonly samples: Set<string>;
  /** How many values there are at it, or below it. */
  values: number;
  /** How many documents have their records here; and whether under a usual name. */
  mains: number;
  isUsual: boolean;
}

/** By path. */
function shapesOf(pages: readonly ParsedPage[]): Map<string, Shape> {
  const shapes = new Map<string, Shape>();
  for (const page of pages) {
    const { tokens } = page;
    for (const [path, elements] of elementsByPath(page)) {
      const [first] = elements;
      const blank = { holds: new Map(), children: new Map(), samples: new Set<string>() };
      const shape = shapes.get(path) ?? {
        key: tokens.name(first),
        path,
        ...blank,
        values: 0,
        mains: 0,
        isUsual: false,
      };
      shapes.set(path, shape);
      if (first > 0) shapes.get(tokens.attribute(tokens.parents[first], 'path') ?? '')?.children.set(path, shape);
      const records = tokens.attribute(first, 'records');
      [shape.mains, shape.isUsual] = [shape.mains + Number(Boolean(records)), shape.isUsual || records === 'usual'];
      for (const at of elements) {
        const holds = holdsAt(page, at);
        shape.holds.set(holds, (shape.holds.get(holds) ?? 0) + 1);
        shape.values += page.textCount(at);
        const sample = !isContainer(holds) && shape.samples.size < SAMPLES.count && textAt(page, at);
        if (sample)
          shape.samples.add(sample.length > SAMPLES.length ? `${sample.slice(0, SAMPLES.length - 1)}…` : sample);
      }
    }
  }
  return shapes;
}

const countOf = ({ holds }: Shape) => sumOf([...holds.values()], Number);
const itemsOf = ({ path, children }: Shape) => children.get(`${path}[]`);
/** Whether it holds this type or null, and nothing else. */
const isAlways = ({ holds }: Shape, type: string) =>
  holds.has(type) && [...holds.keys()].every((each) => each === type || each === 'null');
const shareOf = (part: number, whole: number) => (part >= whole ? 1 : Math.floor((100 * part) / whole) / 100);

/** A field's `fill` is how often its key is there, be it null. `holders` is how many records there are. */
function fieldOf(shape: Shape, holders: number, depth: number): Field {
  const [head, items] = [{ name: shape.key, fill: shareOf(countOf(shape), holders) }, itemsOf(shape)];
  const inner = (of: Shape, count: number) => (depth < MAX_NESTING ? fieldsOf(of, count, depth + 1) : []);
  if (isAlways(shape, 'list')) {
    const rules = [{ each: expressionFor(`${shape.path}[]`), weight: 1 }];
    const fields = items && isAlways(items, 'object') ? inner(items, countOf(items)) : [];
    if (fields.length > 0) return { ...head, type: 'records', rules, fields };
    return { ...head, type: 'values', samples: [...(items?.samples ?? [])], rules };
  }
  const fields = isAlways(shape, 'object') ? inner(shape, holders) : [];
  if (fields.length > 0) return { ...head, type: 'group', fields };
  return {
    ...head,
    type: 'value',
    samples: [...shape.samples],
    rules: [{ find: expressionFor(shape.path), weight: 1 }],
  };
}

function fieldsOf(object: Shape, holders: number, depth: number): Field[] {
  const all = [...object.children.values()];
  const kept = new Set(all.toSorted((a, b) => countOf(b) - countOf(a)).slice(0, MAX_KEYS));
  const fields = all.filter((shape) => kept.has(shape)).map((shape) => fieldOf(shape, holders, depth));
  const wrapping = fields.find((field) => field.type === 'group' && WRAPPING.test(field.name));
  if (wrapping?.type !== 'group') return fields;
  const isFree = ({ name }: Field) => fields.every((field) => field === wrapping || field.name !== name);
  return wrapping.fields.every(isFree)
    ? fields.flatMap((field) => (field === wrapping ? wrapping.fields : field))
    : fields;
}

/** A field for each key of the objects that a document has at a path. */
export function fieldsAt(page: ParsedPage, path: string): Field[] {
  const shape = shapesOf([page]).get(path);
  return shape && isAlways(shape, 'object') ? fieldsOf(shape, countOf(shape), path === '' ? 0 : 1) : [];
}

/** What is in no list, but for the envelope. */
function outerOf(shape: Shape): Shape[] {
  if (!isAlways(shape, 'object')) return [shape];
  return [...shape.children.values()].flatMap((child) => (isEnvelopeKey(child.key) ? [] : outerOf(child)));
}

function fieldsOfDocuments(root: Shape, pages: number, all: boolean): Field[] {
  const outer = outerOf(root);
  const own = outer.filter((shape) => !shape.holds.has('list'));
  const main = maxBy(outer, ({ mains }) => mains);
  const varying = own.filter(({ samples }) => samples.size > 1);
  const isOfOneThing =
    (pages > 1 ? varying : own).some(({ key }) => IDENTITY.test(key)) &&
    (!main?.isUsual || main.values === 0) &&
    sumOf(own, ({ values }) => values) >= OWN_SHARE * root.values;
  if (!main?.mains || isOfOneThing) {
    if (!root.holds.has('list')) return fieldsOf(root, pages, 0);
    return root.values > 0 ? [{ ...fieldOf(root, pages, 0), name: 'values' }] : [];
  }
  const list = { ...fieldOf(main, pages, 0), name: main === root ? 'items' : main.key };
  if (list.type !== 'records') return [];
  const isLarge = (shape: Shape) => shape.holds.has('list') && shape.values >= SIDE_LIST_SHARE * main.values;
  const beside = outer.filter((shape) => shape !== main && (all || varying.includes(shape) || isLarge(shape)));
  const nameOf = (shape: Shape) =>
    [main, ...beside].some((other) => other !== shape && other.key === shape.key)
      ? shape.path.replaceAll('.', '_')
      : shape.key;
  return [
    { ...list, name: main === root ? list.name : nameOf(main) },
    ...beside.map((shape) => ({ ...fieldOf(shape, pages, 0), name: nameOf(shape) })),
  ];
}

/** The expressions of the fields that every record has. */
export function landmarksOf(fields: readonly Field[]): string[] {
  const all = fields.flatMap((field): string[] => {
    if (field.fill < 1 || (field.type !== 'group' && field.unplaced)) return [];
    if (field.type === 'group' || (field.type === 'records' && field === fields[0])) return landmarksOf(field.fields);
    return field.type === 'value' ? [field.rules[0].find] : [];
  });
  return all.slice(0, MAX_LANDMARKS);
}

/** The rows are the records of the documents' main list, unless each document is about one thing. Undefined if they have no values. */
export function layoutOfJson(pages: readonly ParsedPage[], all = false): Layout | undefined {
  const documents = pages.filter(({ tokens }) => tokens.isJson);
  const fields = fieldsOfDocuments(shapesOf(documents).get('') as Shape, documents.length, all);
  return fields.length > 0
    ? { fields, template: { pages: documents.length, landmarks: landmarksOf(fields) } }
    : undefined;
}
