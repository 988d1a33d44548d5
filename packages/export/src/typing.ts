import { type Result, typeResults, type Wrapper } from '@ternary/wrapper';
import { type ExportField, typedFields } from './table.js';

/** Results that decide a table's columns: ample to meet a day past the 12th, and few enough to keep in memory. */
export const LOOK_AHEAD = 1000;

/** How one table is typed. */
export interface TableTyping {
  readonly fields: readonly ExportField[];
  type(result: Result): Result;
  /** Types a result that is only referred to, for those who count doubts. Default: `type`. */
  typeAgain?(result: Result): Result;
}

/** Decides a table's columns on its first results, each with the language that its page declares. */
export function typeTable(
  wrapper: Wrapper,
  first: readonly { result: Result; lang?: string }[],
  locale?: string,
): TableTyping {
  const matched = first.filter(({ result }) => result.status !== 'unmatched');
  const results = matched.map(({ result }) => result);
  const langs = new Set(matched.map(({ lang }) => lang));
  // Pages in several languages give no hint.
  const lang = langs.size === 1 ? [...langs][0] : undefined;
  const { types, typeNext } = typeResults(wrapper, results, { locale, lang });
  // From here on `data` is only presented, and every format takes typed values.
  return { fields: typedFields(wrapper.fields, types), type: (result) => typeNext(result) as Result };
}
