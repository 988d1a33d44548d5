// Fields that are asked for by name. The values that a template's pages agree on are taught as examples are.
import { type Agreement, agreementsOf, isContent, type Schema, type SchemaField } from '@ternary/schemas';
import { spread } from '../collections.js';
import { bodyFieldOf } from '../discover/body.js';
import { WrapperError } from '../errors.js';
import type { ExampleValue } from '../examples.js';
import { type Field, isGuess, type Layout } from '../format.js';
import { fortify } from '../fortify/fortify.js';
import { templateOf } from '../fortify/template.js';
import { Sample } from '../rules/sample.js';
import { type TeachWarning, teach } from '../teach/teach.js';
import type { Page, ParsedPage } from '../view/parsed-page.js';

/** So many pages vote. More cost time, and seldom change the outcome. */
const VOTERS = 8;
/** A field's rules are learnt from its values on this many pages, and from this many that lack it. */
const EXAMPLES = { given: 5, lacking: 2 };

export interface AskWarning extends Omit<TeachWarning, 'code'> {
  readonly code: TeachWarning['code'] | 'field-not-found' | 'field-guessed';
}

type Pages = ReadonlyMap<ParsedPage, Page>;

/** The pages, with the agreed values among their examples. */
function withFindings(
  pages: Pages,
  voters: readonly ParsedPage[],
  fields: readonly SchemaField[],
  agreements: readonly Agreement[],
): Pages {
  const all = new Map(pages);
  for (const [nth, asked] of fields.entries()) {
    const { name } = asked;
    const votes = voters.map((parsed, at) => ({ parsed, finding: agreements[nth].findings[at] }));
    const given = votes.filter(({ finding }) => finding);
    // One author on most pages and several on some are a list, unless the schema says otherwise.
    const many = asked.many ?? given.some(({ finding }) => (finding?.texts.length ?? 0) > 1);
    const lacking = given.length > 0 ? votes.filter(({ finding }) => finding === null) : [];
    for (const { parsed, finding } of [...spread(given, EXAMPLES.given), ...lacking.slice(0, EXAMPLES.lacking)]) {
      const page = all.get(parsed) as Page;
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

/** The schema's fields in its order, and then any others that the pages' examples have. A field with an example is not guessed. */
export function ask(pages: Pages, schema: Schema, warn: (warning: AskWarning) => void): Layout {
  const parsed = [...pages.keys()];
  const marked = new Set([...pages.values()].flatMap(({ examples = {} }) => Object.keys(examples)));
  const sought = schema.fields.filter((field) => !marked.has(field.name) && !isContent(field));
  const voters = spread(parsed, VOTERS);
  const agreements = agreementsOf({ ...schema, fields: sought }, voters);
  const { fields: taught, template } = taughtFrom(withFindings(pages, voters, sought, agreements), (warning) => {
    if (warning.field === undefined || marked.has(warning.field.split('.')[0])) warn(warning);
  });
  const body = schema.fields.some(isContent) && bodyFieldOf(new Sample(parsed.map(({ whole }) => whole)));

  const fieldFor = (asked: SchemaField): Field => {
    const { name } = asked;
    const own = taught.find((field) => field.name === name);
    if (marked.has(name)) return own ?? notFound(asked);
    const found = isContent(asked) ? body && fortify([{ ...body.field, name }], parsed)[0] : own;
    const confidence = agreements[sought.indexOf(asked)]?.confidence ?? (body ? body.confidence : 0);
    return found
      ? ({ ...found, placedBy: 'name', confidence: Math.round(100 * confidence) / 100 } as Field)
      : notFound(asked);
  };
  const fields = schema.fields.map((asked) => {
    const [field, { kind, valueType }] = [fieldFor(asked), asked];
    const sought = asked.isIncidental && { sought: { name: asked.name, isIncidental: true } };
    return 'fields' in field ? field : { ...field, ...sought, ...(kind && { kind }), ...(valueType && { valueType }) };
  });
  for (const warning of fields.flatMap((field) => warningAbout(field) ?? [])) warn(warning);
  const others = taught.filter((field) => !schema.fields.some(({ name }) => name === field.name));
  return { fields: [...fields, ...others], template };
}
