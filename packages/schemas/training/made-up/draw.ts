// Random words, labels and markup, of which pages are made up.
import { randomNumbers } from '../../../page/training/random.js';
import { GENERAL } from '../../src/kinds/labels/general.js';
import { GOODS } from '../../src/kinds/labels/goods.js';
import { PLACES } from '../../src/kinds/labels/places.js';
import { WORKS } from '../../src/kinds/labels/works.js';

const LABELS = { ...GENERAL, ...GOODS, ...WORKS, ...PLACES };

export const capitalized = (text: string): string => text.replace(/^./u, (first) => first.toUpperCase());

/** Puts a label and its value into markup. */
export type Pairing = (label: string, value: string) => string;

/** Each with what goes around a run of them. The last two have the value first. */
const PAIRINGS: readonly (readonly [around: string, pair: Pairing])[] = [
  ['table', (label, value) => `<tr><td>${label}</td><td>${value}</td></tr>`],
  ['table', (label, value) => `<tr><th>${label}:</th><td>${value}</td></tr>`],
  ['dl', (label, value) => `<dt>${label}</dt><dd>${value}</dd>`],
  ['ul', (label, value) => `<li>${label}: ${value}</li>`],
  ['ul', (label, value) => `<li><b>${label}:</b> ${value}</li>`],
  ['div', (label, value) => `<p>${label} ${value}</p>`],
  ['div', (label, value) => `<div><span>${label}</span> <span>${value}</span></div>`],
  ['div', (label, value) => `<div>${label}: <span>${value}</span></div>`],
  ['div', (label, value) => `<div><h4>${label}</h4><div>${value}</div></div>`],
  ['p', (label, value) => `<strong>${label}:</strong> ${value}<br>`],
  ['div', (label, value) => `<div>${label}</div><div>${value}</div>`],
  ['div', (label, value) => `<div><div>${value}</div><div>${label}</div></div>`],
  ['ul', (label, value) => `<li><b>${value}</b> ${label}</li>`],
];

export class Draw {
  readonly #next: () => number;

  constructor(seed: number) {
    this.#next = randomNumbers(Math.imul(seed + 1, 0x9e3779b1));
  }

  chance(share: number): boolean {
    return this.#next() < share;
  }

  int(least: number, most: number): number {
    return least + Math.floor(this.#next() * (most - least + 1));
  }

  /** `|` divides the choices of a text. */
  one(choices: string): string;
  one<T>(choices: readonly T[]): T;
  one(choices: string | readonly unknown[]): unknown {
    const all = typeof choices === 'string' ? choices.split('|') : choices;
    return all[this.int(0, all.length - 1)];
  }

  maybe(share: number, markup: string): string {
    return this.chance(share) ? markup : '';
  }

  times<T>(least: number, most: number, make: (nth: number) => T): T[] {
    return Array.from({ length: this.int(least, most) }, (_, nth) => make(nth));
  }

  shuffled<T>(items: readonly T[]): T[] {
    const keyed = items.map((item) => [this.#next(), item] as const);
    return keyed.sort(([a], [b]) => a - b).map(([, item]) => item);
  }

  word(): string {
    return this.times(2, 4, () => this.one([...'bdfgklmnprstvz']) + this.one([...'aeiou'])).join('');
  }

  words(least: number, most: number): string {
    return capitalized(this.times(least, most, () => this.word()).join(' '));
  }

  name(least = 2, most = 2): string {
    return this.times(least, most, () => capitalized(this.word())).join(' ');
  }

  code(): string {
    const form = this.one('99999|999999|9999999|AA999|AA-9999|AAA-99-A|999.999.99|A99999AA|9999-99|AAA9999');
    return this.spelt(form);
  }

  /** With a random digit for each `9`, and a letter for each `A`. */
  spelt(form: string): string {
    return form.replace(/[9A]/g, (sign) => this.one([...(sign === '9' ? '1234567890' : 'ABDEGHKLMNPSTVX')]));
  }

  /** A kind's first labels are its usual ones in English. */
  label(kind: string): string {
    const all = LABELS[kind].split(/\||\n */);
    return capitalized(this.one(this.chance(0.4) ? all.slice(0, 4) : all));
  }

  pairing(mayFollow = false): readonly [around: string, pair: Pairing] {
    return this.one(mayFollow ? PAIRINGS : PAIRINGS.slice(0, -2));
  }

  /** A site's menu, of any length. */
  menu(): string {
    const links = this.times(
      3,
      this.one([8, 30, 150]),
      () => `<li><a href="/${this.word()}">${this.words(1, 2)}</a></li>`,
    );
    return `<ul${this.maybe(0.5, ' class="menu"')}>${links.join('')}</ul>`;
  }
}
