// A record from one page.
import { type ContentTemplate, type PageSource, renderingsOf } from '@ternary/page';
import { hasUnreadScripts } from '@ternary/page/internal';
import { type Tokens, tokenize } from '@ternary/tokenizer';
import { soughtOf } from './candidates/all.js';
import type { Sought } from './candidates/candidate.js';
import { fieldModel } from './model/chances.js';
import { type Choice, choose } from './model/choose.js';
import { optionsOf } from './model/evidence.js';
import { fitOf } from './model/fit.js';
import type { Option } from './model/option.js';
import { lexiconOf } from './reading/mentions.js';
import { Reading } from './reading/reading.js';
import { isSiteName } from './reading/site.js';
import { ANY_PAGE, type Schema, schemaNamed } from './schemas.js';
import { derived, type Found, inOneSpelling, sourceOf } from './uniform.js';

export interface PageRecord {
  /** By field. Null for what the page does not have. */
  readonly data: Record<string, string | string[] | null>;
  /** By field, from 0 to 1. */
  readonly confidence: Record<string, number>;
  /** How likely the page is of the schema's kind, from 0 to 1. */
  readonly fit: number;
  /** Set if the page has more texts or embedded data than are looked at. A field that is null may be among the rest. */
  readonly hasUnread?: true;
}

export interface RecordOptions extends PageSource {
  /** The Content-Type header, which may name the encoding. */
  readonly contentType?: string;
  /** What `contentTemplateOf` has learnt of the page's template. */
  readonly template?: ContentTemplate;
}

const NOTHING: Found = { value: null, confidence: 0 };
const hundredths = (share: number) => Math.round(100 * share) / 100;

function valueFor({ lang }: Reading, { field, shape }: Sought, { texts }: Option): string | string[] {
  return field.many ? [...texts] : inOneSpelling(field, texts.join(shape === 'name' ? ', ' : '\n'), lang);
}

/** A page of no particular kind may have no headline but the site's name. Then it goes by the title of its document. */
function titleOf(reading: Reading, headline: Found): Found {
  const { titles, texts } = reading;
  const text = typeof headline.value === 'string' ? headline.value : '';
  const parts = titles[0].split(/ [-–—|·] /);
  // A page opens with its site's logo.
  const logo = texts.length > 0 && reading.tagsAround(texts.span(0, 0), 1).includes('a') ? texts.text(0) : undefined;
  const own = parts.filter((part) => part !== logo && !isSiteName(reading, part));
  if (text && own.includes(text)) return { value: text, confidence: 1 };
  const isOwn = text && headline.confidence >= 0.5 && !parts.includes(text);
  return !titles[0] || isOwn ? headline : { value: own.join(' - ') || titles[0], confidence: 1 };
}

export function choicesOn(
  schema: Schema,
  tokens: Tokens,
  page: PageSource,
  template?: ContentTemplate,
): { reading: Reading; fields: Sought[]; choices: Choice[] } {
  const reading = new Reading(tokens, page, lexiconOf(schema.fields), template);
  const fields = schema.fields.map(soughtOf);
  const ballots = fields.map((sought) => [{ options: optionsOf(reading, sought) }]);
  return { reading, fields, choices: choose(fieldModel(), fields, ballots) };
}

/** For a page that is tokenized already. */
export function recordOf(
  schema: Schema,
  tokens: Tokens,
  page: PageSource = {},
  template?: ContentTemplate,
): PageRecord {
  const { reading, fields, choices } = choicesOn(schema, tokens, page, template);
  let renderings: { text: string; markdown: string } | undefined;
  const foundOf = (sought: Sought, { picks: [pick], confidence }: Choice): Found => {
    if (sought.shape === 'url') {
      const address = page.url ?? reading.canonical;
      return address ? { value: address, confidence: 1 } : NOTHING;
    }
    if (sought.shape !== 'content') return pick ? { value: valueFor(reading, sought, pick), confidence } : NOTHING;
    renderings ??= renderingsOf(tokens, reading.content.ranges, page);
    const value = renderings[sought.field.kind === 'markdown' ? 'markdown' : 'text'];
    return value ? { value, confidence: reading.content.confidence } : NOTHING;
  };
  const chosen = fields.map((sought, nth) => {
    const { kind, isIncidental } = sought.field;
    const found = foundOf(sought, choices[nth]);
    return schema.name === ANY_PAGE && kind === 'title' && isIncidental ? titleOf(reading, found) : found;
  });
  const found = schema.fields.map((field, nth) => {
    const source = sourceOf(field, schema.fields);
    return source ? derived(field, chosen[nth], chosen[schema.fields.indexOf(source)], tokens) : chosen[nth];
  });
  const hasUnread =
    reading.texts.isCutShort || hasUnreadScripts(tokens, 'json-ld') || hasUnreadScripts(tokens, 'state');
  const byField = <T>(of: (each: Found) => T) =>
    Object.fromEntries(schema.fields.map(({ name }, nth) => [name, of(found[nth])]));
  return {
    data: byField(({ value }) => value),
    confidence: byField(({ confidence }) => hundredths(confidence)),
    fit: hundredths(fitOf(schema, reading, choices)),
    ...(hasUnread && { hasUnread }),
  };
}

/** Throws a `SchemaError` for an unknown schema, and a `TokenizerError` for what is no page. */
export function readRecord(
  schema: Schema | string,
  content: string | Uint8Array,
  options: RecordOptions = {},
): PageRecord {
  const { url, contentType, template } = options;
  const own = typeof schema === 'string' ? schemaNamed(schema) : schema;
  return recordOf(own, tokenize(content, { contentType }), { url }, template);
}
