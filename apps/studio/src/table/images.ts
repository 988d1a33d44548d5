// Scraped images lie on other hosts. The page's policy lets in only those that the user has agreed to, in a cookie.
import type { Column, Rows } from '@ternary/server/types';
import { textsOf, type Value } from '../fields.js';
import { isWebAddress } from '../wording.js';

const COOKIE = 'ternary-images';
/** A cookie holds 4 kB. The hosts that were agreed to first make room. */
const MAX_ORIGINS = 40;
const IMAGE_FILE = /\.(avif|gif|jpe?g|png|svg|webp)($|[?#])/i;
/** What a policy can name. */
const ORIGIN = /^https?:\/\/[a-z\d.-]+(:\d+)?$/;

/** Read once, as the policy was: another tab may change the cookie. */
export const ALLOWED_ORIGINS: readonly string[] =
  new RegExp(`(?:^|; )${COOKIE}=([^;]+)`).exec(document.cookie)?.[1].split('|') ?? [];

const originOf = (address: string) => new URL(address).origin;

function imagesIn(value: Value, { isImage }: Column): string[] {
  const texts = textsOf(value);
  return texts.every((text) => isWebAddress(text) && (isImage || IMAGE_FILE.test(text))) ? texts : [];
}

/** The addresses in a cell that holds only images, all of which may be loaded. */
export function imagesToShow(value: Value, column: Column): string[] {
  const images = imagesIn(value, column);
  return images.every((image) => ALLOWED_ORIGINS.includes(originOf(image))) ? images : [];
}

/** The hosts of the images in these columns. */
export function imageOrigins({ rows, columns: all }: Rows, columns: readonly Column[]): string[] {
  const images = columns.flatMap((column) => rows.flatMap(({ cells }) => imagesIn(cells[all.indexOf(column)], column)));
  return [...new Set(images.map(originOf))].filter((origin) => ORIGIN.test(origin)).slice(0, MAX_ORIGINS);
}

/** Until the browser is closed. A page gets another policy only by being loaded again. */
export function allowImages(origins: readonly string[]): void {
  const value = [...new Set(origins)].slice(-MAX_ORIGINS).join('|');
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs HTTPS, which a server on a LAN may lack.
  document.cookie = `${COOKIE}=${value}; Path=/; SameSite=Strict${value ? '' : '; Max-Age=0'}`;
  location.reload();
}
