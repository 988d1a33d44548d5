// Sends a watch's messages, and sends them again until each has arrived.
import type { Store } from '@ternary/store';
import type { Delivery, StoredWatch } from '@ternary/store/internal';
import type { Permissions } from '../spec/environment.js';
import { linesOf, type Message, plainLine } from './message.js';
import type { Settings } from './settings.js';
import { requestFor, type Target } from './targets.js';

const TIMEOUT_MS = 20_000;
/** The pause before another try doubles from the first up to the last. */
const RETRY_MS = { first: 60_000, last: 3_600_000 };
const MAX_MAIL_BYTES = 2 ** 20;

export interface SendOptions extends Pick<Permissions, 'allowPrivate' | 'proxy'> {
  /** `smtp://USER:PASSWORD@HOST:587` or `smtps://…`. Default: `TERNARY_SMTP`. */
  readonly smtp?: string;
  /** The sender of e-mail. Default: `TERNARY_MAIL_FROM`, or else the recipient. */
  readonly mailFrom?: string;
}

async function mail(to: string, message: Message, options: SendOptions): Promise<string | undefined> {
  const { smtp = process.env.TERNARY_SMTP, mailFrom = process.env.TERNARY_MAIL_FROM } = options;
  const server = /^smtps?:\/\//i.test(smtp ?? '') ? URL.parse(smtp as string) : null;
  if (!server)
    return 'No mail server is set. Set TERNARY_SMTP to smtp://USER:PASSWORD@HOST:587 for the process that runs the watch.';
  const { createTransport } = await import('nodemailer');
  const limits = { connectionTimeout: TIMEOUT_MS, greetingTimeout: TIMEOUT_MS, socketTimeout: TIMEOUT_MS };
  const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(server.hostname);
  // A password crosses no network in the clear.
  const transport = createTransport({ url: server.href, ...limits, requireTLS: server.password !== '' && !isLocal });
  try {
    const text = linesOf(message, MAX_MAIL_BYTES, plainLine).join('\n');
    await transport.sendMail({
      from: mailFrom || to,
      to,
      subject: message.summary,
      text,
      messageId: `<${message.id}@ternary.invalid>`,
      date: new Date(message.at),
    });
    return undefined;
  } catch (error) {
    const { code, responseCode } = error as { code?: string; responseCode?: number };
    return `The mail server ${server.host} did not take it (${[code, responseCode].filter(Boolean).join(' ')}). Check TERNARY_SMTP and TERNARY_MAIL_FROM.`;
  } finally {
    transport.close();
  }
}

/** Why it did not arrive, without any secret; or undefined if it did. */
export async function send(
  { kind, address }: Target,
  message: Message,
  settings: Settings,
  options: SendOptions,
): Promise<string | undefined> {
  if (kind === 'email') return mail(address, message, options);
  const [{ CrawlerError }, { createTransport, parseWebUrl, basicAuthorization }] = [
    await import('@ternary/crawler'),
    await import('@ternary/crawler/internal'),
  ];
  const transport = createTransport({ timeoutMs: TIMEOUT_MS, proxy: options.proxy });
  const [url, { headers, body }] = [parseWebUrl(address), requestFor(kind, message, settings.secret)];
  try {
    const named = options.allowPrivate === true && !settings.publicOnly;
    const authorization = basicAuthorization(new URL(address));
    // A redirect is not followed, since it would take the message elsewhere.
    const { status } = await transport.send(url, {
      method: 'POST',
      headers: { ...headers, authorization },
      body,
      named,
      wantsBody: () => false,
    });
    return status >= 200 && status < 300 ? undefined : `${url.host} answered ${status}. Check the address.`;
  } catch (error) {
    if (!(error instanceof CrawlerError)) throw error;
    return error.code === 'private-address'
      ? `${url.host} is not a public address, and the watch may send only to public ones.`
      : error.message;
  } finally {
    await transport.close();
  }
}

/** For each target, its oldest message that waits: the later ones wait behind it, so that they arrive in order. */
export const headsOf = (outbox: readonly Delivery[]): Delivery[] =>
  outbox.filter(({ target }, nth) => outbox.findIndex((each) => each.target === target) === nth);

/** Tries the targets whose turn has come by `now`, or without one all. */
export async function emptyOutbox(store: Store, watch: StoredWatch, options: SendOptions, now?: Date): Promise<void> {
  const [log, settings] = [store.watches(), watch.settings as Settings];
  const outbox = await log.outbox(watch.id);
  for (const head of headsOf(outbox).filter(({ dueAt }) => !now || (dueAt ?? '') <= now.toISOString())) {
    for (const delivery of outbox.filter(({ target }) => target === head.target)) {
      const failure = await send(
        settings.targets[head.target],
        (await log.bodyOf(delivery.messageId)) as Message,
        settings,
        options,
      );
      const again = new Date(
        (now ?? new Date()).getTime() + Math.min(RETRY_MS.last, RETRY_MS.first * 2 ** delivery.tries),
      );
      await log.noteTry({
        ...delivery,
        tries: delivery.tries + 1,
        dueAt: failure ? again.toISOString() : null,
        failure: failure ?? null,
      });
      if (failure) break;
    }
  }
}
