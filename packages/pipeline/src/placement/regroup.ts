// Grouping goes by structure alone. A taught wrapper knows better which pages are of its kind.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Fingerprint, templateMatcher } from '@ternary/learner';
import { type Examples, extract, type Result, serializeWrapper, type Wrapper } from '@ternary/wrapper';
import { hasValue } from '../examples/tree.js';
import type { Job, Misfit } from './pass.js';
import { fits } from './placer.js';

type Member = Misfit & { readonly fingerprint: Fingerprint; readonly examples: Examples | undefined };

/** One value, such as a heading, is on pages of any kind. */
const isTelling = ({ fields }: Wrapper) =>
  fields.some(({ type }) => type === 'records') || fields.filter(({ fill }) => fill === 1).length > 1;

const isWhole = ({ fields }: Wrapper, { status, data }: Result) =>
  status === 'ok' && fields.every(({ name, fill }) => fill < 1 || hasValue(data[name]));

/** A page on which half of the fields are lost or guessed at may be of a kind that the samples did not show. */
function isOdd({ fields }: Wrapper, { status, data, warnings }: Result): boolean {
  const sure = fields.filter(({ name }) => hasValue(data[name]) && warnings.every(({ field }) => field !== name));
  return status === 'drifted' && sure.length * 2 <= fields.length;
}

export interface Regrouped<Each> {
  readonly kin: Each[];
  /** Those of the `kin` that the wrapper reads badly. */
  readonly odd: Each[];
  readonly others: Each[][];
}

/** The pages of a taught table, and the groups that are left: one more, if the wrapper refuses some of its own `group`. */
export async function regroup<Each extends Member>(
  { draft, extraction, signal, extracted }: Job,
  wrapper: Wrapper,
  group: readonly Each[],
  untaught: readonly Each[][],
): Promise<Regrouped<Each>> {
  const text = serializeWrapper(wrapper);
  const resultOf = async (id: number) => {
    const known = extracted?.get(id);
    const result = known?.wrapper === text ? known.result : extract(wrapper, await draft.page(id), extraction);
    if (result.status !== 'unmatched') extracted?.set(id, { wrapper: text, result });
    return result;
  };
  const odd = new Set<Each>();
  const sorted = async (pages: readonly Each[], isKin: (result: Result) => boolean) => {
    const [kin, rest]: Each[][] = [[], []];
    for (const page of pages) {
      await nextTurn();
      signal?.throwIfAborted();
      const result = page.examples ? undefined : await resultOf(page.state.id);
      if (result && isOdd(wrapper, result)) odd.add(page);
      (!result || isKin(result) ? kin : rest).push(page);
    }
    return { kin, rest };
  };
  const { kin, rest: unfamiliar } = await sorted(group, fits);
  const { kin: doubtful, rest: refused } = await sorted(unfamiliar, ({ status }) => status !== 'unmatched');
  // No redesign can lie between learning and now, so a page that is only guessed at goes with those that it is more like.
  const rank = templateMatcher([kin, refused].map((pages) => pages.map(({ fingerprint }) => fingerprint)));
  for (const page of doubtful) (rank(page.fingerprint)[0] === 1 ? refused : kin).push(page);
  const others = [refused];
  const isKin = (result: Result) => isWhole(wrapper, result);
  for (const pages of untaught) {
    // A page of another kind takes long to refuse, so a group's first speaks for it. Lone pages are tried when they are placed.
    const isLike = pages.length > 1 && isTelling(wrapper) && (await sorted(pages.slice(0, 1), isKin)).kin.length > 0;
    const split = isLike ? await sorted(pages, isKin) : { kin: [], rest: pages };
    kin.push(...split.kin);
    others.push(split.rest);
  }
  return {
    kin,
    odd: kin.filter((page) => odd.has(page)),
    others: others.filter(({ length }) => length > 0).sort((a, b) => b.length - a.length),
  };
}
