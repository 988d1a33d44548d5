// Fields that are asked for by name. The values that a template's pages agree on are taught as examples are.
import {
  type Agreement,
  agreementsOf,
  type Finding,
  isContent,
  type Schema,
  type SchemaField,
  sourceOf,
} from '@ternary/schemas';
import { fold } from '@ternary/values';
import { groupBy, spread } from '../collections.js';
import { bodyFieldOf } from '../discover/body.js';
import { WrapperError } from '../errors.js';
import { type ExampleValue, isObject, itemsOf, leavesOf } from '../examples.js';
import { type Field, isGuess, isPlaced, type Layout } from '../format.js';
import { fortify } from '../fortify/fortify.js';
import { templateOf } from '../fortify/template.js';
import { Sample } from '../rules/sample.js';
import { type TeachWarning, teach } from '../teach/teach.js';
import type { Page, ParsedPage } from '../view/parsed-page.js';

/** Beside a person's example, the values of other pages are taught from this confidence on. */
const SURE = 0.7;
/** A field's rules are learnt from its values on this many pages, and from this many that lack it. */
const EXAMPLES = { given: 5, lacking: 2 };

export interface AskWarning extends Omit<TeachWarning, 'code'> {
  readonly code: /** A field that was asked for was not found. Teach it with one example. */
    | 'field-not-found'
    /** A field that was asked for is a guess. Check it, and teach it if it is wrong. */
    | 'field-guessed'
    | TeachWarning['code'];
}

type Pages = ReadonlyMap<ParsedPage, Page>;

/** Some of each markup, such as the few pages that are sold out. */
function varied<T extends { finding?: Finding | null }>(votes: readonly T[]): T[] {
  const [most = [], ...others] = [...groupBy(votes, ({ finding }) => finding?.markup).values()].sort(
    (a, b) => b.length - a.length,
  );
  const rare = others.slice(0, EXAMPLES.given - 1).map(([first]) => first);
  return [...spread(most, Math.max(2, EXAMPLES.given - rare.length)), ...rare];
}

/** An example on a page where nothing was found adds to the findings. Any other than what was found there corrects them all. */
function contradicts({ example, finding }: { example: ExampleValue; finding?: Finding | null }): boolean {
  if (itemsOf(example).some(isObject)) return true;
  return Boolean(finding) && fold(leavesOf(example)[0] ?? '') !== fold(finding?.texts[0] ?? '');
}

/** The pages, with the agreed values among their examples. */
function withFindings(pages: Pages, fields: readonly SchemaField[], agreements: readonly Agreement[]): Pages {
  const all = new Map(pages);
  for (const [nth, asked] of fields.entries()) {
    const { name } = asked;
    const votes = [...pages.keys()].map((parsed, at) => ({ parsed, finding: agreements[nth].findings[at] }));
    const marks = votes.flatMap(({ parsed, finding }) => {
      const { examples = {} } = pages.get(parsed) as Page;
      return Object.hasOwn(examples, name) ? { example: examples[name], finding } : [];
    });
    if (marks.length > 0 && (agreements[nth].confidence < SURE || marks.some(contradicts))) continue;
    const given = votes.filter(({ finding }) => finding);
    // One author on most pages and several on some are a list, unless the schema says otherwise.
    const many =
      marks.length > 0
        ? marks.some(({ example }) => Array.isArray(example))
        : (asked.many ?? given.some(({ finding }) => (finding?.texts.length ?? 0) > 1));
    const lacking = given.length > 0 ? votes.filter(({ finding }) => finding === null) : [];
    for (const { parsed, finding } of [...varied(given), ...lacking.slice(0, EXAMPLES.lacking)]) {
      const page = all.get(parsed) as Page;
      if (page.examples && Object.hasOwn(page.examples, name)) continue;
      const example: ExampleValue = many ? (finding?.texts ?? []) : (finding?.texts.join(' ') ?? null);
      all.set(parsed, {
        ...page,
        examples: { ...page.examples, [name]: example },
        pointers: { ...page.pointers, [name]: finding?.at ?? [] },
      });
    }
  }
  return all;
}

function taughtFrom(pages: Pages, warn: (warning: TeachWarning) => void): Layout {
  try {
    if ([...pages.values()].some(({ examples }) => examples)) return teach(pages, warn);
  } catch (error) {
    if (!(error instanceof WrapperError && error.code === 'no-fields')) throw error;
  }
  return { fields: [], template: templateOf([...pages.keys()], [], []) };
}

