// The order of a table's columns.
import { cellAround } from '@ternary/page';
import { meanOf } from '../collections.js';
import { present } from './candidate.js';
import type { Chosen } from './selection.js';
import { isSubject } from './worth.js';

/** What the chance of a value that never varied counts for in its rank: it tells no row from another. */
const CONSTANT = 0.4;

type Named = Chosen & { readonly name: string };

function sorted<Each>(all: readonly Each[], placeOf: (each: Each) => readonly [number, number]): Each[] {
  const placed = all.map((each) => ({ each, place: placeOf(each) }));
  return placed.sort((a, b) => a.place[0] - b.place[0] || a.place[1] - b.place[1]).map(({ each }) => each);
}

/** What the page is about comes first, and its price; then its values as they rank, and the lists of other things. */
export function inTableOrder<Each extends Named>(chosen: readonly Each[]): Each[] {
  const headline = chosen.find(({ name }) => name === 'title');
  const price = chosen.find(({ candidate: { kind } }) => kind?.name === 'price' && !kind.isPart);
  const placeOf = (each: Each) => {
    return [
      isSubject(each.candidate),
      each === headline,
      each === price,
      each.candidate.type !== 'records',
      true,
    ].indexOf(true);
  };
  return sorted(chosen, (each) => [placeOf(each), -each.chance * (each.candidate.evidence.constant ? CONSTANT : 1)]);
}

/** A record reads best with its title first, then its texts as the page has them, then its links and images. */
export function inReadingOrder<Each extends Named>(chosen: readonly Each[]): Each[] {
  return sorted(chosen, ({ name, learnt }) => {
    const cells = present(learnt.cells).slice(0, 8);
    const offset = meanOf(
      cells,
      ({ region: { page, from, to }, spot: { first } }) =>
        (cellAround(page.tokens, first)?.column ?? 0) + (first - from) / (to - from),
    );
    const [{ region, spot }] = cells;
    const leads = name === 'title' && !cellAround(region.page.tokens, spot.first);
    return [leads ? 0 : /^(href|src)$/.test(spot.attribute ?? '') ? 2 : 1, offset];
  });
}
