import { ExpressionError } from '@ternary/expressions';
import { decode } from '@ternary/tokenizer';
import { COLUMN_TYPES, DATE_ORDERS } from '@ternary/values';
// Imported this way, the rest of zod, with all its translations, stays out of a bundle.
import * as z from 'zod';
import { toDotPath } from 'zod/v4/core';
import { isContent, isName } from './arguments.js';
import { WrapperError } from './errors.js';
import { type Field, FORMAT, TRAITS, VERSION, type Wrapper } from './format.js';
import { compile } from './run/locate.js';
import { wrapperText } from './wrapper-text.js';

/** Lists are learnt at most two deep; this only keeps a damaged file from exhausting the stack. */
const MAX_NESTING = 16;

const expression = z.string().superRefine((source, context) => {
  try {
    compile(source);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    context.addIssue({ code: 'custom', message: error.message });
  }
});
const share = z.number().min(0).max(1);
const words = z.string().min(1);
const reach = { extent: z.enum(['line', 'siblings']).optional(), until: expression.optional() };
const rule = {
  ...reach,
  attribute: words.optional(),
  after: z.array(words).optional(),
  before: words.optional(),
  pick: z.enum(['number', 'amount', 'price', 'unnumbered']).optional(),
  struck: z.enum(['only', 'kept']).optional(),
  source: z.enum(['json-ld', 'state']).optional(),
  weight: share,
  covers: share.optional(),
  resilience: share.optional(),
};
const valueRules = z.array(z.strictObject({ find: expression, ...rule, rival: z.literal(true).optional() }));
const scope = z.strictObject({ find: expression, ...reach });
const listRules = z.array(
  z.strictObject({
    scope: scope.optional(),
    each: expression,
    except: expression.optional(),
    split: words.optional(),
    headings: z.literal(true).optional(),
    ...rule,
  }),
);
const range = z.tuple([z.number(), z.number()]);
const cues = z.strictObject({
  profile: z.strictObject({ length: range, digits: range, patterns: z.array(z.string()) }),
  traits: z.partialRecord(z.enum(TRAITS), z.number()),
  names: z.record(z.string(), share),
  labels: z.record(z.string(), share),
  neighbours: z.array(z.string()),
  echoes: z.array(z.string()),
  words: z.array(z.string()),
  constant: z.string().optional(),
});
const committee = <Rules extends z.ZodType>(rules: Rules) => ({
  placedBy: z.enum(['known-values', 'person', 'likeness', 'name']).optional(),
  confidence: share.optional(),
  unplaced: z.literal([true, 'gone', 'retired', 'deferred']).optional(),
  rules,
  reserve: rules.optional(),
  cues: cues.optional(),
});
const meaning = {
  kind: words.optional(),
  valueType: z.enum(COLUMN_TYPES).optional(),
  isTypeChosen: z.literal(true).optional(),
  isTypeStated: z.literal(true).optional(),
  decimalMark: z.enum(['.', ',']).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  sought: z
    .strictObject({
      name: words,
      hints: z.array(z.string()).optional(),
      isRequired: z.boolean().optional(),
      isIncidental: z.boolean().optional(),
    })
    .optional(),
};
const samples = z.array(z.string());
const head = <T extends string>(type: T) => ({
  name: words,
  type: z.literal(type),
  fill: share,
  optional: z.literal(true).optional(),
  taughtOn: z.array(words).optional(),
});

function fieldsAt(depth: number): z.ZodType<Field[]> {
  const nested = depth < MAX_NESTING ? z.lazy(() => fieldsAt(depth + 1)) : z.never('Lists are nested too deeply');
  const field = z.discriminatedUnion('type', [
    z.strictObject({
      ...head('value'),
      ...meaning,
      label: words.optional(),
      blocks: z.literal(true).optional(),
      without: z.array(z.string()).optional(),
      samples,
      ...committee(valueRules),
    }),
    z.strictObject({ ...head('values'), ...meaning, label: words.optional(), samples, ...committee(listRules) }),
    z.strictObject({
      ...head('records'),
      rows: depth ? z.never('Only a list of the page can be the rows').optional() : z.boolean().optional(),
      ...committee(listRules),
      fields: nested,
    }),
    z.strictObject({ ...head('group'), fields: nested }),
  ]);
  const distinct = (fields: Field[]) => new Set(fields.map(({ name }) => name)).size === fields.length;
  const ruled = field.refine(
    (each) => each.type === 'group' || each.rules.length > 0 || each.unplaced !== undefined || 'sought' in each,
    {
      error: 'A field that is placed has no rules',
      path: ['rules'],
    },
  );
  const oneList = (fields: Field[]) => fields.filter((each) => each.type === 'records' && each.rows).length < 2;
  return z
    .array(ruled)
    .min(1)
    .refine(distinct, 'Two fields have the same name')
    .refine(oneList, 'Two lists say that they are the rows');
}

