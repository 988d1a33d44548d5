// The parts that the form of a new scrape shares with that of a site's stored options.
import type { Health, Site } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useResource } from '../api/use-resource.js';
import { Choice } from '../ui/choice.js';
import { Banner } from '../ui/states.js';
import { count } from '../wording.js';
import { givesUpCrawl, type Options, type Want, wantsOther } from './options.js';

const WANTS: readonly (readonly [Want, string])[] = [
  ['everything', 'Everything'],
  ['product', 'Products'],
  ['article', 'Articles'],
  ['fields', 'These fields'],
];

interface FieldsProps {
  readonly options: Options;
  readonly onChange: (change: Partial<Options>) => void;
}

export function WantFields({ options, onChange }: FieldsProps): VNode {
  return (
    <div class="row wraps want">
      <Choice label="What you want" options={WANTS} value={options.want} onChange={(want) => onChange({ want })} />
      {options.want === 'fields' && (
        <input
          class="grow"
          aria-label="Fields, with commas between them"
          placeholder="title, price, delivery time"
          required
          value={options.fields}
          onInput={({ currentTarget }) => onChange({ fields: currentTarget.value })}
        />
      )}
    </div>
  );
}

export function CrawlFields({ options, onChange }: FieldsProps): VNode {
  const health = useResource<Health>('/health').value;
  const text = (name: 'maxPages' | 'depth' | 'delayMs' | 'include' | 'exclude') => ({
    value: options[name],
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => onChange({ [name]: currentTarget.value }),
  });
  const tick = (name: 'stayUnderPath' | 'render') => ({
    checked: options[name],
    onChange: () => onChange({ [name]: !options[name] }),
  });
  return (
    <div class="crawl-fields">
      <label class="labelled">
        Pages at most
        <input type="number" min={1} placeholder="1000" {...text('maxPages')} />
      </label>
      <label class="labelled">
        Links deep
        <input type="number" min={0} placeholder="Any" {...text('depth')} />
      </label>
      <label class="labelled">
        Delay in ms
        <input type="number" min={0} placeholder="Polite" {...text('delayMs')} />
      </label>
      <label class="labelled half">
        Only addresses like
        <input placeholder="/products/*" spellcheck={false} {...text('include')} />
      </label>
      <label class="labelled half">
        But none like
        <input placeholder="/cart/* /account/*" spellcheck={false} {...text('exclude')} />
      </label>
      <label class="check half">
        <input type="checkbox" {...tick('stayUnderPath')} /> Stay under the address’s path
      </label>
      {(health?.allowsRendering || options.render) && (
        <label class="check half">
          <input type="checkbox" {...tick('render')} /> Run the pages’ JavaScript
        </label>
      )}
    </div>
  );
}

/** What other options would cost a known site. */
export function Consequences({ site, options }: { site: Site; options: Options }): VNode {
  return (
    <>
      {givesUpCrawl(site, options) && (
        <Banner tone="doubt">
          <p class="grow">
            The crawl that was stopped after {count(site.pages, 'page')} chose them by the earlier options. A new one
            starts from the beginning.
          </p>
        </Banner>
      )}
      {wantsOther(site, options) && site.tables.length > 0 && (
        <Banner tone="doubt">
          <p class="grow">
            New tables take the place of {site.tables.map(({ name }) => name).join(', ')}. What you taught them and your
            changes to their columns do not carry over. The stored pages stay, so you can choose again.
          </p>
        </Banner>
      )}
    </>
  );
}
