import {
  type Alias,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseDocument,
  visit,
  type YAMLMap,
} from 'yaml';
import { faultAt, MAX_NESTING, type PageExamples, tooDeepAt } from './entry.js';
import { asWritten } from './order.js';
import { EXPECTED_FORM, entriesOf } from './tree.js';

const QUOTE_IT = 'Put a text that holds ": " or starts with a sign in quotes, and line up the fields of a page.';
const CAUSES: Readonly<Record<string, string | undefined>> = {
  MULTIPLE_DOCS: 'A second document starts here. Remove the --- line.',
  TAB_AS_INDENT: 'YAML is indented with spaces, and this line has a tab.',
};
/** What aliases may add to a file's own values. Each can double the one before it. */
const MAX_ALIASED_VALUES = 100_000;

/** The failsafe schema leaves `09.50`, `no` and `1e3` as they are typed. */
export function parseYaml(text: string, path: string): PageExamples[] {
  const lineCounter = new LineCounter();
  // The library's own check of keys and its look-up of aliases each take quadratic time, so both are done here.
  const document = parseDocument(text, {
    schema: 'failsafe',
    customTags: ['null'],
    uniqueKeys: false,
    lineCounter,
    prettyErrors: false,
  });
  const lineOf = (node: unknown) => lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line;
  for (const { code, message, pos } of document.errors.slice(0, 1)) {
    const advice = text.includes(':\u00a0') ? 'A colon has a no-break space after it. Type a plain one.' : QUOTE_IT;
    const hint = /: css: /.test(text) ? 'Write a selector with no space after css:, as in css:h1.' : advice;
    const cause = CAUSES[code] ?? `This is not valid YAML (${message}). ${hint}`;
    throw faultAt(path, lineCounter.linePos(pos[0]).line, cause);
  }
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node>();
  visit(document, {
    Alias(_, alias) {
      const target = anchors.get(alias.source);
      if (!target) throw faultAt(path, lineOf(alias), `*${alias.source} refers to nothing above it. ${QUOTE_IT}`);
      targets.set(alias, target);
    },
    Value(_, node, ancestors) {
      // A map's value has its pair between them.
      if (ancestors.length > 2 * MAX_NESTING) throw tooDeepAt(path, lineOf(node));
      if (node.anchor) anchors.set(node.anchor, node);
      // Else `sku: #1040` would say that the page has none, and `title: Mug #2` would lose its end.
      if (
        isScalar(node) &&
        node.type === 'PLAIN' &&
        /^[ \t]*#[^\s#]/.test(text.slice(node.range?.[1], node.range?.[2]))
      )
        throw faultAt(path, lineOf(node), 'A # starts a comment. Put the value in quotes, or a space after the #.');
    },
  });

  let valuesLeft = text.length + MAX_ALIASED_VALUES;
  function membersOf(map: YAMLMap, depth: number) {
    const seen = new Set<string>();
    return map.items.map((pair) => {
      const [key, line] = [plain(pair.key, depth), lineOf(pair.key ?? map)];
      if (typeof key === 'object' && key !== null) throw faultAt(path, line, `This name is not a text. ${QUOTE_IT}`);
      if (seen.has(String(key))) throw faultAt(path, line, 'This name is given twice. Keep one.');
      seen.add(String(key));
      return { key: String(key), line, value: plain(pair.value, depth) };
    });
  }
  function plain(given: unknown, depth: number): unknown {
    const node = isAlias(given) ? targets.get(given) : given;
    if (depth > MAX_NESTING) throw tooDeepAt(path, lineOf(given));
    if (--valuesLeft < 0) throw faultAt(path, lineOf(given), 'The aliases stand for too many values. Write them out.');
    if (isSeq(node)) return node.items.map((item) => plain(item, depth + 1));
    if (isMap(node)) return asWritten(membersOf(node, depth + 1).map(({ key, value }) => [key, value]));
    return isScalar(node) && node.value !== null ? (node.source ?? '') : null;
  }

  const root = document.contents;
  if (root === null) return [];
  if (isMap(root)) return entriesOf(membersOf(root, 1), path);
  if (!isSeq(root)) throw faultAt(path, lineOf(root), `This is not a map of pages. ${EXPECTED_FORM}`);
  return entriesOf(
    root.items.map((item) => ({ line: lineOf(item), value: plain(item, 1) })),
    path,
  );
}
