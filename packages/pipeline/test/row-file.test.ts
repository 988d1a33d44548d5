import { expect, test } from 'vitest';
import { readRowFile } from '../src/compare/row-file.js';

const namesIn = (first: string) =>
  readRowFile(Buffer.from(`name,weight,price\n${first}\nMug,0.3,€9\nJug,1.2,"1,200.00"\n`), 'a').rows.map(
    ({ name }) => name,
  );

test.each([',kg,EUR', '-,(m2),€', ',-,-'])('%s under the header is no row', (units) => {
  expect(namesIn(units)).toEqual(['Mug', 'Jug']);
});

test.each(['Cup,,n/a', ',,4.50', ',,POA', ',heavy,ask'])('%s is one', (row) => expect(namesIn(row)).toHaveLength(3));

test('a sheet in UTF-16 with no mark is refused', () => {
  expect(() => readRowFile(Buffer.from('name,price\nMug,9\n', 'utf16le'), 'a')).toThrow('Save it as UTF-8');
});
