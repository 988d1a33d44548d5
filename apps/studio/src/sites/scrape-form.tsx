import type { Health, ScrapeRequest } from '@ternary/server/types';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso/router';
import { useResource } from '../api/use-resource.js';
import { submitting } from '../ui/forms.js';
import { Icon } from '../ui/icon.js';
import { Failure } from '../ui/states.js';
import { isWebAddress } from '../wording.js';
import { useScrape } from './use-scrape.js';

/** Also mends a scheme that lacks its colon or a slash. */
function withScheme(typed: string): string {
  const mended = typed.replace(/^(https?)(:\/*|\/+)/i, '$1://');
  return mended.includes('://') ? mended : `https://${mended}`;
}

function checkAddress(input: HTMLInputElement): void {
  const address = withScheme(input.value.trim());
  const isWhole = URL.canParse(address) && isWebAddress(new URL(address).href);
  input.setCustomValidity(isWhole ? '' : 'Give a web address, such as https://shop.example/.');
}

function requestOf(form: FormData): ScrapeRequest {
  const text = (name: string) => String(form.get(name) ?? '').trim();
  const number = (name: string) => (text(name) ? Number(text(name)) : undefined);
  const patterns = (name: string) => (text(name) ? text(name).split(/\s+/) : undefined);
  return {
    url: withScheme(text('url')),
    maxPages: number('maxPages'),
    delayMs: number('delayMs'),
    depth: number('depth'),
    include: patterns('include'),
    exclude: patterns('exclude'),
    stayUnderPath: form.has('stayUnderPath') || undefined,
    render: form.has('render') || undefined,
  };
}

export function ScrapeForm(): VNode {
  const { query } = useLocation();
  const form = useRef<HTMLFormElement>(null);
  const health = useResource<Health>('/health').value;
  const { scrape, isBusy, error } = useScrape();
  const start = () => scrape(requestOf(new FormData(form.current ?? undefined)));
  return (
    <form ref={form} class="stack" onSubmit={submitting(start)}>
      <div class="big-input">
        <Icon name="globe" />
        <input
          name="url"
          aria-label="Address of the site"
          placeholder="https://shop.example/products"
          inputMode="url"
          autocapitalize="off"
          spellcheck={false}
          defaultValue={query.url}
          required
          onInput={(event) => checkAddress(event.currentTarget)}
        />
        <button type="submit" class="button primary" disabled={isBusy}>
          Get tables
        </button>
      </div>
      <Failure error={error} />
      <details
        class="crawl-options"
        onInvalidCapture={({ currentTarget }) => currentTarget.toggleAttribute('open', true)}
      >
        <summary>Crawl options</summary>
        <div class="card">
          <label class="labelled">
            Pages at most
            <input name="maxPages" type="number" min={1} placeholder="1000" />
          </label>
          <label class="labelled">
            Links deep
            <input name="depth" type="number" min={0} placeholder="Any" />
          </label>
          <label class="labelled">
            Delay in ms
            <input name="delayMs" type="number" min={0} placeholder="Polite" />
          </label>
          <label class="labelled half">
            Only addresses like
            <input name="include" placeholder="/products/*" spellcheck={false} />
          </label>
          <label class="labelled half">
            But none like
            <input name="exclude" placeholder="/cart/* /account/*" spellcheck={false} />
          </label>
          <label class="check half">
            <input name="stayUnderPath" type="checkbox" /> Stay under the address’s path
          </label>
          {health?.allowsRendering && (
            <label class="check half">
              <input name="render" type="checkbox" /> Run the pages’ JavaScript
            </label>
          )}
        </div>
      </details>
    </form>
  );
}
