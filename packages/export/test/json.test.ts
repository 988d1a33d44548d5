import { expect, test } from 'vitest';
import { createEncoder } from '../src/index.js';

test.each(['jsonl', 'json'] as const)('in %s, a field that is named by a number keeps its place', async (format) => {
  const [name, year] = ['name', '2024'].map((each) => ({ name: each, type: 'value' as const }));
  const fields = [name, year, { name: 'towns', type: 'records' as const, fields: [name, year] }];
  const data = { name: 'Fen', 2024: '9', towns: [{ name: 'Ely', 2024: '4' }] };
  const encoder = await createEncoder(format, [{ fields }]);
  const row = { source: 'a', status: 'ok' as const, data, confidence: { name: 1, 2024: 1 }, warnings: [] };
  expect(await encoder.row(row)).toContain(
    '"data":{"name":"Fen","2024":"9","towns":[{"name":"Ely","2024":"4"}]},"confidence":{"name":1,"2024":1}',
  );
});
