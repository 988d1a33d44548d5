// The flags that stand for the options which the packages' messages name.
import { flagNamer, PAGE_LIMIT_FLAGS } from '@ternary/server/flag-names';
import type { Result } from '@ternary/wrapper';

const FLAG_FOR_OPTION: Record<string, string> = {
  ...PAGE_LIMIT_FLAGS,
  maxQueryLength: '--max-query-length',
  timeoutMs: '--timeout',
  maxRedirects: '--max-redirects',
  maxUrls: '--max-urls',
  maxUrlLength: '--max-url-length',
  maxCrawlDelayMs: '--max-crawl-delay',
  maxLinkDepth: '--depth',
  maxRetryAfterMs: '--max-retry-after',
  maxOutageMs: '--max-outage',
  maxIdleSteps: '--max-idle-steps',
  maxQueryVariants: '--max-query-variants',
  userAgent: '--user-agent',
  executablePath: '--browser',
  useSandbox: '--no-sandbox',
  restart: '--restart',
  form: '--form',
  locale: '--locale',
  addTo: '--add-to',
  url: '--base-url',
};

export const withFlagNames: (message: string) => string = flagNamer(FLAG_FOR_OPTION);

/** The flag for the first limit that a message names. */
export function flagNamedIn(message: string): string | undefined {
  return /(?<=[ (])--(max-[a-z-]+|timeout|depth)\b/.exec(withFlagNames(message))?.[0];
}

export function withFlagsInWarnings<Each extends Pick<Result, 'warnings'>>(result: Each): Each {
  return { ...result, warnings: result.warnings.map((each) => ({ ...each, message: withFlagNames(each.message) })) };
}
