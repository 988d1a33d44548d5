// CSS selectors among examples. What reads them is loaded only when there are some.
import type { ExampleValue, Page } from '@ternary/wrapper';
import type { SelectorOptions } from '@ternary/wrapper/selectors';

/** In place of a page's name: these examples are selectors, for any page that they fit. */
export const ANY_PAGE = '*';

export function hasSelectors(example: ExampleValue): boolean {
  if (typeof example === 'string') return example.startsWith('css:');
  return typeof example === 'object' && Object.values(example ?? {}).some(hasSelectors);
}

/** The same pages, with values and their places for the selectors. */
export async function resolveSelectors<Each extends Page>(
  pages: readonly Each[],
  options: SelectorOptions,
): Promise<readonly (Each & Pick<Page, 'examples' | 'pointers'>)[]> {
  if (!options.selectors && !pages.some(({ examples }) => hasSelectors(examples))) return pages;
  const { withSelectors } = await import('@ternary/wrapper/selectors');
  return withSelectors<Page>(pages, options) as Each[];
}
