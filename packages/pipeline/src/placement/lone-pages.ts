// The pages that share their template with no other. Each is read alone, for its title and body, into one table.
import { fieldOfKind, type Schema } from '@ternary/schemas';
import type { Site, StoredPage, StoredTable } from '@ternary/store';
import type { Draft } from '@ternary/store/internal';
import {
  type ExtractOptions,
  extract,
  type Result,
  schemaSoughtBy,
  type Wrapper,
  wrapperOfSchema,
} from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';
import { outlineOf } from '../outline.js';

/** Every page is of a schema that is called `page`. */
const SCHEMA: Schema = {
  name: 'page',
  fields: [fieldOfKind('title', 'title'), fieldOfKind('body', 'text')].map((field) => ({
    ...field,
    isIncidental: true,
  })),
};

export const LONE_WRAPPER: Wrapper = wrapperOfSchema(SCHEMA);

/** A user's own schema may be called `page` too, but it asks for something. */
export function isLoneTable({ wrapper }: Pick<StoredTable, 'wrapper'>): boolean {
  const schema = schemaSoughtBy(wrapper);
  return schema?.name === SCHEMA.name && schema.fields.every(({ isIncidental }) => isIncidental);
}

/** Undefined for a page that has nothing to say: a log-in, or one that a script fills in. */
export function readLonePage(wrapper: Wrapper, page: StoredPage, options: ExtractOptions): Result | undefined {
  const outline = outlineOf(page, options);
  if (outline instanceof Error || outline.isShell || outline.login !== undefined) return undefined;
  const result = extract(wrapper, page, options);
  return result.status !== 'unmatched' && Object.values(result.data).some(hasValue) ? result : undefined;
}

/** Under the name that it had before the site was learnt again. */
export async function addLoneTable(draft: Draft, site: Site): Promise<StoredTable> {
  const tables = [...(await site.tables()), ...(await draft.tables())];
  const isTaken = (name: string) => tables.some((table) => table.name === name);
  let name = 'pages';
  while (isTaken(name)) name = `other-${name}`;
  return draft.saveWrapper({ name: tables.find(isLoneTable)?.name ?? name, wrapper: LONE_WRAPPER, origin: 'learnt' });
}
