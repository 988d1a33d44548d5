// Imitations of a redesign, to see which rules survive one: elements inserted, deleted, wrapped and reordered,
// classes renamed and tags swapped. (Davulcu et al., section 3.)
import { TokenKind, tokenize } from '@ternary/tokenizer';
import { hashOf } from '../hash.js';
import { ParsedPage, type Region } from '../page/parsed-page.js';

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

const escaped = (text: string) => text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);

function imitate(page: ParsedPage, chances: Chances, seed: number, isKept: (at: number) => boolean): string {
  const { tokens } = page;
  // Like elements change alike, as they do when their template is edited.
  const happens = (change: keyof Chances, key: string) => hashOf(change + key, seed) < (chances[change] ?? 0);
  const renamed = (name: string) =>
    happens('rename', name)
      ? `new-${hashOf(name, seed) < KEEPS_A_WORD ? (/[a-z]+(?=[^a-z]*$)/i.exec(name)?.[0] ?? '') : 'part'}`
      : name;
  const out: string[] = [];
  const pending: (number | string)[] = [];
  for (let at = 0; at < tokens.length; at = tokens.ends[at] + 1) pending.unshift(at);

  for (let next = pending.pop(); next !== undefined; next = pending.pop()) {
    if (typeof next === 'string' || tokens.kinds[next] === TokenKind.Text) {
      out.push(typeof next === 'string' ? next : ` ${escaped(tokens.text(next))} `);
      continue;
    }
    const at = next;
    const name = tokens.name(at);
    const kind = name + tokens.classes(at).join();
    const loose =
      !RIGID.test(name) &&
      !RIGID.test(tokens.parents[at] < 0 ? '' : tokens.name(tokens.parents[at]).replace(/^(body|td)$/, ''));
    if (loose && happens('remove', kind) && !isKept(at)) continue;
    if (loose && name !== 'li' && happens('insert', kind)) out.push(`<${name} class="added">Added text</${name}>`);
    const wrapped = loose && happens('wrap', kind);
    const tag = (happens('swap', kind) && SWAPS[name]) || name;
    const attributes = tokens.attributes(at).map(({ name: key, value }) => {
      const changed =
        key === 'class' ? tokens.classes(at).map(renamed).join(' ') : key === 'id' ? renamed(value) : value;
      return ` ${key}="${escaped(changed)}"`;
    });
    out.push(
      `${wrapped ? '<span>' : ''}<${tag} ${ORIGIN}="${at}"${attributes.join('')}>`,
      tokens.attribute(at, 'type')?.includes('ld+json') ? tokens.rawText(at) : '',
    );
    pending.push(`${tokens.ends[at] > at || tokens.syntax === 'xml' ? `</${tag}>` : ''}${wrapped ? '</span>' : ''}`);
    const children = page.children(at);
    const blocks = new Set(children.map((child) => tokens.name(child) + tokens.classes(child).join()));
    // Only unlike blocks change places: the order of a list's items, and of a label and its value, is the data's.
    const reordered =
      children.length > 2 &&
      blocks.size === children.length &&
      children.every((child) => page.textCount(child) !== 1) &&
      happens('reorder', kind);
    for (const child of reordered ? children : children.reverse()) pending.push(child);
  }
  return out.join('');
}

/** Imitated redesigns of a page. Elements for which `isKept` holds are never deleted. */
export function perturbationsOf(page: ParsedPage, isKept: (at: number) => boolean): ParsedPage[] {
  const limits = { syntax: page.tokens.syntax, maxBytes: Number.MAX_SAFE_INTEGER, maxDepth: Number.MAX_SAFE_INTEGER };
  return IMITATIONS.map(
    (chances, seed) => new ParsedPage(tokenize(imitate(page, chances, seed, isKept), limits), page.base),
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