function uncut({ findings, confidence }: Agreement): Agreement {
  return { confidence, findings: findings.map((each) => (each?.whole ? { ...each, texts: [each.whole] } : each)) };
}

/** Where no rule cuts a field's values out of their texts, the whole texts are better than nothing. */
function taughtAsFound(
  pages: Pages,
  fields: readonly SchemaField[],
  agreements: readonly Agreement[],
): [Layout, TeachWarning[]] {
  const attempt = (own: readonly Agreement[]): [Layout, TeachWarning[]] => {
    const warnings: TeachWarning[] = [];
    return [taughtFrom(withFindings(pages, fields, own), (warning) => warnings.push(warning)), warnings];
  };
  const first = attempt(agreements);
  const isLost = agreements.map(
    ({ findings }, nth) =>
      findings.some((each) => each?.whole) && !first[0].fields.some(({ name }) => name === fields[nth].name),
  );
  return isLost.includes(true) ? attempt(agreements.map((each, nth) => (isLost[nth] ? uncut(each) : each))) : first;
}

/** A site that lacks an incidental field is as it should be, so its pages do not say so again. */
function notFound({ name, many, isIncidental }: SchemaField): Field {
  const type = many ? 'values' : 'value';
  return { name, type, fill: 0, samples: [], rules: [], unplaced: isIncidental ? 'gone' : true };
}

function warningAbout(field: Field): AskWarning | undefined {
  const { name } = field;
  if (field.type === 'group') return undefined;
  if (field.unplaced) {
    const message = `"${name}" was not found, and is left empty. If the pages have it, give an example of it.`;
    return { code: 'field-not-found', message, field: name };
  }
  const message = `"${name}" is a guess, with ${Math.round(100 * (field.confidence ?? 0))}% confidence. Confirm it, or give an example of it.`;
  return isGuess(field) ? { code: 'field-guessed', message, field: name } : undefined;
}

/** The schema's fields in its order, and then any others that the pages' examples have. Examples overrule what is found. */
export function ask(pages: Pages, schema: Schema, warn: (warning: AskWarning) => void): Layout {
  const parsed = [...pages.keys()];
  const marked = new Set([...pages.values()].flatMap(({ examples = {} }) => Object.keys(examples)));
  const sought = schema.fields.filter((field) => !isContent(field));
  const agreements = agreementsOf({ ...schema, fields: sought }, parsed);
  const [{ fields: taught, template }, warnings] = taughtAsFound(pages, sought, agreements);
  for (const warning of warnings)
    if (warning.field === undefined || marked.has(warning.field.split('.')[0])) warn(warning);
  const body = schema.fields.some(isContent) && bodyFieldOf(new Sample(parsed.map(({ whole }) => whole)));

  /** It needs no rules where it follows from another field. */
  const follows = (asked: SchemaField) => taught.some(({ name }) => name === sourceOf(asked, sought)?.name);
  const fieldFor = (asked: SchemaField): Field => {
    const { name } = asked;
    const own = taught.find((field) => field.name === name);
    if (marked.has(name)) return own ?? notFound(asked);
    const found = isContent(asked) ? body && fortify([{ ...body.field, name }], parsed)[0] : own;
    const confidence = agreements[sought.indexOf(asked)]?.confidence ?? (body ? body.confidence : 0);
    return found
      ? ({ ...found, placedBy: 'name', confidence: Math.round(100 * confidence) / 100 } as Field)
      : notFound(follows(asked) ? { ...asked, isIncidental: true } : asked);
  };
  const fields = schema.fields.map((asked) => {
    const [field, { kind, valueType }] = [fieldFor(asked), asked];
    const sought = asked.isIncidental && { sought: { name: asked.name, isIncidental: true } };
    return 'fields' in field ? field : { ...field, ...sought, ...(kind && { kind }), ...(valueType && { valueType }) };
  });
  const open = fields.filter((field, nth) => isPlaced(field) || !follows(schema.fields[nth]));
  for (const warning of open.flatMap((field) => warningAbout(field) ?? [])) warn(warning);
  const others = taught.filter((field) => !schema.fields.some(({ name }) => name === field.name));
  return { fields: [...fields, ...others], template };
}
