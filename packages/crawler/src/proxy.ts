import { BlockList, isIP } from 'node:net';
import { isLoopback } from './address-policy.js';
import { CrawlerError } from './errors.js';

export interface ProxyOptions {
  /** An `http://`, `https://` or `socks5://` proxy for every request, perhaps with `user:password@`. */
  readonly proxy?: string;
  /** Without `proxy`: where to read `HTTP_PROXY`, `HTTPS_PROXY`, `ALL_PROXY` and `NO_PROXY`. Default: `process.env`. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

/** Gives the proxy for a URL, or undefined to connect directly. */
export type ProxyChooser = (url: URL) => URL | undefined;

/** proxy-from-env reads only `process.env`, and takes neither a block nor a bare domain's subdomains from NO_PROXY. */
export function proxyChooser({ proxy, env = process.env }: ProxyOptions): ProxyChooser {
  if (proxy !== undefined) {
    const chosen = parseProxy(proxy, 'The proxy', 'proxy');
    return () => chosen;
  }
  const read = (name: string) => env[name.toLowerCase()] || env[name];
  const exemptions = (read('NO_PROXY') ?? '')
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(exemption);
  const variables: Record<string, string | undefined> = {
    'http:': ['HTTP_PROXY', 'ALL_PROXY'].find(read),
    'https:': ['HTTPS_PROXY', 'ALL_PROXY'].find(read),
  };
  return (url) => {
    const variable = variables[url.protocol];
    // To a proxy on another machine, loopback would mean that machine.
    if (!variable || isLoopback(url.hostname) || exemptions.some((exempts) => exempts(url))) return undefined;
    // Parsed only now, so that a faulty variable does not stop a run that has no use for it.
    return parseProxy(read(variable) ?? '', variable);
  };
}

/** The message leaves the text out, since it may hold a password. */
function parseProxy(text: string, subject: string, option?: string): URL {
  // Names are always resolved by the proxy, which is what curl's `socks5h` asks for.
  const address = text.includes('://') ? text.trim().replace(/^socks5h:/i, 'socks5:') : `http://${text.trim()}`;
  if (/^(https?|socks5):\/\/./i.test(address) && URL.canParse(address)) return new URL(address);
  throw new CrawlerError(
    'invalid-option',
    `${subject} must be an address such as http://proxy.example:3128, starting with http://, https:// or socks5://.`,
    { option },
  );
}

/** One entry of NO_PROXY: `*`, a block such as `10.0.0.0/8`, or a host with its subdomains and perhaps a port. */
function exemption(entry: string): (url: URL) => boolean {
  if (entry === '*') return () => true;
  const [, network = '', bits] = /^\[?([^/\]]+)\]?(?:\/(\d+))?$/.exec(entry) ?? [];
  if (isIP(network)) {
    const [family, width] = isIP(network) === 4 ? (['ipv4', 32] as const) : (['ipv6', 128] as const);
    const block = new BlockList();
    block.addSubnet(network, Math.min(Number(bits ?? width), width), family);
    return ({ hostname }) => block.check(hostname.replace(/^\[|\]$/g, ''), family);
  }
  const [, host, port] = /^\*?\.?(.*?)(?::(\d+))?$/.exec(entry.toLowerCase()) ?? [];
  return (url) =>
    (url.hostname === host || url.hostname.endsWith(`.${host}`)) &&
    (!port || port === (url.port || (url.protocol === 'https:' ? '443' : '80')));
}
