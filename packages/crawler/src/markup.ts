// What a page's tags say to a crawler. Both readers of markup feed this, so they differ only in how they find tags.
import { type Deed, deedOf } from './actions.js';
import { saysNext } from './pagination.js';

export interface Reference {
  /** As written. */
  readonly href: string;
  readonly isNofollow: boolean;
  readonly isNext: boolean;
  readonly deed?: Deed;
  readonly isFrame?: true;
}

export interface Markup {
  /** In document order. */
  readonly references: Reference[];
  /** Those that are only a fragment such as `#/products/1`, and so lead elsewhere only where scripts run. */
  routes?: Reference[];
  base?: string;
  canonical?: string;
  /** The content of a refresh outside noscript. */
  refresh?: string;
  /** The name, in lower case, of each meta element that says `nofollow` or `none`. */
  readonly nofollowFor: string[];
}

export interface Tag {
  readonly name: string;
  attribute(name: string): string | undefined;
  /** The short text that an anchor starts with, after any icon. */
  label(): string;
}

/** These run or embed something; they are not addresses. */
const NO_ADDRESS = /^\s*(?:#|(?:javascript|data|blob|about):)/i;
const ROUTE = /^\s*#[!/]/;
const NEXT_CLASS = /(?:^|[\s_-])next(?:$|[\s_-])/i;
/** With one of these, a script asks first or sends the link by another method. */
const COMMANDS = ['data-method', 'data-turbo-method', 'data-confirm', 'data-turbo-confirm'];

function hasWord(list: string | undefined, word: string): boolean {
  const words = list?.toLowerCase().split(/[\s,]+/);
  return words?.includes(word) ?? false;
}

export function isAddress(href: string | undefined): href is string {
  return href !== undefined && !NO_ADDRESS.test(href);
}

/** `isInert` holds inside noscript, template and svg, where a tag has links but says nothing about the page. */
export function readTag(markup: Markup, tag: Tag, isInert: boolean): void {
  const href = tag.attribute(tag.name.endsWith('frame') ? 'src' : 'href');
  const rel = tag.attribute('rel');
  const add = (isNext: boolean, more?: Pick<Reference, 'deed' | 'isFrame'>) => {
    if (href === undefined) return;
    const reference = () => ({ href, isNofollow: hasWord(rel, 'nofollow'), isNext, ...more });
    if (isAddress(href)) markup.references.push(reference());
    else if (ROUTE.test(href)) {
      markup.routes ??= [];
      markup.routes.push(reference());
    }
  };
  switch (tag.name) {
    case 'a': {
      const label = tag.attribute('aria-label') ?? tag.label();
      const isNext = hasWord(rel, 'next') || NEXT_CLASS.test(tag.attribute('class') ?? '') || saysNext(label);
      const isCommand =
        COMMANDS.some((name) => !/^(?:get)?$/i.test(tag.attribute(name) ?? '')) ||
        /confirm\w{0,20}\(/i.test(tag.attribute('onclick') ?? '');
      add(isNext, { deed: isCommand ? 'command' : (deedOf(label) ?? deedOf(tag.attribute('title') ?? '')) });
      return;
    }
    case 'area':
    case 'frame':
      add(false);
      return;
    case 'iframe':
      if (!isInert) add(false, { isFrame: true });
      return;
    case 'link':
      if (hasWord(rel, 'next')) add(true);
      else if (!isInert && hasWord(rel, 'canonical')) markup.canonical ??= href;
      return;
    case 'base':
      if (!isInert) markup.base ??= href;
      return;
    case 'meta': {
      const content = tag.attribute('content');
      if (isInert || content === undefined) return;
      if (tag.attribute('http-equiv')?.toLowerCase() === 'refresh') markup.refresh ??= content;
      else if (forbidsFollowing(content)) markup.nofollowFor.push(tag.attribute('name')?.toLowerCase() ?? '');
    }
  }
}

export function forbidsFollowing(directives: string): boolean {
  return /(?:^|,|[^:\s]\s)\s*(?:nofollow|none)\s*(?:$|[,\s])/i.test(directives);
}
