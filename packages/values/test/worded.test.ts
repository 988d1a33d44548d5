import { describe, expect, test } from 'vitest';
import {
  amountAs,
  amountIn,
  amountsIn,
  type ColumnOptions,
  columnOf,
  measureOf,
  priceOf,
  stockOf,
} from '../src/index.js';

const read = (text: string, options: ColumnOptions = {}) => columnOf([text], { type: 'money', ...options }).read(text);

describe('prices', () => {
  test.each<[string, number, string | null]>([
    ['Our Price: $149.95', 149.95, '$'],
    ['Běžná cena 9 800 Kč', 9800, 'CZK'],
    ['1 030 р.', 1030, 'RUB'],
    ['1,980円（税込）', 1980, 'JPY'],
    ['税込１，９８０円', 1980, 'JPY'],
    ['por R$ 1.299,90', 1299.9, 'BRL'],
    ['nur 12,- €', 12, 'EUR'],
    ['Now $18 49', 18.49, '$'],
    ['Only £24⁹⁵ each', 24.95, 'GBP'],
    ['Prix : 24€95 TTC', 24.95, 'EUR'],
    ['Prix : 24€ 95', 24.95, 'EUR'],
    ['$18 49 reviews', 18, '$'],
    ['Price US $7.10', 7.1, 'USD'],
    ['Price $7.10 CAD', 7.1, 'CAD'],
    ['Ár: 4.250 Ft', 4250, 'HUF'],
    ['Was $20.00, now $15.00', 15, '$'],
    ['€4,20 (€8,40 / kg)', 4.2, 'EUR'],
    ['Pack of 2 $10', 10, '$'],
    ['Balance: -$5.00', -5, '$'],
    ['Price: 129', 129, null],
    ['1.250', 1250, null],
    ['$100k', 100_000, '$'],
    ['€45K a year', 45_000, 'EUR'],
    ['45 k€', 45_000, 'EUR'],
    ['1.5M', 1_500_000, null],
    ['$1.250M', 1_250_000, '$'],
    ['£1.1m', 1_100_000, 'GBP'],
    ['$2.3 billion', 2_300_000_000, '$'],
    ['2,5 Mio. €', 2_500_000, 'EUR'],
    ['$20 M', 20, '$'],
    ['100Kč', 100, 'CZK'],
    ['€12m²', 12, 'EUR'],
    ['Free', 0, null],
    ['Free entry', 0, null],
    ['Preis: kostenlos', 0, null],
  ])('%s', (text, amount, currency) => {
    expect(read(text)).toEqual({ value: { amount, currency } });
    expect(priceOf(text)).toMatchObject({ amount, currency });
  });

  test.each(['Ships in 3 days', '9 or 12 €', 'Call 555-1234', 'Free shipping', '20%', '3 May 2025'])(
    '%s is no price',
    (text) => {
      expect(read(text)).toMatchObject({ value: text, warning: { code: 'odd-value' } });
    },
  );

  test('a multiplier is part of the amount, and the start of a range shares it', () => {
    const found = (text: string) => amountsIn(text).map((each) => [each.text, each.amount]);
    expect(found('from $100k to $1.2M')).toEqual([
      ['$100k', 100_000],
      ['$1.2M', 1_200_000],
    ]);
    expect(['£40-50k', '40 - 50k €', '$900-1.2k'].map((text) => priceOf(text)?.amount)).toEqual([40_000, 40_000, 900]);
    expect(amountIn('Pay: $100k a year')).toBe('$100k');
  });

  test('of several prices the first is taken, and a warning quotes them all', () => {
    expect(priceOf('20 to 50 €')).toMatchObject({ amount: 20, currency: 'EUR' });
    expect(read('$5 - $9')).toMatchObject({
      value: { amount: 5 },
      warning: { code: 'ambiguous-value', message: expect.stringContaining('$5 - $9') },
    });
  });

  test('three digits after a mark are thousands, unless they may be the price of fuel', () => {
    expect(read('1,799 €').warning?.code).toBe('ambiguous-value');
    expect(read('1,799 €', { lang: 'de' }).value).toMatchObject({ amount: 1.799 });
    expect(read('Rp 125.750', { lang: 'en' }).value).toMatchObject({ amount: 125750 });
    expect(read('2.500', { forPrograms: true }).value).toMatchObject({ amount: 2.5 });
  });

  test('amounts come with their places', () => {
    expect(amountsIn('2 for 10\u00a0€ or 99 kr', { lang: 'sv' })).toEqual([
      { text: '10\u00a0€', start: 6, end: 10, amount: 10, currency: 'EUR' },
      { text: '99 kr', start: 14, end: 19, amount: 99, currency: 'SEK' },
    ]);
    expect(amountsIn('7 or 15%', { bare: true })).toMatchObject([{ amount: 7, currency: null }]);
    expect(amountsIn('у 2021 р.')).toEqual([]);
  });
});

