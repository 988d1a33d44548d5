import type { SkipReason } from './errors.js';
import { fileExtension } from './page-types.js';
import { isWebUrl, siteOf } from './urls.js';

export interface Scope {
  /** As `siteOf` gives it. */
  readonly site: string;
  readonly maxUrlLength: number;
}

export interface Refusal {
  readonly reason: SkipReason;
  readonly message: string;
}

/** Why a link or a redirect is not to be followed, as far as its URL alone tells. */
export function refusalOf(url: URL, scope: Scope): Refusal | undefined {
  if (!isWebUrl(url)) return { reason: 'not-a-page', message: `It is a ${url.protocol} link, not a web page.` };
  if (siteOf(url) !== scope.site) return { reason: 'off-site', message: `It is outside ${scope.site}.` };
  if (url.href.length > scope.maxUrlLength) {
    const message = `The address is longer than ${scope.maxUrlLength} characters. Raise the limit (maxUrlLength) to follow it.`;
    return { reason: 'url-limit', message };
  }
  const extension = fileExtension(url);
  return extension ? { reason: 'not-a-page', message: `It is a .${extension} file, not a web page.` } : undefined;
}
