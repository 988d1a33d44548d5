// A watch's messages as an Atom feed (RFC 4287).
import { hash } from 'node:crypto';
import { lineOf, linesOf, type Message, plainLine } from './message.js';

const MAX_ENTRY_BYTES = 100_000;

/** Without what XML cannot hold. */
const escaped = (text: string) =>
  text
    .replace(/[^\n\P{Cc}]|\p{Cs}|[\ufffe\uffff]/gu, '\ufffd')
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** `messages` has the latest first. */
export function atomOf(watch: string, messages: readonly Message[]): string {
  const entries = messages.map((message) => {
    const { link } = lineOf(message.events[0]);
    return `<entry>
  <id>urn:uuid:${message.id}</id>
  <title>${escaped(message.summary)}</title>
  <updated>${message.at}</updated>${link ? `\n  <link href="${escaped(link)}"/>` : ''}
  <content type="text">${escaped(linesOf(message, MAX_ENTRY_BYTES, plainLine).join('\n'))}</content>
</entry>\n`;
  });
  return `<?xml version="1.0" encoding="utf-8"?>
<feed xmlns="http://www.w3.org/2005/Atom">
<id>urn:ternary:watch:${hash('sha256', watch).slice(0, 32)}</id>
<title>${escaped(watch)}</title>
<updated>${messages[0]?.at ?? new Date(0).toISOString()}</updated>
<author><name>Ternary</name></author>
${entries.join('')}</feed>
`;
}
