// Rules for a field of texts.
import { sameValue } from '@ternary/values';
import { leavesOf } from '../examples.js';
import type { Field, ListRule, ValueRule } from '../format.js';
import type { Sample } from '../rules/sample.js';
import { dataOf } from '../run/fields.js';
import { teachFields, unheard } from '../teach/fields.js';
import type { Region } from '../view/parsed-page.js';
import { scoreOf, type Texts } from './agreement.js';
import { type Fit, fit, type Target } from './fit.js';
import type { TextField } from './restate.js';

export interface TextTarget extends Target {
  readonly texts: Texts;
}

const SIGNS = { after: /^[^\p{L}\p{N}\p{Sc}\s]+/u, before: /[^\p{L}\p{N}\p{Sc}\s]+$/u };

export const textsIn = (field: Field, region: Region): Texts => leavesOf(dataOf([field], region)[field.name]);

export const scoreOn = (field: Field, targets: readonly TextTarget[]): number =>
  scoreOf(targets.map(({ region, texts }) => [textsIn(field, region), texts]));

/** The rule without a sign that the new design puts at one end of every value, as the `#` before a tag. */
function unadorned(field: TextField, rule: ValueRule | ListRule, targets: readonly TextTarget[]): ValueRule | ListRule {
  const pairs = targets.flatMap(({ region, texts }) =>
    textsIn({ ...field, rules: [rule] } as Field, region).flatMap((found) =>
      texts.filter((text) => sameValue(text, found)).map((text) => [found, text]),
    ),
  );
  const added = (signs: RegExp) => {
    const all = new Set(pairs.map(([found, text]) => (signs.test(text) ? undefined : signs.exec(found)?.[0])));
    return all.size === 1 ? [...all][0] : undefined;
  };
  const [after, before] = [added(SIGNS.after), added(SIGNS.before)];
  // A sign at the end may stand inside another value too, which it would cut short.
  const isSafe = before !== undefined && !/[.,'’-]/.test(before) && !rule.before;
  return 'split' in rule
    ? rule
    : { ...rule, ...(after && { after: [...(rule.after ?? []), after] }), ...(isSafe && { before }) };
}

export function fitTexts(
  field: TextField,
  sample: Sample,
  targets: readonly TextTarget[],
): Fit<TextTarget, TextField> | undefined {
  const { name, type, optional, taughtOn } = field;
  const blocks = type === 'value' && field.blocks;
  function learn(taught: readonly TextTarget[], isQuick: boolean): TextField | undefined {
    const labelled = taught.map(({ region, texts }) => ({ region, examples: { [name]: texts } }));
    const [learnt] = teachFields(sample, labelled, [{ name, type }], {
      ...unheard(),
      isQuick,
      mayErr: !taught.some(({ isMarked }) => isMarked),
    }) as TextField[];
    if (!learnt) return undefined;
    const rules = learnt.rules.map((rule) => unadorned(learnt, rule, taught));
    return {
      ...learnt,
      rules,
      ...(optional && { optional }),
      ...(taughtOn && { taughtOn }),
      ...(blocks && { blocks, ...(field.without && { without: field.without }) }),
    } as TextField;
  }
  return fit<TextTarget, TextField>(targets, { learn, score: scoreOn });
}
