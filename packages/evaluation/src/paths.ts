// Labels and extracted data as flat columns. A path passes through lists, so `reviews.stars` is the stars of every review.
import type { Examples, ExampleValue } from '@ternary/wrapper';

export type Path = readonly string[];

function isObject(value: ExampleValue): value is Examples {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function textsAt(value: ExampleValue, path: Path, depth = 0): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => textsAt(item, path, depth));
  if (isObject(value)) {
    return depth < path.length && Object.hasOwn(value, path[depth]) ? textsAt(value[path[depth]], path, depth + 1) : [];
  }
  return value === null || value === undefined || depth < path.length ? [] : [String(value)];
}

/** Whether labels say anything about a path, be it only that the page lacks it. */
export function mentions(value: ExampleValue, path: Path): boolean {
  if (value === undefined) return false;
  if (Array.isArray(value)) return value.length === 0 || value.some((item) => mentions(item, path));
  if (!isObject(value) || path.length === 0) return true;
  return Object.hasOwn(value, path[0]) && mentions(value[path[0]], path.slice(1));
}

export interface Column {
  readonly path: Path;
  /** Whether it lies in a list of records that is a field of the page itself. */
  readonly inRecords: boolean;
  /** By the index of the page. A page with none has no entry. */
  readonly texts: ReadonlyMap<number, readonly string[]>;
}

interface Branch {
  children?: Map<string, Branch>;
  isList?: boolean;
  texts: Map<number, string[]>;
}

function gather(branch: Branch, value: ExampleValue, page: number): void {
  if (Array.isArray(value)) {
    branch.isList = true;
    for (const item of value) gather(branch, item, page);
  } else if (isObject(value)) {
    branch.children ??= new Map();
    for (const [name, inner] of Object.entries(value)) {
      const child = branch.children.get(name) ?? { texts: new Map() };
      branch.children.set(name, child);
      gather(child, inner, page);
    }
  } else if (value !== null && value !== undefined) {
    if (!branch.texts.get(page)?.push(String(value))) branch.texts.set(page, [String(value)]);
  }
}

/** Every column of the pages, in order of first appearance. One pass, however many columns there are. */
export function columnsIn(pages: readonly Examples[]): Column[] {
  const root: Branch = { texts: new Map() };
  for (const [page, data] of pages.entries()) gather(root, data, page);
  const columns: Column[] = [];
  const list = ({ children, texts }: Branch, path: Path, inRecords: boolean): void => {
    if (!children || texts.size > 0) columns.push({ path, inRecords, texts });
    for (const [name, child] of children ?? []) list(child, [...path, name], inRecords);
  };
  for (const [name, branch] of root.children ?? []) list(branch, [name], Boolean(branch.isList && branch.children));
  return columns;
}
