// Imitations of a redesign, to see which rules survive one: elements inserted, deleted, wrapped and reordered,
// classes renamed and tags swapped. (Davulcu et al., section 3.)

import { byString, byToken } from '@ternary/page/internal';
import { TokenKind, tokenize } from '@ternary/tokenizer';
import { hashOf } from '../hash.js';
import { ParsedPage, type Region } from '../view/parsed-page.js';

/** The attribute by which an element of a perturbed page says where it stood. */
const ORIGIN = 'ternary-origin';

/** The chance of each change to an element. Each imitation stresses some changes, and the last has all. */
const IMITATIONS = [
  { insert: 0.15, remove: 0.1 },
  { wrap: 0.3, reorder: 0.3 },
  { rename: 0.9 },
  { swap: 0.6, wrap: 0.1 },
  { insert: 0.1, remove: 0.1, wrap: 0.2, reorder: 0.2, rename: 0.7, swap: 0.4 },
];
/** A renamed class keeps its last word this often, as `price` does in `product-price` and `pdp__price`. */
const KEEPS_A_WORD = 0.6;
const SWAPS: Readonly<Record<string, string>> = {
  div: 'section',
  section: 'div',
  span: 'small',
  ul: 'ol',
  ol: 'ul',
  b: 'strong',
  strong: 'b',
  h2: 'h3',
  h3: 'h4',
  h4: 'h3',
  dl: 'div',
  dt: 'span',
  dd: 'span',
  article: 'div',
};
/** The parser would move anything put among these, and these must stay whole. */
const RIGID =
  /^(html|head|body|title|meta|script|style|table|thead|tbody|tfoot|tr|td|th|caption|colgroup|select|option|svg|p)$/;

type Chances = Partial<Record<'insert' | 'remove' | 'wrap' | 'reorder' | 'rename' | 'swap', number>>;

const escaped = (text: string) =>
  /[&<"]/.test(text) ? text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`) : text;

/** What is the same about an element in every imitation. */
interface Original {
  readonly name: string;
  /** Its tag and classes. */
  readonly kind: string;
  /** Whether it may be deleted or wrapped, and have something put before it. */
  readonly loose: boolean;
  /** As written; the classes and the id, which may be renamed, by their names alone. */
  readonly attributes: readonly string[];
  readonly script: string;
  readonly children: readonly number[];
}

const kindOf = ({ tokens }: ParsedPage, at: number) => tokens.name(at) + tokens.classes(at).join();

const originalAt = byToken((page: ParsedPage, at): Original => {
  const { tokens } = page;
  const name = tokens.name(at);
  const parent = tokens.parents[at] < 0 ? '' : tokens.name(tokens.parents[at]);
  return {
    name,
    kind: kindOf(page, at),
    loose: !RIGID.test(name) && (parent === 'body' || parent === 'td' || !RIGID.test(parent)),
    attributes: tokens
      .attributes(at)
      .map(({ name: key, value }) => (key === 'class' || key === 'id' ? key : ` ${key}="${escaped(value)}"`)),
    script: tokens.attribute(at, 'type')?.includes('ld+json') ? tokens.rawText(at) : '',
    children: page.children(at),
  };
});

const writtenText = byToken(({ tokens }, at) => ` ${escaped(tokens.text(at))} `);

/** Only unlike blocks change places: the order of a list's items, and of a label and its value, is the data's. */
function canReorder(page: ParsedPage, children: readonly number[]): boolean {
  return (
    children.length > 2 &&
    children.every((child) => page.textCount(child) !== 1) &&
    new Set(children.map((child) => kindOf(page, child))).size === children.length
  );
}

function imitate(page: ParsedPage, chances: Chances, seed: number, isKept: (at: number) => boolean): string {
  const { tokens } = page;
  // Like elements change alike, as they do when their template is edited.
  const happens = (change: keyof Chances, key: string) =>
    change in chances && hashOf(change + key, seed) < (chances[change] ?? 0);
  const fateOf = byString((kind) => ({
    remove: happens('remove', kind),
    insert: happens('insert', kind),
    wrap: happens('wrap', kind),
    swap: happens('swap', kind),
    reorder: happens('reorder', kind),
  }));
  const renamed = byString((name) =>
    escaped(
      happens('rename', name)
        ? `new-${hashOf(name, seed) < KEEPS_A_WORD ? (/[a-z]+(?=[^a-z]*$)/i.exec(name)?.[0] ?? '') : 'part'}`
        : name,
    ),
  );
  let out = '';
  const pending: (number | string)[] = [];
  for (let at = 0; at < tokens.length; at = tokens.ends[at] + 1) pending.unshift(at);

  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === 'string' || tokens.kinds[next] === TokenKind.Text) {
      out += typeof next === 'string' ? next : writtenText(page, next);
      continue;
    }
    const at = next;
    const { name, kind, loose, attributes, script, children } = originalAt(page, at);
    const fate = fateOf(kind);
    if (loose && fate.remove && !isKept(at)) continue;
    if (loose && name !== 'li' && fate.insert) out += `<${name} class="added">Added text</${name}>`;
    const wrapped = loose && fate.wrap;
    const tag = (fate.swap && SWAPS[name]) || name;
    out += `${wrapped ? '<span>' : ''}<${tag} ${ORIGIN}="${at}"`;
    for (const attribute of attributes) {
      if (attribute === 'class') out += ` class="${tokens.classes(at).map(renamed).join(' ')}"`;
      else out += attribute === 'id' ? ` id="${renamed(tokens.attribute(at, 'id') ?? '')}"` : attribute;
    }
    out += `>${script}`;
    pending.push(`${tokens.ends[at] > at || tokens.syntax === 'xml' ? `</${tag}>` : ''}${wrapped ? '</span>' : ''}`);
    for (const child of fate.reorder && canReorder(page, children) ? children : children.toReversed())
      pending.push(child);
  }
  return out;
}

/** Imitated redesigns of a page. Elements for which `isKept` holds are never deleted. */
export function perturbationsOf(page: ParsedPage, isKept: (at: number) => boolean): ParsedPage[] {
  const limits = { syntax: page.tokens.syntax, maxBytes: Number.MAX_SAFE_INTEGER, maxDepth: Number.MAX_SAFE_INTEGER };
  return IMITATIONS.map(
    (chances, seed) => new ParsedPage(tokenize(imitate(page, chances, seed, isKept), limits), { url: page.base }),
  );
}

/** Where a region of the original stands in a perturbed page. */
export function twinOf(region: Region, perturbed: ParsedPage): Region | undefined {
  const { page, from, to } = region;
  if (region === page.whole) return perturbed.whole;
  let last = from;
  for (let at = from; at < to; at = page.tokens.ends[at] + 1) if (!page.isText(at)) last = at;
  const [start, end] = [from, last].map((at) => perturbed.index.positions({ attributes: [[ORIGIN, `${at}`]] })[0]);
  return start <= end ? { page: perturbed, from: start, to: perturbed.tokens.ends[end] + 1 } : undefined;
}
