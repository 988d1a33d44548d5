import jsonc, { type Node, type ParseError } from 'jsonc-parser';
import { faultAt, MAX_NESTING, type PageExamples, tooDeepAt } from './entry.js';
import { asWritten } from './order.js';
import { EXPECTED_FORM, entriesOf } from './tree.js';

const CAUSES: Readonly<Record<string, string | undefined>> = {
  CommaExpected: 'A comma is missing before this.',
  ColonExpected: 'A colon is missing.',
  CloseBraceExpected: 'A closing } is missing.',
  CloseBracketExpected: 'A closing ] is missing.',
  ValueExpected: 'A value is missing.',
  EndOfFileExpected: 'There is more after the closing brace. Put all pages in one object.',
  UnexpectedEndOfString: 'A text has no closing quote on its line.',
  InvalidEscapeCharacter: 'A backslash in a text must be written twice.',
  InvalidUnicode: 'A backslash in a text must be written twice.',
  InvalidCharacter: 'A tab in a text must be written as \\t.',
};
const OTHER_CAUSE = 'Names and texts go in straight double quotes (").';

export function jsonFault(error: ParseError['error']): string {
  return `This is not valid JSON. ${CAUSES[jsonc.printParseErrorCode(error)] ?? OTHER_CAUSE}`;
}

function lineFinder(text: string): (offset: number) => number {
  let line = 1;
  let at = 0;
  // Offsets nearly always rise, so each search goes on from the last.
  return (offset) => {
    if (offset < at) [line, at] = [1, 0];
    for (; at < offset; at++) if (text[at] === '\n') line++;
    return line;
  };
}

/** `JSON.parse` would turn `9.00` into `9`, drop a repeated key in silence, and not say on which line a fault is. */
export function parseJson(text: string, path: string): PageExamples[] {
  const lineAt = lineFinder(text);
  const fault = (offset: number, message: string) => faultAt(path, lineAt(offset), message);

  let depth = 0;
  const enter = (offset: number) => {
    if (++depth > MAX_NESTING) throw tooDeepAt(path, lineAt(offset));
  };
  const leave = () => depth--;
  jsonc.visit(text, { onObjectBegin: enter, onArrayBegin: enter, onObjectEnd: leave, onArrayEnd: leave });

  const errors: ParseError[] = [];
  const root = jsonc.parseTree(text, errors, { allowTrailingComma: true });
  for (const { error, offset } of errors.slice(0, 1)) {
    throw fault(offset, jsonFault(error));
  }
  if (root?.type === 'array') {
    return entriesOf(
      (root.children ?? []).map((item) => ({ line: lineAt(item.offset), value: plain(item) })),
      path,
    );
  }
  if (root?.type !== 'object') throw fault(root?.offset ?? 0, `This is not an object of pages. ${EXPECTED_FORM}`);

  function membersOf(object: Node) {
    const seen = new Set<string>();
    return (object.children ?? []).map(({ children: [name, value] = [] }) => {
      if (seen.has(name.value)) throw fault(name.offset, `"${name.value}" is given twice. Keep one.`);
      seen.add(name.value);
      return { key: name.value as string, line: lineAt(name.offset), value: plain(value) };
    });
  }
  function plain(node: Node): unknown {
    if (node.type === 'object') return asWritten(membersOf(node).map(({ key, value }) => [key, value]));
    if (node.type === 'array') return (node.children ?? []).map(plain);
    return node.type === 'number' ? text.slice(node.offset, node.offset + node.length) : node.value;
  }
  return entriesOf(membersOf(root), path);
}
