// The token, and the cookie that stands for it where a browser cannot send a header: in downloads and event streams.
import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { parse, serialize } from 'cookie';
import type { FastifyRequest } from 'fastify';

const digest = (text: string) => createHash('sha256').update(text).digest();
const areEqual = (one: string, other: string) => timingSafeEqual(digest(one), digest(other));

export class AccessToken {
  readonly #token: string;
  readonly #cookie: { name: string; value: string };

  constructor(token: string) {
    this.#token = token;
    const derived = (use: string) => createHmac('sha256', token).update(use).digest('base64url');
    // Cookies do not tell ports apart, so two servers on one host need two names.
    this.#cookie = { name: `ternary-${derived('name').slice(0, 4)}`, value: derived('session') };
  }

  is(given: string): boolean {
    return areEqual(given, this.#token);
  }

  isIn({ headers }: FastifyRequest): boolean {
    const bearer = /^Bearer +(.+)$/i.exec(headers.authorization ?? '')?.[1];
    if (bearer !== undefined) return this.is(bearer);
    return areEqual(parse(headers.cookie ?? '')[this.#cookie.name] ?? '', this.#cookie.value);
  }

  cookieFor({ headers }: FastifyRequest): string {
    const secure = headers.origin?.startsWith('https:');
    return serialize(this.#cookie.name, this.#cookie.value, { path: '/', httpOnly: true, sameSite: 'strict', secure });
  }
}
