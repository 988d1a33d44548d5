// A page as it would be if a redesign had dropped one of its fields. Few of the labelled redesigns did.
import { TokenKind } from '@ternary/tokenizer';
import { valueKey } from '@ternary/values';
import { type ParsedPage, parsePage } from '../src/view/parsed-page.js';
import { holdersOf } from '../src/view/spot.js';
import { hitsOf } from '../src/view/text-search.js';

const escaped = (text: string) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Without the elements that hold nothing but these texts, the texts that have them in them, and the metadata that says them. */
export function withoutValue(page: ParsedPage, texts: readonly string[]): ParsedPage {
  const { tokens } = page;
  const isDropped = new Uint8Array(tokens.length);
  for (const hit of texts.flatMap((text) => hitsOf(page.whole, text))) {
    for (const at of holdersOf(page.whole, hit)) isDropped.fill(1, at, tokens.ends[at] + 1);
    for (let at = hit.first; at <= hit.last; at++) if (page.isText(at)) isDropped[at] = 1;
  }
  const keys = texts.map(valueKey);
  let content = '';
  for (let at = 0; at < tokens.length; at++) {
    if (isDropped[at] || keys.includes(valueKey(tokens.attribute(at, 'content') ?? ''))) continue;
    const attributes = tokens.attributes(at).map(({ name, value }) => ` ${name}="${escaped(value)}"`);
    if (page.isText(at)) content += ` ${escaped(tokens.text(at))} `;
    else if (tokens.kinds[at] === TokenKind.Close) content += `</${tokens.name(at)}>`;
    else content += `<${tokens.name(at)}${attributes.join('')}>`;
  }
  return parsePage({ content }, {});
}
