// A page as a Markdown file: its fields as YAML, and then its content.
import { safeJson } from '../safe-text.js';
import type { Row } from '../table.js';

/** YAML 1.1 reads these as something other than a name. */
const KEYWORD = /^(null|true|false|yes|no|on|off|y|n)$/i;
/** A shorter `body` may be a car's. A longer one is the content, which follows anyway. */
const LEAST_BODY_LENGTH = 200;
const OWN_KEYS = ['source', 'table', 'status', 'last_seen'];

/** JSON is YAML, and is one line whatever the text. Some readers end front matter at any three hyphens. */
const scalarOf = (value: unknown): string =>
  safeJson(value)
    .replace(/(?<=--)-/g, '\\u002d')
    .replace(/[\ufeff\ufffe\uffff]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16)}`);

/** `title` is given where the row has none. A field that is named like one of our own keys gets the prefix `page.`. */
export function markdownFile(row: Row, title: string | null, markdown: string): string {
  const { source, table = null, status, lastSeen, data } = row;
  const fields = Object.entries(data)
    .filter(
      ([name, value]) => !/^(body|paragraphs(_\d+)?)$/.test(name) || JSON.stringify(value).length < LEAST_BODY_LENGTH,
    )
    .map(
      ([name, value]) =>
        [OWN_KEYS.includes(name) ? `page.${name}` : name, value ?? (name === 'title' ? title : null)] as const,
    );
  const entries = new Map<string, unknown>([
    ['source', source],
    ['table', table],
    ['status', status],
  ]);
  if (lastSeen) entries.set('last_seen', lastSeen);
  if (title) entries.set('title', title);
  for (const [name, value] of fields) entries.set(name, value);
  const keyOf = (name: string) => (/^[a-z_][\w.]*$/i.test(name) && !KEYWORD.test(name) ? name : scalarOf(name));
  const lines = [...entries].map(([name, value]) => `${keyOf(name)}: ${scalarOf(value)}\n`);
  return `---\n${lines.join('')}---\n${markdown && `\n${markdown}\n`}`;
}
