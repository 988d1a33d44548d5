// A comparison for the eye, with each price as its shop writes it.
import type { Comparison, Offer } from '@ternary/pipeline';
import { drawTable, wrap } from '../terminal/table.js';

const DOUBTS = { old: 'old', price: 'unsure', match: 'same?' };
const LEGEND =
  'A marked price does not win: it is sold out, old, or unsure; or (same?) it may be that of another product.';

const marksOf = ({ doubts, stock }: Offer) => [
  ...doubts.map((doubt) => DOUBTS[doubt]),
  ...(stock === 'OutOfStock' ? ['sold out'] : []),
];

function cellOf(offer: Offer | undefined): string {
  if (!offer) return '';
  const marks = marksOf(offer);
  return `${offer.text ?? 'no price'}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
}

export function drawComparison({ shops, products }: Comparison, width: number): string[] {
  const rows = products.map(({ name, offers, cheapest, spread, needsRates }) => [
    name ?? '',
    ...shops.map((shop) => cellOf(offers.find((offer) => offer.shop === shop.name))),
    needsRates ? '(no rates)' : cheapest.join(', '),
    spread ? `${spread.amount.toFixed(2)} ${spread.currency ?? ''}` : '',
  ]);
  const columns = ['product', ...shops.map(({ name }) => name), 'cheapest', 'spread'];
  const hasDoubt = products.some(({ offers }) => offers.some(({ doubts }) => doubts.length > 0));
  return [...drawTable({ columns, rows }, width), ...(hasDoubt ? wrap(LEGEND, width) : [])];
}
