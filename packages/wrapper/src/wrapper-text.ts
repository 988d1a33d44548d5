// How a wrapper's JSON is put on lines, so that a diff of the file can be reviewed.
import type { Wrapper } from './format.js';
import { schemaSoughtBy } from './schema-layout.js';

/** Each member of these has a line. All else is one line: what is short, such as `samples`, and what only a machine reads, such as `cues`. */
const SPREAD = /^(|(fields\.#\.)*fields(\.#(\.rules)?)?|template(\.landmarks|\.kind)?)$/;
/** A design that is past has a line for each field, so a repair shows each rule's change once. */
const SPREAD_WHEN_PAST = /^(|fields)$/;

/** As `JSON.stringify` gives it, with a space after each comma and colon. A line break is never inside a string. */
const oneLine = (value: unknown) => JSON.stringify(value, null, 1).replace(/(\[)\n *|\n *(\])|\n */g, spaced);
const spaced = (_: string, open?: string, close?: string) => open ?? close ?? ' ';

/** `path` leads to the value, with `#` for an item of a list. The wrapper format bounds the recursion. */
function textOf(value: unknown, path: string, indent: string, isSpread: (path: string) => boolean): string {
  const members = Object.entries(isSpread(path) ? (value as object) : {}).filter(([, each]) => each !== undefined);
  if (members.length === 0) return oneLine(value);
  const [isList, inner] = [Array.isArray(value), `${indent}  `];
  const lines = members.map(([key, each]) => {
    const text = textOf(each, `${path && `${path}.`}${isList ? '#' : key}`, inner, isSpread);
    return isList ? inner + text : `${inner}"${key}": ${text}`;
  });
  return `${isList ? '[' : '{'}\n${lines.join(',\n')}\n${indent}${isList ? ']' : '}'}`;
}

export function wrapperText(wrapper: Wrapper): string {
  // In a schema's table, the further layouts are those of other templates, and as current as the first.
  const further = schemaSoughtBy(wrapper) ? SPREAD : SPREAD_WHEN_PAST;
  const isSpread = (path: string) =>
    path.startsWith('earlier') ? further.test(path.replace(/^earlier(\.#\.?)?/, '')) : SPREAD.test(path);
  return `${textOf(wrapper, '', '', isSpread)}\n`;
}
