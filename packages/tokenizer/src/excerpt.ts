import { Flag } from './columns.js';
import { Page } from './page.js';
import { SymbolTable } from './symbols.js';
import { TokenKind, type Tokens } from './tokens.js';

/**
 * The same page without some runs of siblings, each from its first token up to the one after its last. They are in
 * order, and apart. `tokens` must come from `tokenize`, at the granularity `text`; the result has no positions.
 */
export function excerptOf(tokens: Tokens, cuts: readonly (readonly [from: number, to: number])[]): Tokens {
  const origins: number[] = [];
  const places = new Int32Array(tokens.length);
  for (let at = 0, next = 0; at < tokens.length; at++) {
    if (at === cuts[next]?.[0]) at = cuts[next++][1] - 1;
    else places[at] = origins.push(at) - 1;
  }
  const { kinds, flags, parents, ends, syntax, isJson, encoding } = tokens as Page;
  const columns = {
    kinds: Uint8Array.from(origins, (at) => kinds[at]),
    flags: Uint8Array.from(origins, (at) => flags[at] | (kinds[at] === TokenKind.Text ? Flag.Unread : 0)),
    parents: Int32Array.from(origins, (at) => places[parents[at]] ?? -1),
    ends: Int32Array.from(origins, (at) => places[ends[at]]),
    strings: origins.map((at) => tokens.name(at)),
    details: {
      text: (i: number) => tokens.text(origins[i]),
      attribute: (i: number, name: string) => tokens.attribute(origins[i], name),
      attributes: (i: number) => tokens.attributes(origins[i]),
      rawText: (i: number, maxLength: number) => tokens.rawText(origins[i], maxLength),
    },
    verbatim: new Map(origins.flatMap((at, i) => (tokens.verbatim(at) ? [[i, tokens.verbatim(at)]] : []))),
    spans: null,
  };
  const symbolTable = new SymbolTable();
  return new Page(columns, { syntax, isJson, encoding, granularity: 'text', symbolTable, lineStarts: [] });
}
