// A wrapper file holds no pages. It names those on which each field was taught, so that a later lesson can answer to them.

import { decode } from '@ternary/tokenizer';
import { openingOf } from '../examples.js';
import { extract } from '../extract.js';
import type { Field, Wrapper } from '../format.js';
import { hashOf } from '../hash.js';
import { layoutFor } from '../run/familiarity.js';
import { dataOf } from '../run/fields.js';
import type { Page, PageLimits, ParsedPage } from '../view/parsed-page.js';
import { agreesWith } from './compare.js';

/** The latest pages of a field that are named. */
const MAX_NAMED = 24;

/** The end of a page's path or address, which holds wherever it is read from; for a page with neither, a digest. */
function nameOf({ source, url, content }: Page): string {
  const address = [source, url].find((each) => /[./\\]/.test(each ?? ''));
  const name = address?.replaceAll('\\', '/').match(/([^/]+\/(index\.\w+)?|[^/]+)$/)?.[0];
  return (
    name ??
    `#${hashOf(typeof content === 'string' ? content : decode(content).text)
      .toString(36)
      .slice(2, 9)}`
  );
}

const gives = ({ examples = {} }: Page, name: string) => Object.hasOwn(examples, name) && examples[name] !== undefined;

/** The pages, with what the wrapper finds as the example on each that taught it a field which is now taught again. */
export function withEarlierExamples(wrapper: Wrapper, pages: readonly Page[], limits: PageLimits): Page[] {
  const again = wrapper.fields.filter(({ name, taughtOn }) => taughtOn && pages.some((page) => gives(page, name)));
  return pages.map((page) => {
    const own = again.filter(({ name, taughtOn }) => !gives(page, name) && taughtOn?.includes(nameOf(page)));
    if (own.length === 0) return page;
    const { data, warnings } = extract(wrapper, page, { maxBytes: limits.maxBytes, maxDepth: limits.maxDepth });
    const sure = own.filter(({ name }) =>
      warnings.every(({ field }) => field !== null && field.split('.')[0] !== name),
    );
    if (sure.length === 0) return page;
    return {
      ...page,
      examples: { ...page.examples, ...Object.fromEntries(sure.map(({ name }) => [name, openingOf(data[name])])) },
    };
  });
}

/** The rules of a field, and of those in it that another has too. */
function rulesOf(field: Field, other: Field): unknown[] {
  const inner = 'fields' in field && 'fields' in other ? other.fields : [];
  const namesakes = inner.flatMap((each) =>
    ('fields' in field ? field.fields : []).filter(({ name }) => name === each.name).map((own) => rulesOf(own, each)),
  );
  return ['rules' in field ? field.rules : null, namesakes];
}

/**
 * The wrapper with each field naming the pages whose examples it follows. `onUnchecked` is told of those that taught
 * it `before`, and could not be asked now that its rules have changed.
 */
export function withPagesNamed(
  wrapper: Wrapper,
  pages: ReadonlyMap<ParsedPage, Page>,
  before: Wrapper | undefined,
  onUnchecked: (message: string) => void,
): Wrapper {
  const fields = wrapper.fields.map((field) => {
    const { name } = field;
    const labelled = [...pages].filter(([, page]) => gives(page, name));
    const old = before?.fields.find((each) => each.name === name);
    const unasked = old?.taughtOn?.filter((each) => !labelled.some(([, page]) => nameOf(page) === each)) ?? [];
    const isSameDesign = wrapper.earlier?.length === before?.earlier?.length;
    if (
      old &&
      unasked.length > 0 &&
      isSameDesign &&
      JSON.stringify(rulesOf(field, old)) !== JSON.stringify(rulesOf(old, old))
    ) {
      const names = unasked.map((each) => (each.startsWith('#') ? 'a page with no name' : each));
      onUnchecked(
        `The rules of "${name}" have changed, and may no longer follow its earlier examples on ${[...new Set(names)].join(', ')}. Give those pages too; they need no examples.`,
      );
    }
    const followed = labelled.filter(([parsed, { examples }]) => {
      const own = layoutFor(wrapper, parsed).layout.fields.filter((each) => each.name === name);
      return own.length > 0 && agreesWith(parsed.whole, examples?.[name], dataOf(own, parsed.whole)[name]);
    });
    const taughtOn = [...new Set([...unasked, ...followed.map(([, page]) => nameOf(page))])].slice(-MAX_NAMED).sort();
    return taughtOn.length > 0 ? { ...field, taughtOn } : field;
  });
  return { ...wrapper, fields };
}
