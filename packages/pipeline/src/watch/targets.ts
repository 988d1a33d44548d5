// Where a watch's messages go, and in what form. Scraped text stays text in each.
import { createHmac, randomBytes } from 'node:crypto';
import { OperationError } from '../operations/errors.js';
import { linesOf, type Message, plainLine } from './message.js';

export interface Target {
  readonly kind: 'webhook' | 'slack' | 'discord' | 'ntfy' | 'email';
  /** A URL, which may be a secret; or an e-mail address. */
  readonly address: string;
}

/** What each takes in one message, in bytes. */
const ROOM = { slack: 3500, discord: 1900, ntfy: 3900 };
const BY_HOST: Readonly<Record<string, Target['kind'] | undefined>> = {
  'hooks.slack.com': 'slack',
  'discord.com': 'discord',
  'discordapp.com': 'discord',
  'ntfy.sh': 'ntfy',
};

export const TARGETS = 'an e-mail address, the URL of a webhook, or one after slack:, discord: or ntfy:';

/** No message repeats the text, which may be a secret. */
export function parseTarget(text: string): Target {
  const [, named, address] = /^(?:(webhook|slack|discord|ntfy|mailto|email):)?(.*)$/is.exec(text.trim()) ?? [];
  const url = /^https?:\/\//i.test(address) ? URL.parse(address) : null;
  const kind = named?.toLowerCase().replace('mailto', 'email') as Target['kind'] | undefined;
  if (url && kind !== 'email') return { kind: kind ?? BY_HOST[url.hostname] ?? 'webhook', address: url.href };
  if ((kind ?? 'email') === 'email' && /^[^\s@,;:<>"]+@[^\s@,;:<>"/]+$/.test(address))
    return { kind: 'email', address };
  throw new OperationError('invalid-request', `A message can go to ${TARGETS}.`, 'to');
}

/** Without its secrets: the path of a webhook is one. */
export function shownTarget({ kind, address }: Target): string {
  return kind === 'email' ? address : `${kind}:${new URL(address).origin}/…`;
}

export const newSecret = (): string => `whsec_${randomBytes(24).toString('base64')}`;

export const keyOf = (secret: string): Buffer =>
  secret.startsWith('whsec_') ? Buffer.from(secret.slice(6), 'base64') : Buffer.from(secret);

/** https://www.standardwebhooks.com */
function signed({ id }: Message, body: string, secret: string): Record<string, string> {
  const timestamp = String(Math.floor(Date.now() / 1000));
  const signature = createHmac('sha256', keyOf(secret)).update(`${id}.${timestamp}.${body}`).digest('base64');
  return { 'webhook-timestamp': timestamp, 'webhook-signature': `v1,${signature}` };
}

const forSlack = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const forDiscord = (text: string) => text.replace(/[\\*_~`|[\]<>#@]|:(?=\S)/g, '\\$&');

export function requestFor(
  kind: Exclude<Target['kind'], 'email'>,
  message: Message,
  secret: string,
): { headers: Record<string, string>; body: string } {
  const json = (value: unknown) => ({
    headers: { 'content-type': 'application/json', 'webhook-id': message.id },
    body: JSON.stringify(value),
  });
  if (kind === 'webhook') {
    const { headers, body } = json(message);
    return { headers: { ...headers, ...signed(message, body, secret) }, body };
  }
  const textWith = (asText: (text: string) => string, link: (url: string) => string) =>
    [
      asText(message.summary),
      ...linesOf(
        message,
        ROOM[kind] - 2 * message.summary.length,
        (line) => `${asText(line.text)}${line.link ? ` ${link(line.link)}` : ''}`,
      ),
    ].join('\n');
  if (kind === 'slack') return json({ text: textWith(forSlack, forSlack), mrkdwn: false, unfurl_links: false });
  if (kind === 'discord')
    return json({ content: textWith(forDiscord, (url) => `<${url}>`), allowed_mentions: { parse: [] } });
  const title = `=?UTF-8?B?${Buffer.from(message.summary).toString('base64')}?=`;
  return {
    headers: { 'content-type': 'text/plain; charset=utf-8', 'webhook-id': message.id, title },
    body: linesOf(message, ROOM.ntfy, plainLine).join('\n'),
  };
}
