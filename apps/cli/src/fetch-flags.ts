import { type Command, InvalidArgumentError, Option } from 'commander';
import { path, wholeNumber } from './flags.js';

/** How pages are fetched, as commander names the flags. */
export interface FetchFlags {
  header?: string[];
  userAgent?: string;
  cookies?: string;
  proxy?: string;
  render?: boolean;
  /** The most times to scroll or press, or true for the default. */
  scroll?: number | true;
  /** In milliseconds. */
  settle?: number;
  allowOrigin?: string[];
  browser?: string;
  sandbox?: boolean;
}

function origins(text: string, earlier: string[] = []): string[] {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return [...earlier, text];
  throw new InvalidArgumentError('Give a whole address, such as https://api.shop.example.');
}

export function declareFetchFlags(command: Command): void {
  const rendering = { render: true };
  const options = [
    // Checked later, because commander's complaint would repeat the value, which may be a secret.
    new Option(
      '-H, --header <line>',
      '"Name: value", or @FILE of such lines, for the sites you name; repeatable',
    ).argParser((line, earlier: string[] = []) => [...earlier, line]),
    new Option('--user-agent <text>', 'what to call itself to servers (default: Ternary)'),
    new Option('--cookies <file>', "log in with a cookies.txt, a JSON export or Playwright's state").argParser(path),
    new Option('--proxy <url>', 'fetch through this proxy (default: HTTP_PROXY, HTTPS_PROXY)'),
    new Option('--render', "run each page's JavaScript in Chromium, and load all of its list"),
    new Option('--scroll [times]', 'render, and scroll or press for more of a list at most so often (default: 100)')
      .argParser(wholeNumber(0))
      .implies(rendering),
    new Option('--settle <ms>', 'render, and wait until the page is quiet for this long (default: 500)')
      .argParser(wholeNumber(0))
      .implies(rendering),
    new Option('--allow-origin <url>', 'render, and let pages call this origin as one you named; repeatable')
      .argParser(origins)
      .implies(rendering),
    new Option('--browser <path>', 'render with this Chromium, Chrome or Edge').argParser(path).implies(rendering),
    new Option('--no-sandbox', "render without Chromium's sandbox, where it cannot start"),
  ];
  for (const option of options) command.addOption(option.helpGroup('Fetching:'));
}
