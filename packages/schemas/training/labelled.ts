// Labelled pages as the trainer reads them, and pages that label themselves.
import { isUtf8 } from 'node:buffer';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { jsonLdOf, textOfJson, typesOf } from '@ternary/page';
import { decode, isJsonObject, type JsonObject, listOf, tokenize } from '@ternary/tokenizer';
import { siteOf } from '../../page/training/examples.js';
import { namedValuesOf } from './named-values.js';

/** More pages of one template teach nothing new. */
const MAX_PAGES = 5;
/** Of one folder. The values that pages name themselves are easy, and must not outweigh the labelled ones. */
const MAX_NAMING_SITES = 150;

export interface LabelledPage {
  readonly file: string;
  readonly url?: string;
  readonly content: string;
  /** By field, the right values: an empty list if the page has none. A field that is not there is not known. */
  readonly values: Readonly<Record<string, readonly string[]>>;
}

/** Pages of one template, or one page. */
export interface Group {
  /** The folder that it came from, under which its figures are given. */
  readonly set: string;
  readonly site: string;
  /** What its pages are, such as `product` or `listing`, if that is known. */
  readonly type?: string;
  readonly pages: readonly LabelledPage[];
  /** Its values were read from the page itself, and teach only where they are among the candidates. */
  readonly labelsItself?: boolean;
  /** It is learnt from, and counts in no confidence. */
  readonly isMadeUp?: boolean;
}

type Entries = Record<string, { url?: string; type?: string; values?: LabelledPage['values'] }>;

const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));

function pagesIn(folder: string, entries: Entries): LabelledPage[] {
  return Object.keys(entries)
    .sort()
    .slice(0, MAX_PAGES)
    .map((name) => {
      const bytes = readFileSync(join(folder, name));
      // A page that was saved as UTF-8 may still declare the encoding that it was served in.
      const content = isUtf8(bytes) ? bytes.toString() : decode(bytes).text;
      return { file: join(folder, name), url: entries[name].url, content, values: entries[name].values ?? {} };
    });
}

/** By field, the keys that lead to it from a thing of each type. */
const SELF_LABELS: readonly (readonly [RegExp, Record<string, string>])[] = [
  [
    /^Product/,
    {
      name: 'name',
      price: 'offers.price',
      sku: 'sku',
      brand: 'brand',
      gtin: 'gtin13',
      availability: 'offers.availability',
      rating: 'aggregateRating.ratingValue',
      review_count: 'aggregateRating.reviewCount',
      description: 'description',
      image: 'image',
    },
  ],
  [
    /^Recipe$/,
    {
      name: 'name',
      author: 'author',
      ingredients: 'recipeIngredient',
      servings: 'recipeYield',
      rating: 'aggregateRating.ratingValue',
      cuisine: 'recipeCuisine',
      image: 'image',
    },
  ],
  [/Article|Posting/, { category: 'articleSection', image: 'image' }],
  [/Business|Restaurant|Store/, { phone: 'telephone', email: 'email' }],
];

const OF_OFFERS = /^(?:price|sku|brand|rating|review_count)$/;

function selfLabelled(page: LabelledPage): LabelledPage | undefined {
  const things = page.content.includes('ld+json') ? jsonLdOf(tokenize(page.content)) : [];
  const values: Record<string, string[]> = {};
  for (const [type, keys] of SELF_LABELS) {
    const own = things.filter((thing) => typesOf(thing).some((name) => type.test(name)));
    // A page of several products is about none of them.
    for (const [field, path] of own.length === 1 ? Object.entries(keys) : []) {
      const found = path
        .split('.')
        .reduce(
          (all, key) => all.filter(isJsonObject).flatMap((each: JsonObject) => listOf(each[key])),
          listOf(own[0]),
        );
      const texts = found.flatMap(
        (each) => textOfJson(isJsonObject(each) && field === 'image' ? each.url : each) ?? [],
      );
      if (texts.length > 0) values[field] = texts;
    }
  }
  const bare = page.content.replace(/<script[^>]*ld\+json[\s\S]*?<\/script>/gi, '');
  // Half of them lose their meta tags too, since a field must be found with no embedded data at all.
  const content = bare.length % 2 ? bare : bare.replace(/<meta\s[^>]*>/gi, '');
  return Object.keys(values).length > 0 ? { ...page, content, values } : undefined;
}

function* lonePagesIn(folder: string): Generator<Group> {
  const entries: Entries = readJson(join(folder, 'truth.json')).pages;
  for (const [name, entry] of Object.entries(entries)) {
    const [page] = pagesIn(join(folder, 'pages'), { [name]: entry });
    const group = { set: basename(folder), site: siteOf(page.url ?? name), type: entry.type };
    // Only in an article did the labellers look for a byline.
    const values = Object.entries(page.values).filter(() => !entry.type || entry.type === 'article');
    yield { ...group, pages: [{ ...page, values: Object.fromEntries(values) }] };
    const own = selfLabelled(page);
    if (own) yield { ...group, set: `${group.set}, self-labelled`, pages: [own], labelsItself: true };
    const offer = Object.entries(own?.values ?? {}).filter(([name]) => OF_OFFERS.test(name));
    // Nearly all other labelled shops have lost their JSON-LD, so nothing else shows how far it can be trusted.
    if (own?.values.price) {
      const pages = [{ ...page, values: Object.fromEntries(offer) }];
      yield { ...group, set: `${group.set}, declared`, pages, labelsItself: true };
    }
  }
}

/** A folder has lone pages, or a folder for each site. README.md has both layouts. */
function* givenIn(folder: string): Generator<Group> {
  if (existsSync(join(folder, 'truth.json'))) return yield* lonePagesIn(folder);
  for (const name of readdirSync(folder).sort()) {
    const truth = readJson(join(folder, name, 'truth.json'));
    for (const part of ['pages', 'before', 'after'].filter((each) => truth[each])) {
      const pages = pagesIn(join(folder, name, part), truth[part]).map((page) => ({
        ...page,
        values: Object.fromEntries((truth.fields as string[]).map((field) => [field, page.values[field] ?? []])),
      }));
      const site = siteOf(pages[0].url ?? name);
      yield { set: basename(folder), site, type: truth.genre ?? /^[a-z]+(?=-)/.exec(name)?.[0], pages };
    }
  }
}

/** The labelled groups, and the values that one page of each site names itself. */
export function* groupsIn(folder: string): Generator<Group> {
  const sites = new Set<string>();
  for (const group of givenIn(folder)) {
    yield group;
    if (sites.has(group.site) || sites.size >= MAX_NAMING_SITES) continue;
    sites.add(group.site);
    yield { ...group, set: `${group.set}, named`, pages: [namedValuesOf(group.pages[0])], labelsItself: true };
  }
}
