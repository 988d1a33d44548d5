import { canBeLabel, gridOf, looksLikeLabel } from '@ternary/page';
import { fold } from '@ternary/values';
import type { ValueField } from '../format.js';
import { labelStem, textBeforeIn } from '../view/labels.js';
import { COLUMN, HEADER } from '../view/page-token.js';
import { type Region, regionOf, sourceIn } from '../view/parsed-page.js';
import { locate, stretch } from './locate.js';
import { read } from './read.js';
import { type Verdict, vote } from './vote.js';

/** A value under another label is most likely the neighbour's, though labels do get reworded. */
const UNDER_OTHER_LABEL = 0.2;

/** A value and the stretch of the page that it was read from. */
export interface Located {
  readonly text: string;
  readonly at: Region;
}

type Committee = Pick<ValueField, 'rules' | 'label'>;

function fitOf({ label }: Committee, region: Region, mark: number, text: string): number {
  if (label === undefined) return 1;
  const { page } = region;
  const before = textBeforeIn(region, mark);
  if (before < 0) return 1;
  if (labelStem(page.tokens.text(before)) !== labelStem(label)) {
    return looksLikeLabel(page, before) ? UNDER_OTHER_LABEL : 1;
  }
  // A label with nothing after it is followed by the next label.
  return /[:：]$/.test(text) && canBeLabel(text) ? 0 : 1;
}

/** A cell that spans rows belongs to the record of each. */
function cellsReachingInto({ page, from }: Region): Region[] {
  return (gridOf(page.tokens).inherited.get(from) ?? []).map((at) => regionOf(page, at));
}

/** What a field's committee finds in a region. */
export function findValue(field: Committee, region: Region): Verdict<Located> {
  return vote(field.rules, (rule) => {
    for (const where of [
      sourceIn(region, rule),
      ...(rule.find.includes(`[${COLUMN}=`) || rule.find.includes(`[${HEADER}=`) ? cellsReachingInto(region) : []),
    ]) {
      const mark = locate(rule.find, where);
      if (mark < 0) continue;
      const text = read(where, mark, rule);
      const fit = !text ? 0 : rule.source || rule.attribute ? 1 : fitOf(field, where, mark, text);
      return fit ? { key: fold(text) || text, found: { text, at: stretch(where, mark, rule) }, fit } : null;
    }
    return null;
  });
}
