import type { Summary } from '@ternary/evaluation';
import { expect, test } from 'vitest';
import { Sandbox } from './harness.js';

const NAMES = ['Mug', 'Jug', 'Teapot', 'Kettle'];
const price = (name: string) => `${name.charCodeAt(0)}.50`;
const pages = (folder: string) =>
  Object.fromEntries(
    NAMES.map((name) => [
      `${folder}/${name}.html`,
      `<main><h1>${name}</h1><p>Price</p><b class="price">${price(name)}</b><p>Free delivery</p></main>`,
    ]),
  );
const CSV = `page,name,price\n${NAMES.map((name) => `${name}.html,${name},${price(name)}\n`).join('')}`;
const truthOf = (kind: 'values' | 'records') =>
  Object.fromEntries(
    NAMES.map((name) => [`${name}.html`, { [kind]: kind === 'values' ? { name: [name] } : [{ name: [name] }] }]),
  );

const box = new Sandbox({
  ...pages('sites/csv'),
  'sites/csv/labels.csv': CSV,
  ...pages('sites/values/pages'),
  'sites/values/truth.json': JSON.stringify({ fields: ['name'], pages: truthOf('values') }),
  ...pages('sites/records/pages'),
  'sites/records/truth.json': JSON.stringify({ fields: ['name'], pages: truthOf('records') }),
  ...pages('sites/redesign/before'),
  ...pages('sites/redesign/after'),
  'sites/redesign/truth.json': JSON.stringify({
    fields: ['name'],
    before: truthOf('values'),
    after: truthOf('values'),
  }),
  'sites/broken/labels.yaml': 'gone.html:\n  name: Gone\n',
  'changed.csv': CSV.replace('Jug,74.50', 'Jug,\u001b[2J99'),
  'upper.csv': CSV.replace(/.*/, (header) => header.toUpperCase()),
});

test.concurrent('reads each layout, and a site that cannot be read costs only itself', async () => {
  const { status, stdout, stderr } = await box.run('eval sites -a paper -f json --min-f1 1 --report report.html');
  const [{ sites }]: Summary[] = JSON.parse(stdout).methods;
  expect(sites.map(({ site, f1, samplePages, scoredPages }) => [site, f1, samplePages, scoredPages])).toEqual([
    ['csv', 1, 3, 1],
    ['records', 1, 3, 1],
    ['redesign', 1, 4, 4],
    ['values', 1, 3, 1],
  ]);
  expect(stderr).toMatch(/broken is left out.*line 1: "gone.html".*The check is incomplete/s);
  expect(status).toBe(1);
  expect(box.read('report.html')).toContain('broken is left out');
});

test.concurrent('shows all algorithms side by side, and names those that run out of steps', async () => {
  const { status, stdout, stderr } = await box.run('eval sites/csv --algorithm all --max-steps 1');
  expect(stdout).toMatch(/roadrunner +exalg +fivatech +paper +default\n.*\ncsv( +failed){4} +1\.000\n/);
  expect(stderr).toMatch(/roadrunner failed on csv: .*--max-steps/);
  expect(status).toBe(0);
});

test.concurrent('checks a wrapper', async () => {
  await box.run('learn sites/csv --examples sites/csv/labels.csv -o wrapper.json');
  const [same, upper, changed] = await Promise.all([
    box.run('eval sites/csv --wrapper wrapper.json --min-f1 1'),
    box.run('eval sites/csv --wrapper wrapper.json --labels upper.csv --min-f1 1'),
    box.run('eval sites/csv --wrapper wrapper.json --labels changed.csv --min-f1 0.9 --min-field-f1 0.8'),
  ]);
  expect(same).toMatchObject({ status: 0, stderr: '' });
  expect(upper).toMatchObject({ status: 0, stderr: '' });
  expect(changed.status).toBe(3);
  expect(changed.stdout).toMatch(/price in .*Jug\.html\n {2}missing {2}\ufffd\[2J99\n {2}extra {4}74\.50/);
  expect(changed.stderr).toMatch(/mean F1 is 0\.875, under --min-f1 0\.9.*"price" of csv has F1 0\.750/s);
});

test.concurrent.for([
  ['eval shop', 1, 'Put a labels.json'],
  ['eval sites -a roadruner', 2, 'Choose from roadrunner'],
  ['eval sites/csv --report sites/csv/Mug.html', 2, 'which is not a report'],
] as const)('refuses %s', async ([line, status, advice]) => {
  expect(await box.run(line)).toMatchObject({ status, stdout: '', stderr: expect.stringContaining(advice) });
});
