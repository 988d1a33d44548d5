// A page that shares its template with no other is still a table's, if it is mostly one list.
import { declaredKindOf } from '@ternary/page';
import { TokenKind, type Tokens } from '@ternary/tokenizer';
import { rowListOf, type Wrapper } from '@ternary/wrapper';

/** A home page has a few teasers, and a menu's items have one text each. */
const LIST = { items: 5, textsEach: 2, columns: 2 };
/** A long text counts for no more characters than this, so that an introduction does not outweigh the list. */
const MAX_TEXT_WEIGHT = 200;

/** Whether like siblings with several texts each hold most of what the page says outside its frame. */
export function isMostlyList(tokens: Tokens): boolean {
  const [weights, texts] = [new Float64Array(tokens.length + 1), new Int32Array(tokens.length + 1)];
  const runs = new Map<string, number[]>();
  for (let at = 0, frameEnd = -1; at < tokens.length; at++) {
    const isOpen = tokens.kinds[at] === TokenKind.Open && at > frameEnd;
    const isFrame =
      isOpen &&
      (/^(head|select)$/.test(tokens.name(at)) ||
        /^(navigation|header|footer)$/.test(declaredKindOf(tokens, at) ?? ''));
    if (isFrame) frameEnd = tokens.ends[at];
    const length = at > frameEnd ? tokens.text(at).length : 0;
    weights[at + 1] = weights[at] + Math.min(length, MAX_TEXT_WEIGHT);
    texts[at + 1] = texts[at] + Number(length > 0);
    const key = `${tokens.parents[at]} ${tokens.name(at)}`;
    if (isOpen && !isFrame && !/^(p|section)$/.test(tokens.name(at)) && !runs.get(key)?.push(at)) runs.set(key, [at]);
  }
  const within = (sums: Float64Array | Int32Array, at: number) => sums[tokens.ends[at] + 1] - sums[at];
  return [...runs.values()].some((run) => {
    const items = run.filter((at) => within(texts, at) >= LIST.textsEach);
    const weight = items.reduce((sum, at) => sum + within(weights, at), 0);
    return (
      items.length >= LIST.items &&
      2 * weight > weights[tokens.length] &&
      items.every((at) => 2 * within(weights, at) < weight)
    );
  });
}

/** Whether what was learnt from such a page is that list. */
export function isListTable({ fields }: Wrapper): boolean {
  const columns = rowListOf(fields)?.fields.filter(
    (field) => field.type === 'value' && !field.rules[0]?.attribute && field.fill > 0.5,
  );
  return (columns?.length ?? 0) >= LIST.columns;
}
