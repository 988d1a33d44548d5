// Made-up sites. They teach what is usual on the web and rare in the labelled sets.
import { hashed } from '@ternary/page/internal';
import type { Group } from '../labelled.js';
import { madeUpDetails } from './details.js';
import { Draw } from './draw.js';
import { madeUpShop } from './shops.js';

const SETS = [
  { set: 'made-up shops', sites: 700, make: madeUpShop },
  { set: 'made-up details', sites: 250, make: madeUpDetails },
];

export function* madeUpGroups(): Generator<Group> {
  for (const { set, sites, make } of SETS) {
    for (let nth = 0; nth < sites; nth++) {
      const site = `${set} ${nth}`;
      yield {
        set,
        site,
        isMadeUp: true,
        pages: make(new Draw(hashed(0, site))).map((page) => ({ ...page, file: site })),
      };
    }
  }
}
