// A field that a repair left as it was is read as before: by the layout that its rules are of, and so by recovery.
import { groupBy } from '../collections.js';
import { leavesOf } from '../examples.js';
import type { Field, Layout, RuledField, Wrapper } from '../format.js';
import { areTwins } from '../recover/recover.js';
import type { Data, Warning } from '../result.js';
import { matchTemplate } from '../run/familiarity.js';
import { emptyData } from '../run/fields.js';
import type { ParsedPage } from '../view/parsed-page.js';
import { Judge, type Judged } from './judge.js';

const isDeferred = (field: Field): field is RuledField => field.type !== 'group' && field.unplaced === 'deferred';

function originOf({ name, rules }: RuledField, { earlier = [] }: Wrapper): Layout | undefined {
  const text = JSON.stringify(rules);
  return earlier.find(({ fields }) =>
    fields.some(
      (each) => each.name === name && 'rules' in each && !each.unplaced && JSON.stringify(each.rules) === text,
    ),
  );
}

/** Whether another field has the words of this one's value. Two numbers may be equal by chance. */
function isTaken(field: Field, value: Data[string], { fields }: Layout, data: Data): boolean {
  const text = leavesOf(value).join('\n');
  const has = (other: Field) => !isDeferred(other) && leavesOf(data[other.name]).join('\n') === text;
  return /\p{L}/u.test(text) && fields.some((other) => has(other) && !areTwins(field, other));
}

/** Fills in the layout's deferred fields, and gives their warnings. */
export function readDeferred(
  wrapper: Wrapper,
  layout: Layout,
  page: ParsedPage,
  judged: Judged,
  decisions: Judge['decisions'],
): Warning[] {
  const [data] = judged.data;
  const byOrigin = groupBy(layout.fields.filter(isDeferred), (field) => originOf(field, wrapper));
  return [...byOrigin].flatMap(([origin, fields]) => {
    const before = origin && new Judge(matchTemplate(origin.template, page)).judge(origin.fields, [page.whole]);
    return fields.map((field) => {
      const { name } = field;
      const isRead = before !== undefined && !isTaken(field, before.data[0][name], layout, data);
      data[name] = (isRead ? before.data[0] : emptyData([field]))[name];
      judged.confidence[name] = isRead ? before.confidence[name] : 0;
      decisions.set(name, { confidence: judged.confidence[name] });
      const message = 'It has no rules for this design, and is sought by its likeness to the samples.';
      return { field: name, code: 'unconfirmed', message };
    });
  });
}
