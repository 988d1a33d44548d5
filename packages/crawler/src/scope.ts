import { refusalOfAction } from './actions.js';
import type { Refusal } from './errors.js';
import { limit } from './limits.js';
import type { CrawlOptions } from './options.js';
import { fileExtension } from './page-types.js';
import { growthIn } from './traps.js';
import { isWebUrl, siteOf } from './urls.js';
import { globMatcher } from './wildcards.js';

/** Which URLs belong to a crawl. */
export class Scope {
  readonly hasLogin: boolean;
  /** By site: the folders to stay under. */
  readonly #folders = new Map<string, Set<string>>();
  readonly #staysUnderPath: boolean;
  readonly #maxUrlLength: number;
  readonly #isIncluded: ((url: URL) => boolean) | undefined;
  readonly #isExcluded: ((url: URL) => boolean) | undefined;

  constructor(settings: CrawlOptions) {
    this.hasLogin = settings.fetcher.hasLogin ?? false;
    this.#staysUnderPath = settings.stayUnderPath ?? false;
    this.#maxUrlLength = limit(settings, 'maxUrlLength');
    this.#isIncluded = settings.include?.length ? globMatcher(settings.include) : undefined;
    this.#isExcluded = settings.exclude?.length ? globMatcher(settings.exclude) : undefined;
  }

  /** Adds a seed, or the place that one has moved to. Returns whether that widens the scope. */
  add(root: URL): boolean {
    const folders = this.#folders.get(siteOf(root)) ?? new Set();
    const folder = this.#staysUnderPath ? folderNamedBy(root.pathname) : '/';
    if (folders.has(folder)) return false;
    this.#folders.set(siteOf(root), folders.add(folder));
    return true;
  }

  /** Why a link or a redirect is not to be followed, as far as its URL alone tells. */
  refusalOf(url: URL): Refusal | undefined {
    if (!isWebUrl(url)) return { reason: 'not-a-page', message: `It is a ${url.protocol} link, not a web page.` };
    const folders = this.#folders.get(siteOf(url));
    if (!folders) {
      const sites = this.#folders.size === 1 ? [...this.#folders.keys()][0] : 'the sites of the seeds';
      return { reason: 'off-site', message: `It is outside ${sites}.` };
    }
    if (url.href.length > this.#maxUrlLength) {
      const message = `The address is longer than ${this.#maxUrlLength} characters. Raise the limit to follow it.`;
      return { reason: 'url-limit', message, option: 'maxUrlLength' };
    }
    if (!isUnder(url.pathname, folders)) {
      const paths = folders.size === 1 ? [...folders][0] : 'the paths of the seeds';
      return { reason: 'outside-path', message: `It is not under ${paths}.` };
    }
    if (this.#isExcluded?.(url)) return { reason: 'excluded', message: 'It matches a pattern to exclude.' };
    if (this.#isIncluded?.(url) === false) return { reason: 'excluded', message: 'It matches no pattern to include.' };
    const action = refusalOfAction(url, this.hasLogin);
    if (action) return action;
    const extension = fileExtension(url);
    return extension ? { reason: 'not-a-page', message: `It is a .${extension} file, not a web page.` } : growthIn(url);
  }
}

/** `/docs/` for `/docs`, `/docs/` and `/docs/index.html`; but `/v1.2` is a folder. */
function folderNamedBy(path: string): string {
  if (path.endsWith('/')) return path;
  return /\.[a-z]\w*$/i.test(path) ? path.slice(0, path.lastIndexOf('/') + 1) : `${path}/`;
}

function isUnder(path: string, folders: ReadonlySet<string>): boolean {
  for (let slash = 0; slash >= 0; slash = path.indexOf('/', slash + 1)) {
    if (folders.has(path.slice(0, slash + 1))) return true;
  }
  return folders.has(`${path}/`);
}
