// Stands before a PostgreSQL without TLS, as a network would, and counts what passes.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Gives the URL to use in place of `url`. Each way takes at least `latencyMs`. */
export async function openRelay(url, latencyMs) {
  const address = new URL(url);
  const target = { host: address.hostname, port: Number(address.port), noDelay: true };
  const counts = { trips: 0, commits: 0 };
  /** When each write to a crawl's frontier passed. */
  const steps = [];
  const pass = (from, to) =>
    from
      .on('data', (bytes) => setTimeout(() => to.write(bytes), latencyMs))
      .on('close', () => setTimeout(() => to.destroy(), latencyMs))
      .on('error', () => {});
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect(target);
    let isAnswered = true;
    pass(far, near).on('data', () => (isAnswered = true));
    pass(near, far).on('data', (bytes) => {
      counts.trips += Number(isAnswered);
      counts.commits += Number(bytes.includes('\x0bcommit\0'));
      if (bytes.includes('insert into "frontier"')) steps.push(performance.now());
      isAnswered = false;
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  address.port = server.address().port;
  return { url: address.href, counts, steps, close: () => server.close() };
}
