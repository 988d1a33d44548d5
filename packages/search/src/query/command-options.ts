// `-enamel` excludes a word, but `-Fc` in `pg_dump -Fc` is what is looked for. The documents tell which is meant.
import { chunksOf, plainWordsOf } from '../analysis/words.js';
import type { Lookup } from './lookup.js';
import { plainTerm, type QueryTerm, type TextTerm } from './terms.js';

/** Whether some document writes it with its dash, and has one of the query's words, if that has any. */
async function isWritten(lookup: Lookup, { text }: TextTerm, words: readonly string[]): Promise<boolean> {
  const writing = new Set((await lookup.option(chunksOf(text)[0])).documents);
  if (writing.size === 0 || words.length === 0) return writing.size > 0;
  for (const word of words) if ((await lookup.word(word)).documents.some((each) => writing.has(each))) return true;
  return false;
}

/** Filters have no say in it, so that adding one never changes what the rest of a query means. */
export async function withOptionsSettled(lookup: Lookup, terms: readonly QueryTerm[]): Promise<QueryTerm[]> {
  const settled: QueryTerm[] = [];
  let words: string[] | undefined;
  for (const term of terms) {
    if (term.kind !== 'text' || !term.isOption || term.demand !== 'not') {
      settled.push(term);
      continue;
    }
    words ??= terms.flatMap((each) =>
      each.kind === 'text' && each.field === undefined && each.demand !== 'not' ? plainWordsOf(each.text) : [],
    );
    const { text, span } = term;
    // Nobody excludes one letter, or an assignment.
    if (/^[A-Za-z]$|=/.test(text) || (await isWritten(lookup, term, words))) {
      settled.push({ ...plainTerm(text), span, isOption: true });
    } else {
      const message = `-${text} leaves out the pages that have ${text}. To look for it, write it without the dash.`;
      const isLikeOption = /^..$|[A-Z].*[A-Z].*[a-z]|[a-z][A-Z]/.test(text);
      const leavesOut = isLikeOption && (await lookup.phrase(term)).postings.documents.length > 0;
      settled.push({ ...term, isOption: false, ...(leavesOut && { slip: { message } }) });
    }
  }
  return settled;
}
