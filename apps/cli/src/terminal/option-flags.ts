/** The flag for each option that an error, a warning, a miss or a site's spec can name. */
const FLAGS: Readonly<Record<string, string | undefined>> = {
  maxBytes: '--max-page-size',
  maxDepth: '--max-nesting',
  maxLinkDepth: '--depth',
  nofollow: '--ignore-nofollow',
  canonical: '--ignore-canonical',
  terms: '--term',
  headers: '--header',
  cookieFile: '--cookies',
  scrolls: '--scroll',
  maxScrolls: '--scroll',
  allowOrigins: '--allow-origin',
  executablePath: '--browser',
  useSandbox: '--no-sandbox',
  given: '--wrapper',
  url: '--base-url',
  secret: '--secret-file',
  olderThan: '--prune',
};

/** These are given by their place, and have no flag. */
const ARGUMENTS: ReadonlySet<string> = new Set(['name', 'sites']);

/** Any other is spelt as its option is, without the unit. */
export function flagFor(option: string): string {
  return FLAGS[option] ?? `--${option.replace(/Ms$/, '').replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

export function worded({ message, option }: { readonly message: string; readonly option?: string }): string {
  return option === undefined || ARGUMENTS.has(option) ? message : `${message} See ${flagFor(option)}.`;
}
