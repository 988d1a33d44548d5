import { CrawlerError } from './errors.js';

/** The failures to open a socket. Behind a proxy, that socket is the proxy's. */
const NO_CONNECTION = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|ETIMEDOUT)$/;

/** Says in plain words what an error from a socket, the resolver, TLS or the HTTP parser means. */
export function networkError(url: URL, cause: unknown, proxy?: URL): CrawlerError {
  const { code, message } = cause as { code?: unknown; message?: unknown };
  // undici gives the status of a refused tunnel only in its message.
  const refusal = /^Proxy response \((\d+)\)/.exec(String(message));
  if (proxy && refusal) return proxyRefusal(proxy, Number(refusal[1]));
  const explanation =
    proxy && NO_CONNECTION.test(String(code))
      ? `The proxy ${proxy.host} cannot be reached (${code}). Check its address, and that it is running.`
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
    case 'UND_ERR_SOCKET':
    case 'UND_ERR_RES_CONTENT_LENGTH_MISMATCH':
      return `${url.host} hung up before its answer was complete. Try again later.`;
  }
  if (/CERT|UNABLE_TO_VERIFY/.test(code)) {
    return `The certificate of ${url.host} is not trusted (${message}). If a private authority signed it, name that authority's file in NODE_EXTRA_CA_CERTS.`;
  }
  if (/^ERR_(SSL|TLS)_|^EPROTO$/.test(code)) {
    return `No secure connection to ${url.host} could be made. Check whether the address should start with http://.`;
  }
  return `The request to ${url.host} failed (${message}). Check that the address is that of a web server.`;
}
