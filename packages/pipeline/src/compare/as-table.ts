// A comparison as a table, for any format of export.
import type { ExportField, ExportTable, Row } from '@ternary/export';
import type { Comparison, Offer } from './compare.js';

const DOUBTS = {
  old: 'Its price has not been seen lately.',
  price: 'Its price is in doubt.',
  match: 'It may be another product.',
};

const OWN = ['product', 'cheapest', 'spread', 'in_stock', 'out_of_stock', 'notes'];

export function comparisonAsTable({ shops, products }: Comparison): ExportTable {
  // A dot would name the part of a group.
  const columnOf = (shop: string) => (OWN.includes(shop) ? `${shop} shop` : shop).replaceAll('.', '_');
  const fields: ExportField[] = [
    { name: 'product', type: 'value' },
    ...shops.map(({ name }) => ({ name: columnOf(name), type: 'value', valueType: 'money' }) as const),
    { name: 'cheapest', type: 'values' },
    { name: 'spread', type: 'value', valueType: 'money' },
    ...['in_stock', 'out_of_stock', 'notes'].map((name) => ({ name, type: 'values' }) as const),
  ];
  async function* rows(): AsyncGenerator<Row> {
    for (const { name, offers, cheapest, spread, needsRates } of products) {
      const having = (stock: Offer['stock']) => offers.flatMap((offer) => (offer.stock === stock ? offer.shop : []));
      const warnings = offers.flatMap(({ shop, doubts }) =>
        doubts.map((doubt) => ({
          field: columnOf(shop),
          code: doubt === 'old' ? 'stale' : `doubtful-${doubt}`,
          message: `${shop}: ${DOUBTS[doubt]}`,
        })),
      );
      const prices = shops.map((shop) => [
        columnOf(shop.name),
        offers.find((offer) => offer.shop === shop.name)?.price ?? null,
      ]);
      const notes = [
        ...warnings.map(({ message }) => message),
        ...(needsRates ? ['The currencies differ, and have no rates.'] : []),
      ];
      yield {
        source: (offers.find(({ shop }) => shop === cheapest[0]) ?? offers[0]).url,
        status: warnings.length > 0 ? 'drifted' : 'ok',
        data: {
          product: name,
          ...Object.fromEntries(prices),
          cheapest: [...cheapest],
          spread,
          in_stock: having('InStock'),
          out_of_stock: having('OutOfStock'),
          notes,
        },
        confidence: Object.fromEntries(offers.map(({ shop, confidence }) => [columnOf(shop), confidence])),
        warnings,
      };
    }
  }
  return { name: 'comparison', fields, rows };
}
