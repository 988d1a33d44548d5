// What a site's stored pages tell about where their content is, for the index and for Markdown alike.
import { type ContentTemplate, contentTemplateOf } from '@ternary/page';
import type { Site } from '@ternary/store';
import type { Tokens } from '@ternary/tokenizer';
import type { PageLimits } from '@ternary/wrapper';
import { readTokens } from '../page-tokens.js';
import { boilerplateOf, SAMPLE_PAGES } from './boilerplate.js';
import { pageTextOf } from './page-text.js';

/** A table of fewer pages is better served by what all pages of its site share. */
const LEAST_TABLE_PAGES = 8;

export interface Template {
  readonly content: ContentTemplate;
  readonly boilerplate: ReadonlySet<string>;
}

/** Each is learnt from a sample when it is first asked for. */
export class Templates {
  readonly #site: Site;
  readonly #limits: PageLimits;
  readonly #known = new Map<number | null, Promise<Template>>();

  constructor(site: Site, { maxBytes, maxDepth }: PageLimits) {
    this.#site = site;
    this.#limits = { maxBytes, maxDepth };
  }

  /** Of a table; for null, of the whole site. */
  of(tableId: number | null): Promise<Template> {
    const template = this.#known.get(tableId) ?? this.#learn(tableId);
    this.#known.set(tableId, template);
    return template;
  }

  async #learn(tableId: number | null): Promise<Template> {
    const backlog = this.#site.backlog();
    const sample: Tokens[] = [];
    const ids = await backlog.sample(tableId, SAMPLE_PAGES);
    // One page has nothing in common with another.
    for (const id of ids.length > 1 ? ids : []) {
      const tokens = readTokens(await backlog.page(id), this.#limits);
      if (!(tokens instanceof Error)) sample.push(tokens);
    }
    const isFew = tableId !== null && sample.length < LEAST_TABLE_PAGES;
    return {
      content: isFew ? (await this.of(null)).content : contentTemplateOf(sample),
      boilerplate: boilerplateOf(sample.map(pageTextOf)),
    };
  }
}
