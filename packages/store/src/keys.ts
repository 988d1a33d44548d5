import { hash } from 'node:crypto';

/** Long enough to order any sane address, and short enough for PostgreSQL's index entries. */
const SORT_KEY_LENGTH = 500;

/** 128 bits as text. Addresses are looked up by it, since they can be longer than an index allows. */
export function digestOf(content: string | Uint8Array): string {
  return hash('sha256', content, 'hex').slice(0, 32);
}

/** A text that sorts as people would sort addresses: whatever their case, and numbers by size. No two are equal. */
export function sortKeyOf(source: string, key: string): string {
  const natural = source.toLowerCase().replace(/\d+/g, (digits) => {
    const number = digits.replace(/^0+(?=\d)/, '');
    return `${String(number.length).padStart(2, '0')}${number}`;
  });
  return `${natural.length > SORT_KEY_LENGTH ? [...natural].slice(0, SORT_KEY_LENGTH).join('') : natural} ${key}`;
}
