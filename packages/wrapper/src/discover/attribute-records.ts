// XML such as `<rate currency="USD" value="1.1"/>` has no text to compare, but it names its own fields.
import { groupBy, maxBy } from '../collections.js';
import type { Examples } from '../examples.js';
import type { ParsedPage } from '../view/parsed-page.js';

/** Enough records to meet the attributes that only some have. */
const RECORDS_GIVEN = 20;

/** The examples that a person would give for the longest run of like elements that have attributes and no text. */
export function attributeRecordsOf(page: ParsedPage): Examples | undefined {
  const { tokens } = page;
  const bare = page.isXmlDocument
    ? page.elements.filter((at) => tokens.attributes(at).length > 0 && !page.textCount(at))
    : [];
  const runs = groupBy([...bare], (at) => `${tokens.parents[at]} ${tokens.name(at)}`);
  const run = maxBy([...runs.values()], ({ length }) => length);
  if (!run || run.length < 2) return undefined;
  const local = (name: string) => name.slice(name.indexOf(':') + 1);
  const records = run.slice(0, RECORDS_GIVEN).map((at) => {
    const attributes = tokens.attributes(at).filter(({ name, value }) => value.trim() && !name.startsWith('xmlns'));
    return Object.fromEntries(attributes.map(({ name, value }) => [local(name), value]));
  });
  return { [local(tokens.name(run[0]))]: records };
}
