// What people want in a table and never type as an example, so that no model can learn it.
import { kindNamed } from '@ternary/schemas';
import { maxBy } from '../collections.js';
import type { Candidate, Evidence } from './candidate.js';
import type { Rated } from './worth.js';

/** As `nearness` has it: within a few texts of the headline, and within a screen. */
const NEAR = { by: 0.9, about: 0.7 };

const NAMED = 0.4;
/** A page that shows no more than five values, as `rivals` has it. */
const FEW_RIVALS = 0.35;

const areRemarks = ({ evidence, hints }: Candidate) =>
  evidence.inRemarks > 0.5 ||
  [hints().label, hints().tab].some((name = '') => name === 'comments' || kindNamed(name) === 'review_count');

const isInView = ({ covered = 0, unshown = 0 }: Evidence) => covered < 0.5 && !unshown;

/**
 * A page's reviews or comments, its table of variants, its section, its text, and what it only declares to programs; the sizes or colours to choose from, a rating
 * that is drawn and not written, a review's mark, a record's link to its own page, and the picture of a record or a page.
 */
export function unlabelledIn(ranked: readonly Rated[], ofRecords: boolean, isAside: boolean): Rated[] {
  const where = (holds: (evidence: Evidence) => unknown) =>
    ranked.filter(({ candidate, chance }) => chance > 0 && holds(candidate.evidence));
  const isOwn = (evidence: Evidence) => evidence.variety > 0 && evidence.fill >= 0.5 && isInView(evidence);
  const isClose = ({ near, inRecords }: Evidence) => ofRecords || (near > NEAR.about && !inRecords);
  const leading = (name: string) =>
    maxBy(
      where((evidence) => evidence[name] > 0.5 && isOwn(evidence) && isClose(evidence)),
      ({ candidate: { evidence } }) => {
        const { fill, variety, inHeading = 0, aroundHeading = 0, place = 0, near = 0, toPlace = 0 } = evidence;
        return fill * variety * (2 + Math.max(inHeading, aroundHeading) + near - place - toPlace);
      },
    );
  const picture = where((evidence) => evidence['kind:image'] >= 0.5 && evidence.variety > 0).at(0) ?? leading('image');
  const isMark = ({ inRemarks, tiny, digits, classIsKind, attribute, part }: Evidence) =>
    ofRecords && Math.min(inRemarks, tiny, digits, classIsKind) > 0.5 && !attribute && !part;
  const isDeclared = (evidence: Evidence) => {
    const { attribute, marked, unshown, namedKind, address, part, variety, inList, near, rivals } = evidence;
    const isNamed = namedKind > NAMED || (evidence['json-ld'] && !address && !part);
    return variety > 0 && !inList && (unshown ? isNamed && rivals < FEW_RIVALS : attribute && marked && near > NEAR.by);
  };
  const lists = where((evidence) => evidence.records && !evidence.inRecords && evidence.variety && isInView(evidence));
  const remarks = lists.find(({ candidate }) => areRemarks(candidate));
  const table = lists.find(
    ({ candidate: { evidence } }) =>
      isOwn(evidence) && evidence.underHeader === 1 && evidence.near > NEAR.about && !evidence.linkedItems,
  );
  const section = where((evidence) => evidence.section === 1 && evidence.variety > 0 && evidence.fill >= 0.5).slice(
    0,
    1,
  );
  return [
    ...(ofRecords ? [] : [remarks ?? [], table ?? [], section, where(isDeclared)].flat()),
    ...where((evidence) => ofRecords && evidence.underHeader === 1 && !evidence.part && !evidence.attribute),
    ...where((evidence) => evidence.options > 0.5 && evidence.values && isInView(evidence) && evidence.near > NEAR.by),
    ...where((evidence) => (evidence.drawn > 0.5 || isMark(evidence)) && isOwn(evidence) && isClose(evidence)),
    ...[ofRecords ? leading('link') : leading('passage'), isAside ? undefined : picture].filter(
      (each) => each !== undefined,
    ),
  ];
}
