// What a page's embedded data says about it: of which kind it is, and what its text is.
import type { Tokens } from '@ternary/tokenizer';
import { isJsonObject, type Json } from '@ternary/tokenizer';
import { jsonLdOf } from '../../embedded/json-ld.js';
import { metaOf } from '../../embedded/meta.js';
import { typesOf } from '../../embedded/terms.js';
import type { Layout } from '../layout.js';
import type { Features } from './trees.js';

const KINDS = {
  article: /article|blogposting/i,
  product: /^product(group|\.item)?$/i,
  collection: /itemlist|collectionpage|product\.group/i,
  thread: /discussion|qapage/i,
};
const TEXT_KEY = /^(description|articleBody|text|name|headline)$/;
/** Each block is sought in so many characters of declared text, by so many of its first. */
const LENGTHS = { declared: 30_000, sought: 40, least: 16 };

function collect(value: Json | undefined, isText: boolean, texts: string[]): void {
  if (typeof value === 'string' && isText) texts.push(value);
  else if (Array.isArray(value)) for (const each of value) collect(each, isText, texts);
  else if (isJsonObject(value)) for (const key in value) collect(value[key], TEXT_KEY.test(key), texts);
}

function declaredTextOf(tokens: Tokens): string {
  const texts: string[] = [];
  collect(jsonLdOf(tokens), false, texts);
  return texts.join(' ').slice(0, LENGTHS.declared);
}

export function declaredFeatures({ tokens, blocks }: Layout): Features {
  const types = [...jsonLdOf(tokens).flatMap(typesOf), metaOf(tokens, 'og:type') ?? ''];
  const isIn = (declared: string) => (nth: number) =>
    blocks[nth].text.length >= LENGTHS.least && declared.includes(blocks[nth].text.slice(0, LENGTHS.sought));
  const summaries = ['description', 'og:description'].map((key) => metaOf(tokens, key));
  const features: Features = {
    inSummary: isIn(summaries.join(' ').slice(0, LENGTHS.declared)),
    inData: isIn(declaredTextOf(tokens)),
  };
  for (const [kind, pattern] of Object.entries(KINDS)) {
    const isKind = types.some((type) => pattern.test(type));
    features[`declared_${kind}`] = () => isKind;
  }
  return features;
}
