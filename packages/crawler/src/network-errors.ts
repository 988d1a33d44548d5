import { CrawlerError } from './errors.js';

/** The failures to open a socket. Behind a proxy, that socket is the proxy's. */
const NO_CONNECTION = /ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|ETIMEDOUT/;

/** Says in plain words what an error from a socket, the resolver, TLS or the HTTP parser means. */
export function networkError(url: URL, cause: unknown, proxy?: URL): CrawlerError {
  const { code, message } = cause as { code?: unknown; message?: unknown };
  // The SOCKS client gives the code only in its message.
  const unreached = NO_CONNECTION.exec(String(code ?? message))?.[0];
  const explanation =
    proxy && unreached
      ? `The proxy ${proxy.host} cannot be reached (${unreached}). Check its address, and that it is running.`
      : explain(url, String(code), String(message));
  return new CrawlerError('connection', explanation, { cause });
}

export function proxyRefusal(proxy: URL, status: number): CrawlerError {
  const wayOut =
    status === 407
      ? `It wants a user name and a password that it knows: ${proxy.protocol}//USER:PASSWORD@${proxy.host}`
      : 'Check that it may connect to this site.';
  return new CrawlerError('connection', `The proxy ${proxy.host} answered ${status}. ${wayOut}`);
}

export function timeoutError(timeoutMs: number): CrawlerError {
  return new CrawlerError(
    'timeout',
    `No complete answer came within ${timeoutMs / 1000} s. Try again later, or raise the time-out.`,
    { option: 'timeoutMs' },
  );
}

function explain(url: URL, code: string, message: string): string {
  switch (code) {
    case 'ECONNREFUSED':
      return `Connection refused by ${url.host}. Check the address and the port, and that the server is running.`;
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `Unknown host ${url.hostname}. Check its spelling and your network connection.`;
    case 'EHOSTUNREACH':
    case 'ENETUNREACH':
    case 'ETIMEDOUT':
      return `${url.host} cannot be reached. Check the address and your network connection.`;
    case 'ECONNRESET':
    case 'EPIPE':
      return `${url.host} hung up before its answer was complete. Try again later.`;
    case 'HPE_HEADER_OVERFLOW':
      return `The headers that ${url.host} sent are longer than browsers take. The server is at fault.`;
    case 'UNABLE_TO_VERIFY_LEAF_SIGNATURE':
      return `${url.host} sent its certificate without that of the authority which signed it. Save that one (an intermediate certificate, or a private authority's), and name its file in NODE_EXTRA_CA_CERTS.`;
  }
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
    return `The certificate of ${url.host} is not trusted (${message}). If a private authority signed it, name that authority's file in NODE_EXTRA_CA_CERTS.`;
  }
  if (/^ERR_(SSL|TLS)_|^EPROTO$/.test(code)) {
    return `No secure connection to ${url.host} could be made. Check whether the address should start with http://.`;
  }
  return `The request to ${url.host} failed (${message}). Check that the address is that of a web server.`;
}
