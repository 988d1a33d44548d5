// The head of a response, read as browsers read it.
import type { Socket } from 'node:net';
import { MAX_HEAD_BYTES } from './connections.js';
import type { ResponseHead } from './fetcher.js';

const HEAD_END = /\n\r?\n/;
const INTERIM = /^HTTP\/\S+ 1\d\d/;
/** A line that is neither a header nor the rest of a folded one. */
const NO_HEADER = /(?<=\n)(?![\w!#$%&'*+.^`|~-]+:|[ \t]|\r?\n)[^\n]*\n/g;

function tidied(head: string): string {
  const lengths = new Set<string>();
  return head
    .replace(/(\n[\w-]+)[ \t]+:/g, '$1:')
    .replace(NO_HEADER, '')
    .replace(/(?<=\n)content-length:([^\n]*)\n/gi, (line, value: string) =>
      lengths.size < lengths.add(value.trim()).size ? line : '',
    );
}

/**
 * Node's lenient parser takes what browsers take, but for a faulty header name and a repeated Content-Length. This
 * takes those out of the next head that the socket receives, before the parser sees it.
 */
export function tidyNextHead(socket: Socket): void {
  const { push } = Object.getPrototypeOf(socket) as Socket;
  let held = '';
  socket.push = (chunk: Buffer | null) => {
    held += chunk?.toString('latin1') ?? '';
    let [ready, isDone] = ['', chunk === null || !'HTTP/'.startsWith(held.trimStart().slice(0, 5))];
    for (let end = HEAD_END.exec(held); end && !isDone; end = HEAD_END.exec(held)) {
      const length = end.index + end[0].length;
      isDone = !INTERIM.test(held);
      [ready, held] = [ready + tidied(held.slice(0, length)), held.slice(length)];
    }
    if (isDone || held.length > MAX_HEAD_BYTES) [ready, socket.push] = [ready + held, push];
    const wantsMore = ready === '' || push.call(socket, Buffer.from(ready, 'latin1'));
    return chunk === null ? push.call(socket, null) : wantsMore;
  };
}

/** Of several types the last counts, with the charset of an earlier one: https://fetch.spec.whatwg.org/#concept-header-extract-mime-type */
function contentTypeOf(values: readonly string[]): string {
  const essenceOf = (value: string) => value.split(';', 1)[0].trim().toLowerCase();
  return values.reduce((earlier, later) =>
    essenceOf(earlier) === essenceOf(later) && !/;\s*charset=/i.test(later) ? earlier : later,
  );
}

export function headersOf(distinct: NodeJS.Dict<string[]>): ResponseHead['headers'] {
  return Object.fromEntries(
    Object.entries(distinct).map(([name, values = []]) => [
      name,
      values.length === 1 ? values[0] : name === 'content-type' ? contentTypeOf(values) : values,
    ]),
  );
}