const landmarks = z.array(expression);
const layout = {
  fields: fieldsAt(0),
  template: z.strictObject({
    pages: z.int().min(1),
    landmarks,
    chrome: landmarks.optional(),
    subject: expression.optional(),
    kind: z
      .strictObject({
        signs: landmarks,
        frame: landmarks.optional(),
        single: landmarks.optional(),
        neverLists: z.boolean().optional(),
        addresses: z.array(z.string()),
        others: landmarks,
        except: z.array(z.string()).optional(),
      })
      .optional(),
    size: z.int().min(0).optional(),
    backdrop: z.strictObject({ texts: z.string(), names: z.array(z.string()) }).optional(),
    schema: words.optional(),
  }),
};

// Parsing also puts the keys in this order, which makes the file the same however the wrapper was built.
const schema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal([1, VERSION]),
  ...layout,
  earlier: z.array(z.strictObject(layout)).optional(),
});

function damaged(why: string): WrapperError {
  return new WrapperError('damaged-wrapper', `${why.replace(/\.$/, '')}. Restore it from a copy, or learn it again.`);
}

function checked(json: unknown): Wrapper {
  const { format, version } = (json ?? {}) as Partial<Record<string, unknown>>;
  if (format !== FORMAT) {
    throw new WrapperError('damaged-wrapper', 'This is JSON, but no wrapper. Give a file that learning wrote.');
  }
  if (typeof version === 'number' && version > VERSION) {
    const message = `The wrapper has format version ${version}, and this Ternary reads up to ${VERSION}. Upgrade Ternary.`;
    throw new WrapperError('newer-wrapper', message);
  }
  // A process checks few wrappers, and compiling a checker would take longer than they do.
  const { data, error } = schema.safeParse(json, { jitless: true });
  if (data) return data;
  const [{ path, message }] = error.issues;
  throw damaged(`The wrapper is damaged at ${toDotPath(path) || 'its top level'}: ${message}`);
}

const sound = new WeakSet<Wrapper>();

/** Refuses an object that is no wrapper of this format, such as one that went past `parseWrapper`. */
export function assertWrapper(wrapper: Wrapper): void {
  if (sound.has(wrapper)) return;
  if (typeof wrapper === 'string')
    throw new WrapperError('invalid-argument', 'This is text. Pass it through `parseWrapper` first.');
  checked(wrapper);
  sound.add(wrapper);
}

/** The text of a wrapper file. Equal wrappers give equal text. */
export function serializeWrapper(wrapper: Wrapper): string {
  return wrapperText(checked(wrapper));
}

/** Reads and checks a wrapper file. */
export function parseWrapper(file: string | Uint8Array): Wrapper {
  if (!isContent(file) || (typeof file === 'string' && isName(file)))
    throw new WrapperError('invalid-argument', 'Give the content of the wrapper file, as a string or a Uint8Array.');
  const text = (typeof file === 'string' ? file : decode(file).text).replace(/^\uFEFF/, '');
  if (!text.trim()) throw damaged('The wrapper file is empty');
  if (text.trimStart().startsWith('<')) {
    throw new WrapperError('damaged-wrapper', 'This is a page, not a wrapper. Give a file that learning wrote.');
  }
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw damaged(`The wrapper is not valid JSON (${(error as Error).message.replace(/\s+/g, ' ')})`);
  }
  const wrapper = checked(json);
  sound.add(wrapper);
  return wrapper;
}
