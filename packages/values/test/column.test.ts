import { expect, test } from 'vitest';
import { type ColumnOptions, columnOf } from '../src/index.js';

function typed(values: string[], options?: ColumnOptions) {
  const column = columnOf(values, options);
  return values.map(column.read).map(({ value, warning }) => (warning ? warning.code : value));
}
const money = (amount: number, currency: string | null) => ({ amount, currency });
const AMBIGUOUS = 'ambiguous-value';

test.each([' ', '\u00a0', '\u202f', '\u2009', '\u2007', ' \n'])('any space groups digits: %j', (space) => {
  expect(typed([`2${space}049,90${space}€`])).toEqual([money(2049.9, 'EUR')]);
});

test.each<[string, unknown]>([
  ['24 95', 24.95],
  ['1.299, 95', 1299.95],
  ['1 299 95', 1299.95],
  ['$ 24 .95', money(24.95, '$')],
  ['$1,299 95', money(1299.95, '$')],
  ['24€95', money(24.95, 'EUR')],
  ['£24⁹⁵', money(24.95, 'GBP')],
  ['1.299,– €*', money(1299, 'EUR')],
  ["CHF 1'299.50", money(1299.5, 'CHF')],
  ['₹1,23,456', money(123456, 'INR')],
  ['($5.00)', money(-5, '$')],
  ['US $5.00', money(5, 'USD')],
  ['$.99', money(0.99, '$')],
  ['$1,299', money(1299, '$')],
  ['１，２００円', money(1200, 'JPY')],
  ['Rs. 499', money(499, 'Rs')],
  ['Rs.499', money(499, 'Rs')],
  ['99 kr.', money(99, 'kr')],
  ['12,50 zł', money(12.5, 'PLN')],
  ['R$ 9,90', money(9.9, 'BRL')],
  ['−3,5 %', -0.035],
  ['0.125', 0.125],
  ['1.5e-3', 0.0015],
  ['Yes', true],
  ['nein', false],
  ['April 3rd, 2025 at 3 pm', '2025-04-03T15:00:00'],
  ['Thu, 03 Apr 2025 12:05:09 -0400', '2025-04-03T12:05:09-04:00'],
  ['Sept. 3, 2025 12:05 a.m. EDT', '2025-09-03T00:05:00-04:00'],
  ['2025-04-03T10:00:00.250Z', '2025-04-03T10:00:00.250Z'],
  ['2025-04-03T10:00-05:00', '2025-04-03T10:00:00-05:00'],
  ['25.04.2025, 14:30 Uhr', '2025-04-25T14:30:00'],
  ['1er août 2025 à 14h30', '2025-08-01T14:30:00'],
  ['2025年4月3日(木) 午後3時05分', '2025-04-03T15:05:00'],
  ['March 2025', '2025-03'],
])('%s alone', (text, value) => {
  expect(typed([text])).toEqual([value]);
});

test.each([
  ...['10²', '6-9', '1990s', 'TOP 10', '(12)', '1.2.10', '10-20', '$5 - $9', '12 34 56 78', '4/5', '1e+999', ''],
  ...['31 February 2025', '2025-04-03 25:00', '2025-04-03 10:00-12:00', '3 May 2025 10:00 IST', 'Before May 2025'],
])('%j is plain text', (text) => {
  expect(typed([text])).toEqual([text]);
});

test.each<[string[], ColumnOptions, unknown[]]>([
  [['1.234', '12,5'], {}, [1234, 12.5]],
  [['1.234', '12.5'], { locale: 'de' }, [1.234, 12.5]],
  [['1.234', '7'], {}, [AMBIGUOUS, 7]],
  [['1.234', '12,5', '12.5'], {}, [AMBIGUOUS, 12.5, 12.5]],
  [['1.234'], { locale: 'de_DE.UTF-8', lang: 'en' }, [1234]],
  [['1.234'], { lang: '{{lang}}' }, [AMBIGUOUS]],
  [['1,799 €'], {}, [AMBIGUOUS]],
  [['03/04/2025', '25/04/2025'], {}, ['2025-04-03', '2025-04-25']],
  [['03/04/2025', '04/25/2025'], {}, ['2025-03-04', '2025-04-25']],
  [['03/04/2025', '04/04/2025'], { lang: 'en' }, [AMBIGUOUS, '2025-04-04']],
  [['03/04/25'], { lang: 'en-GB' }, ['2025-04-03']],
  [['3 listopada 2025'], {}, [AMBIGUOUS]],
  [['3 listopada 2025', '1 maja 2025'], {}, ['2025-11-03', '2025-05-01']],
  [['$5', '99 kr'], { lang: 'en' }, [money(5, '$'), money(99, 'kr')]],
  [['$5'], { lang: 'en-CA' }, [money(5, 'CAD')]],
  [['99 kr'], { lang: 'sv' }, [money(99, 'SEK')]],
  [['$5', '$6 AUD', '7'], {}, [money(5, 'AUD'), money(6, 'AUD'), money(7, null)]],
  [['€5', 'Call for price'], {}, [money(5, 'EUR'), 'odd-value']],
  [['12', 'n/a'], {}, [12, 'odd-value']],
])('%j with %j', (values, options, expected) => {
  expect(typed(values, options)).toEqual(expected);
});

test.each<[string[], string?]>([
  [['02134', '90210', '10001']],
  [['9780141439587', '1853260002']],
  [['+44 207 946 000', '555 123 456', '555 123 457']],
  [['9007199254740993', '12', '13']],
  [['1984', 'Emma']],
  [['90210'], 'zipCode'],
])('%j stays text, with no warning', (values, name) => {
  expect(typed(values, { name })).toEqual(values);
});

test('a warning says why, and the way out', () => {
  expect(columnOf(['1.234']).read('1.234')).toMatchObject({
    value: '1.234',
    warning: { message: expect.stringMatching(/1\.234 or 1234.*locale/) },
  });
});

test('an identifier that comes after the decision keeps its digits', () => {
  expect(columnOf(['1', '2']).read('007')).toMatchObject({ value: '007', warning: { code: 'odd-value' } });
});

test('an unknown locale is refused', () => {
  expect(() => columnOf([], { locale: 'german' })).toThrow(expect.objectContaining({ code: 'invalid-locale' }));
});

test.each([
  [['3.1', '3.4', '3.19.2'], 'text'],
  [['3.1', '3.4', '3.10'], 'text'],
  [['3.1', '3.4', '3.20'], 'number'],
  [['1.234.567', '12.345', '17'], 'number'],
])('versions are no numbers: %j is %s', (values, type) => {
  expect(columnOf(values).type).toBe(type);
});
