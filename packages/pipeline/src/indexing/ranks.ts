import { linkRank } from '@ternary/search';
import type { Backlog } from '@ternary/store/internal';

/** A folder and its index page are one page to a link. */
const spellingOf = (identity: string) => identity.replace(/[/\\](index\.html?)?$/, '');

/** The link rank of each page of a site, with 1 for the average. It holds each page's address, and four bytes a link. */
export async function ranksOf(backlog: Backlog): Promise<(identity: string) => number | undefined> {
  const numbers = new Map<string, number>();
  for await (const { identity } of backlog.links())
    if (!numbers.has(spellingOf(identity))) numbers.set(spellingOf(identity), numbers.size);
  const starts = new Int32Array(numbers.size + 1);
  let targets = new Int32Array(numbers.size);
  let page = 0;
  for await (const { identity, targets: targetsOf } of backlog.links()) {
    if (numbers.get(spellingOf(identity)) !== page) continue;
    const linked = new Set(targetsOf().flatMap((target) => numbers.get(spellingOf(target)) ?? []));
    linked.delete(page);
    const start = starts[page++];
    starts[page] = start + linked.size;
    if (starts[page] > targets.length) {
      const larger = new Int32Array(2 * starts[page]);
      larger.set(targets);
      targets = larger;
    }
    targets.set([...linked], start);
  }
  const ranks = linkRank({ starts: starts.fill(starts[page], page), targets });
  return (identity) => {
    const number = numbers.get(spellingOf(identity));
    return number === undefined ? undefined : ranks[number] * ranks.length;
  };
}
