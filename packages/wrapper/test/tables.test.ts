import { expect, test } from 'vitest';
import { extract, learn } from '../src/index.js';

const table = (rows) =>
  `<table>${rows.map((cells, row) => `<tr>${cells.map((cell) => `<${row ? 'td' : 'th'}>${cell}`).join('')}`).join('')}</table>`;
const rowsOf = (learnt, page = learnt) => Object.values(extract(learn([learnt]), page).data)[0];

const countries = [
  ['Country', 'Capital', 'Language', 'Currency'],
  ['France', 'Paris', 'French', 'Euro'],
  ['Japan', '', 'Japanese', 'Yen'],
  ['Peru', 'Lima', '', 'Sol'],
  ['Ghana', 'Accra', 'English', 'Cedi'],
];

test('bare cells are named by their headers, in order, and an empty one is null', () => {
  expect(JSON.stringify(rowsOf(table(countries)))).toBe(
    JSON.stringify(
      countries.slice(1).map(([country, capital, language, currency]) => ({
        country,
        capital: capital || null,
        language: language || null,
        currency,
      })),
    ),
  );
});

test('a column is found by its header after it has moved', () => {
  const moved = countries.map(([a, b, c, d]) => [a, d, b, c]);
  expect(rowsOf(table(countries), table(moved))).toEqual(rowsOf(table(countries)));
  expect(rowsOf(table(countries), table(moved))[0]).toEqual({
    country: 'France',
    capital: 'Paris',
    language: 'French',
    currency: 'Euro',
  });
});

test('a wide table keeps every column', () => {
  const rows = Array.from({ length: 6 }, (_, row) =>
    Array.from({ length: 70 }, (_, column) => (row ? `${row * 100 + column}` : `Q${column}`)),
  );
  expect(rowsOf(table(rows)).map(Object.values)).toEqual(rows.slice(1));
});

test('a cell that spans rows is in each of their records', () => {
  const page = `<table><tr><th>Line<th>Stop<th>Time<tr><th rowspan=2>Blue<td>Quay<td>08:00<tr><td>Park<td>08:07
    <tr><th rowspan=2>Red<td>Mill<td>09:00<tr><td>Dock<td>09:12</table>`;
  expect(rowsOf(page).map(Object.values)).toEqual([
    ['Blue', 'Quay', '08:00'],
    ['Blue', 'Park', '08:07'],
    ['Red', 'Mill', '09:00'],
    ['Red', 'Dock', '09:12'],
  ]);
});
