import { readdirSync, readFileSync } from 'node:fs';
import { extract, learn } from '../src/index.js';

const shop = new URL('../../../examples/shop/', import.meta.url);

export const shopPage = (path) => ({ source: path, content: readFileSync(new URL(path, shop)) });
export const products = readdirSync(new URL('products', shop)).map((name) => shopPage(`products/${name}`));

/** A body inside a small site's header and footer. */
export const site = (body, title = 'Shop') => `<!doctype html><title>${title}</title>
  <header class="top"><nav><a href="/">Home</a> <a href="/help">Help</a></nav></header>
  <main id="content">${body}</main><footer class="bottom"><p>Made with care</p></footer>`;

/** Learns from the bodies, and gives what the wrapper finds in another. */
export function learnFrom(bodies, options = {}) {
  const wrapper = learn(
    bodies.map((body) => site(body)),
    options,
  );
  return Object.assign((body) => extract(wrapper, site(body)).data, { wrapper });
}

/** Learns from one page's examples, and gives what the wrapper finds in another page. */
export function teachFrom(content, examples, { url, others = [], ...options } = {}) {
  const warnings = [];
  const wrapper = learn([{ content, examples, url }, ...others], {
    ...options,
    onWarning: (warning) => warnings.push(warning),
  });
  return Object.assign((page = content) => extract(wrapper, { content: page, url }).data, { wrapper, warnings });
}