describe('measures', () => {
  test.each<[string, number, string]>([
    ['55 g', 55, 'g'],
    ['1.2 kg', 1.2, 'kg'],
    ['ca. 1,5 Liter', 1.5, 'l'],
    ['120 m²', 120, 'm²'],
    ['120 m2', 120, 'm²'],
    ['950 sq. ft.', 950, 'ft²'],
    ['250 г', 250, 'g'],
    ['1½ lbs', 1.5, 'lb'],
    ['-18 °C', -18, '°C'],
    ['6\' 2"', 74, 'in'],
    ['1 h 30 min', 90, 'min'],
    ['1 hour and 5 minutes', 65, 'min'],
    ['1h05', 65, 'min'],
    ['1時間30分', 90, 'min'],
    ['PT1H30M', 90, 'min'],
    ['PT4M13S', 253, 's'],
  ])('%s', (text, amount, unit) => {
    expect(measureOf(text)).toEqual({ amount, unit });
  });

  test.each([
    '6-9',
    '6-9 kg',
    '10 x 20 cm',
    '12',
    '5G',
    '3D',
    '2 kg 3 m',
    '1 kg 1000 g',
    '2 days ago',
    '1.200 kg',
    'PT',
  ])('%s is none', (text) => expect(measureOf(text)).toBeUndefined());

  test('a column settles the decimal mark, and keeps each unit', () => {
    const weights = columnOf(['1.200 g', '2,5 kg']);
    expect([weights.type, weights.decimalMark]).toEqual(['measure', ',']);
    expect(weights.read('1.200 g').value).toEqual({ amount: 1200, unit: 'g' });
  });

  test('`m` is minutes among times', () => {
    expect(columnOf(['2h', '49m']).read('49m').value).toEqual({ amount: 49, unit: 'min' });
  });

  test('units convert within a dimension', () => {
    expect(amountAs({ amount: 1.1, unit: 'kg' }, 'g')).toBe(1100);
    expect(amountAs({ amount: 1.1, unit: 'kg' }, 'm')).toBeUndefined();
  });
});

describe('stock', () => {
  test.each([
    ...['https://schema.org/InStock', 'PreOrder', 'in_stock', 'In stock (22 available)', 'Only 3 left!', 'Available'],
    ...['Out of stock, available on backorder', 'Sofort lieferbar', 'Disponibilité : en stock', 'Skladem > 5 ks'],
    ...['Есть в наличии', '在庫あり', '有货', '재고 있음', 'Stock: 4', 'No fees, in stock', '10 in stock'],
  ])('%s can be bought', (text) => expect(stockOf(text)).toBe('InStock'));

  test.each([
    ...['http://schema.org/SoldOut', 'Out-of-stock', 'Not currently in stock', '0 in stock', 'In stock: No'],
    ...['Notify me when this is in stock', 'Derzeit nicht verfügbar', 'Non disponibile', 'Épuisé', 'Niet op voorraad'],
    ...['Není skladem', 'Niedostępny', 'Нет в наличии', '在庫なし', '没有货', '품절', 'Not available for pre-order'],
  ])('%s cannot', (text) => expect(stockOf(text)).toBe('OutOfStock'));

  test.each(['SOLD', 'Lagerbestand: 0 Stück', 'Товар снят с производства', 'Hết hàng'])('%s is gone', (text) =>
    expect(stockOf(text)).toBe('OutOfStock'),
  );

  test.each(['No image available', 'Not available in stores', 'If an item is sold out, we will call', 'In stock:'])(
    '%s is about something else',
    (text) => expect(stockOf(text)).toBeUndefined(),
  );

  test.each(['Available in 3 colours', 'Disponibilité', 'Stockholm', 'Chicken stock', ''])('%j does not say', (text) =>
    expect(stockOf(text)).toBeUndefined(),
  );
});

describe('deciding', () => {
  test.each<[string[], string]>([
    [['Our Price: $1.50', 'Our Price: $2.50', 'Sale: $3.00'], 'money'],
    [['Oak stool $40', 'Pine desk $90', 'Elm bench $70'], 'text'],
    [['9 in stock', 'Out of stock'], 'stock'],
    [['55 g', '1.2 kg'], 'measure'],
  ])('%j is %s, and text when strict', (values, type) => {
    expect(columnOf(values).type).toBe(type);
    expect(columnOf(values, { strict: true }).type).toBe('text');
  });

  test('a given notation counts after the values and before the locale', () => {
    const options = { type: 'date', dateOrder: 'dmy', lang: 'en-US' } as const;
    expect(columnOf([], options).read('03/04/2025').value).toBe('2025-04-03');
    expect(columnOf(['04/25/2025'], options).read('03/04/2025').value).toBe('2025-03-04');
  });

  test('an unknown type is refused', () => {
    expect(() => columnOf([], { type: 'cash' as 'money' })).toThrow(/"cash" is no type/);
  });
});
