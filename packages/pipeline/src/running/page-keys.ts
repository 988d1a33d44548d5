// An item that goes through the database names its stored pages, whose bodies are there already.
import type { StoredPage } from '@ternary/store';
import type { BodyKey, TaskBoard } from '@ternary/store/internal';

function isPlain(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

const isPage = (value: unknown): value is StoredPage =>
  isPlain(value) && typeof value.id === 'number' && typeof value.digest === 'string' && 'content' in value;

/** Changes an input that is a stored page, or its properties that are. One that lies deeper travels whole. */
function mapPages(input: unknown, change: (page: StoredPage) => unknown): unknown {
  if (isPage(input)) return change(input);
  if (!isPlain(input)) return input;
  return Object.fromEntries(
    Object.entries(input).map(([name, value]) => [name, isPage(value) ? change(value) : value]),
  );
}

export function withoutBodies(inputs: readonly unknown[]): unknown[] {
  return inputs.map((input) => mapPages(input, (page) => ({ ...page, content: null })));
}

/** Undefined if a page has changed or gone since. */
export async function withBodies(inputs: readonly unknown[], board: TaskBoard): Promise<unknown[] | undefined> {
  const keys: BodyKey[] = [];
  for (const input of inputs) mapPages(input, (page) => keys.push(page));
  const bodies = await board.bodies(keys);
  if (!keys.every(({ digest }) => bodies.has(digest))) return undefined;
  return inputs.map((input) => mapPages(input, (page) => ({ ...page, content: bodies.get(page.digest) })));
}
