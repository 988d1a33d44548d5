import { isMap, isNode, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import { faultAt, type PageExamples } from './entry.js';
import { EXPECTED_FORM, entriesOf } from './tree.js';

const QUOTE_IT = 'Put a text that holds ": " or starts with a sign in quotes, and line up the fields of a page.';
const CAUSES: Readonly<Record<string, string | undefined>> = {
  DUPLICATE_KEY: 'This name is given twice. Keep one.',
  MULTIPLE_DOCS: 'A second document starts here. Remove the --- line.',
  TAB_AS_INDENT: 'YAML is indented with spaces, and this line has a tab.',
};

/** The failsafe schema leaves `09.50`, `no` and `1e3` as they are typed. */
export function parseYaml(text: string, path: string): PageExamples[] {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { schema: 'failsafe', customTags: ['null'], lineCounter, prettyErrors: false });
  const lineOf = (node: unknown) => lineCounter.linePos((isNode(node) && node.range?.[0]) || 0).line;
  for (const { code, message, pos } of document.errors.slice(0, 1)) {
    const advice = text.includes(':\u00a0') ? 'A colon has a no-break space after it. Type a plain one.' : QUOTE_IT;
    const cause = CAUSES[code] ?? `This is not valid YAML (${message}). ${advice}`;
    throw faultAt(path, lineCounter.linePos(pos[0]).line, cause);
  }
  visit(document, {
    Scalar(_, node) {
      // Else `sku: #1040` would say that the page has none, and `title: Mug #2` would lose its end.
      if (node.type !== 'PLAIN' || !/^[ \t]*#[^\s#]/.test(text.slice(node.range?.[1], node.range?.[2]))) return;
      throw faultAt(path, lineOf(node), 'A # starts a comment. Put the value in quotes, or a space after the #.');
    },
  });
  const plain = (node: unknown): unknown => {
    try {
      return isNode(node) ? node.toJS(document) : null;
    } catch (error) {
      throw faultAt(path, lineOf(node), `This is not valid YAML (${(error as Error).message}). ${QUOTE_IT}`);
    }
  };
  const root = document.contents;
  if (root === null) return [];
  if (isSeq(root))
    return entriesOf(
      root.items.map((item) => ({ line: lineOf(item), value: plain(item) })),
      path,
    );
  if (!isMap(root)) throw faultAt(path, lineOf(root), `This is not a map of pages. ${EXPECTED_FORM}`);
  return entriesOf(
    root.items.map(({ key, value }) => ({ key: String(plain(key)), line: lineOf(key), value: plain(value) })),
    path,
  );
}
