// What the results of a schema say of its fields: which were not found, and which are guesses.
import { type Data, type Result, rowListOf, schemaSoughtBy, type Value, type Wrapper } from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';
import type { Notice } from '../operations/schemas.js';

/** Enough of a value to recognise it by. */
const QUOTED_LENGTH = 40;

const MISSING = /^(not-found|not-placed)$/;
const GUESSED = /^(uncertain|unconfirmed)$/;

interface Tally {
  filled: number;
  readonly missing: { pages: number; first?: Result };
  readonly guessed: { pages: number; first?: Result };
}

function quoted(value: unknown): string {
  const letters = [...[value].flat().join(', ').replace(/\s+/g, ' ')];
  return `“${letters.slice(0, QUOTED_LENGTH).join('')}${letters.length > QUOTED_LENGTH ? '…' : ''}”`;
}

/** Watches results go by, before they are typed. */
export class FieldDoubts {
  readonly #tallies: Map<string, Tally>;
  /** The list whose records are the rows, if the pages are not. */
  readonly #list: string | undefined;
  readonly #incidental: ReadonlySet<string>;
  #pages = 0;

  constructor(wrapper: Wrapper) {
    const { fields } = wrapper;
    const asked =
      schemaSoughtBy(wrapper)?.fields ?? fields.flatMap((field) => ('sought' in field && field.sought) || []);
    this.#incidental = new Set(asked.flatMap(({ name, isIncidental }) => (isIncidental ? name : [])));
    this.#list = rowListOf(fields)?.name;
    const sought = (rowListOf(fields)?.fields ?? fields).filter(
      (field) => field.type === 'group' || field.unplaced !== 'retired',
    );
    this.#tallies = new Map(
      sought.map(({ name }) => [name, { filled: 0, missing: { pages: 0 }, guessed: { pages: 0 } }]),
    );
  }

  add(result: Result): void {
    if (result.status === 'unmatched') return;
    this.#pages++;
    for (const [name, tally] of this.#tallies) {
      const codes = result.warnings.flatMap(({ field, code }) => (field === this.#pathOf(name) ? code : []));
      const isFilled = hasValue(this.#valueOf(name, result.data));
      const isWithheld = codes.includes('low-confidence');
      tally.filled += Number(isFilled || isWithheld);
      const count = isFilled || isWithheld ? tally.guessed : tally.missing;
      if (!isWithheld && !codes.some((code) => (isFilled ? GUESSED : MISSING).test(code))) continue;
      count.pages++;
      count.first ??= result;
    }
  }

  /** One for each field and doubt. Incidental fields share one for each doubt, which has no `field`. */
  notices(): Notice[] {
    const all = this.#pages.toLocaleString('en');
    const on = (pages: number) =>
      this.#pages === 1
        ? ''
        : pages === this.#pages
          ? ` on all ${all} pages`
          : ` on ${pages.toLocaleString('en')} of ${all} pages`;
    const notices: Notice[] = [];
    const [absent, unsure]: string[][] = [[], []];
    for (const [name, { filled, missing, guessed }] of this.#tallies) {
      const field = this.#pathOf(name);
      if (filled === 0 && missing.pages === 0 && this.#pages > 0) absent.push(name);
      if (missing.first) {
        const message = `"${name}" was not found${filled > 0 ? on(missing.pages) : ''}.`;
        notices.push({
          code: 'field-not-found',
          message,
          field,
          source: (filled > 0 && missing.first.source) || undefined,
        });
      }
      if (guessed.first && this.#incidental.has(name))
        unsure.push(this.#pages > 1 ? `${name} on ${guessed.pages.toLocaleString('en')}` : name);
      else if (guessed.first) {
        const { data, warnings, source } = guessed.first;
        const value = warnings.find((each) => each.field === field && each.value)?.value ?? this.#valueOf(name, data);
        const message = `"${name}" is a guess${on(guessed.pages)}, such as ${quoted(value)}.`;
        notices.push({ code: 'field-guessed', message, field, source: source ?? undefined });
      }
    }
    if (unsure.length > 0)
      notices.push({
        code: 'incidental-fields',
        message: `${this.#pages > 1 ? `Of ${all} pages, some have guesses` : 'These are guesses'}: ${unsure.join(', ')}.`,
      });
    if (absent.length > 0)
      notices.push({ code: 'incidental-fields', message: `No page seems to have ${absent.join(', ')}.` });
    return notices;
  }

  #pathOf(name: string): string {
    return this.#list === undefined ? name : `${this.#list}.${name}`;
  }

  #valueOf(name: string, data: Data): Value {
    return this.#list === undefined ? data[name] : (data[this.#list] as Data[]).flatMap((record) => record[name] ?? []);
  }
}
