// The chance that a person wants each candidate, and that a list is what its page is there for.
import { groupBy, maxBy } from '../collections.js';
import type { Candidate, Evidence, Stand } from './candidate.js';
import { isOfOthers } from './others.js';
import { WEIGHTS } from './weights.js';

/** A logistic model: a weight for each name of evidence, and `bias`. */
export type Weights = Readonly<Record<string, number>>;

export interface Models {
  readonly page: Weights;
  readonly record: Weights;
  readonly subject: Weights;
}

export const FITTED: Models = WEIGHTS;

export type Weighed = Stand & Pick<Candidate, 'evidence' | 'source'>;

export interface Rated<Each extends Weighed = Candidate> {
  readonly candidate: Each;
  readonly chance: number;
  /** The other candidates that have the same values. */
  readonly twins: readonly Each[];
}

/** A linear model cannot tell by itself that a label excuses much. */
export function withCrosses(evidence: Evidence): Evidence {
  const { labelled = 0, inRows = 0, inList = 0, inRecords = 0, constant = 0, distance = 0, covered = 0 } = evidence;
  const {
    variety = 0,
    fill = 0,
    near = 0,
    unshown = 0,
    attribute = 0,
    template = 0,
    inLink = 0,
    inControl = 0,
  } = evidence;
  const plain = 1 - labelled;
  return {
    ...evidence,
    property: inRows * (1 - covered),
    propertyEverywhere: inRows * fill * variety,
    plainInList: plain * inList,
    plainInRecords: plain * inRecords,
    plainConstant: plain * constant,
    plainDistance: plain * distance,
    plainLink: plain * inLink,
    action: plain * template * Math.max(inLink, inControl),
    ownAndNear: variety * fill * near ** 4 * (1 - attribute),
    unshownConstant: unshown * constant,
    inList: 0,
    inRecords: 0,
  };
}

function chanceOf(weights: Weights, evidence: Evidence): number {
  let score = weights.bias;
  for (const [name, value] of Object.entries(withCrosses(evidence)))
    if (Object.hasOwn(weights, name)) score += weights[name] * value;
  return 1 / (1 + Math.exp(-score));
}

export const isSubject = ({ evidence }: Weighed): boolean => evidence.subject === 1;

/** Of the places that have one value: the headline, then those that a reader sees, an amount with its currency, and a whole text or page. */
function plainness({ evidence }: Weighed): number {
  const { headline = 0, unshown = 0, attribute = 0, money = 0, part = 0, toPlace = 0 } = evidence;
  return (
    8 * Math.round(headline) - 4 * Math.round(Math.max(unshown, attribute)) + 2 * Math.round(money) - part - toPlace
  );
}

export function rated<Each extends Weighed>(
  models: Models,
  candidates: readonly Each[],
  { ofRecords }: { readonly ofRecords: boolean },
): Rated<Each>[] {
  const lists = ofRecords ? [] : candidates.filter(({ type }) => type === 'records');
  const subject = maxBy(lists, ({ evidence }) => chanceOf(models.subject, evidence));
  // No labelled page is so bare that it has nothing but its headline and a list, and the model is unsure of one that is.
  const isAll = ({ onlyHeadline, shareWherever }: Evidence) => onlyHeadline === 1 && shareWherever > 0.5;
  const hasSubject =
    subject !== undefined && (isAll(subject.evidence) || chanceOf(models.subject, subject.evidence) >= 0.5);
  for (const each of candidates)
    Object.assign(each.evidence, {
      besideSubject: Number(hasSubject),
      subject: Number(hasSubject && each === subject),
    });
  const own = candidates.map((candidate) => {
    const { evidence } = candidate;
    if (evidence.noData || (!ofRecords && !evidence.subject && isOfOthers(candidate))) return { candidate, chance: 0 };
    const chance = evidence.subject || chanceOf(ofRecords ? models.record : models.page, evidence);
    // In XML or JSON, every value that varies is data. Its chance only ranks it.
    const isSure = evidence.document && evidence.variety > 0 && !evidence.part;
    return { candidate, chance: isSure ? (1 + chance) / 2 : chance };
  });
  const groups = groupBy(
    own.sort((a, b) => b.chance - a.chance),
    ({ candidate, chance }) =>
      chance > 0 && candidate.evidence.variety > 0 && candidate.type !== 'records'
        ? candidate.folded.join('\n')
        : candidate,
  );
  return [...groups.values()].flatMap((group) => {
    const all = group.map(({ candidate }) => candidate).sort((a, b) => plainness(b) - plainness(a));
    return all.map((candidate) => ({
      candidate,
      chance: group[0].chance,
      twins: all.filter((each) => each !== candidate),
    }));
  });
}
