import { describe, expect, test } from 'vitest';
import { results, Sandbox } from './harness.js';

const first = (token: string) => `[^ ${token}]* <${token}> .*`;
const value = (name: string, ...rules: object[]) => ({
  name,
  type: 'value',
  fill: 1,
  samples: [`a ${name}\u001b[2J`],
  rules,
});
const WRAPPER = JSON.stringify({
  format: 'ternary-wrapper',
  version: 1,
  fields: [
    value('title', { find: first('h1'), weight: 1 }),
    value('weight', { find: `[^ 'Weight']* 'Weight' ${first('dd')}`, weight: 0.9 }, { find: first('dd'), weight: 0.3 }),
    {
      name: 'reviews',
      type: 'records',
      fill: 1,
      rules: [{ each: first('{li.review}'), weight: 1 }],
      fields: [
        value('stars', { find: first('{span.stars}'), weight: 1 }),
        value('day', { find: first('time'), attribute: 'datetime', weight: 1 }),
      ],
    },
  ],
  template: { pages: 2, landmarks: [] },
});
const KETTLE = 'shop/products/kettle.html';

describe.concurrent('fields', () => {
  test('lists the fields, harmlessly', async () => {
    const { stdout } = await new Sandbox({ 'w.json': WRAPPER }).run('fields w.json');
    expect(stdout).toMatch(/^reviews\.stars +text +100% +a stars\ufffd/m);
  });

  test('renames, drops and orders, in place', async () => {
    const box = new Sandbox({ 'w.json': WRAPPER });
    await box.run(
      'fields w.json --keep reviews,title --drop reviews.day --rename title=name --rename reviews.stars=rating',
    );
    const [{ data }] = results((await box.run(`extract w.json ${KETTLE}`)).stdout);
    expect(JSON.stringify(data)).toBe('{"reviews":[{"rating":"4"},{"rating":"5"}],"name":"Stovetop Kettle"}');
  });

  test.each([
    ['--drop wieght', 'Did you mean "weight"?'],
    ['--keep stars', 'Did you mean "reviews.stars"?'],
    ['--rename title=weight', 'Two fields would be called "weight"'],
    ['--rename title=reviews.title', 'a field cannot move'],
    ['--drop title,weight,reviews.stars,reviews.day', 'No field would be left'],
    ['--keep title --drop title', 'both kept and dropped'],
  ])('refuses %s and leaves the wrapper', async (flags, message) => {
    const box = new Sandbox({ 'w.json': WRAPPER });
    expect(await box.run(`fields w.json ${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(box.read('w.json')).toBe(WRAPPER);
  });
});

describe.concurrent('explain', () => {
  const box = new Sandbox({ 'w.json': WRAPPER });

  test('gives each rule in words and as an expression', async () => {
    const { stdout } = await box.run('explain w.json');
    expect(stdout).toContain('0.90  the first <dd> after the text “Weight”');
    expect(stdout).toContain("find: [^ 'Weight']* 'Weight' [^ dd]* <dd> .*");
    expect(stdout).toContain('the datetime attribute of the first <time>');
    expect(stdout).not.toContain('\u001b');
  });

  test('tells what each rule finds on a page, and which won', async () => {
    const { fields } = JSON.parse((await box.run(`explain w.json ${KETTLE} --field weight -f json`)).stdout);
    const rules = [
      { found: '980 g', won: true },
      { found: 'LL-1040', won: false },
    ];
    expect(fields).toMatchObject([{ name: 'weight', found: '980 g', rules }]);
  });

  test('numbers the columns of the tree as the regular expression does', async () => {
    const { template } = JSON.parse((await box.run('explain w.json shop/products --tree --regex -f json')).stdout);
    const nodes: { column?: number; samples?: string[] }[] = template.tree;
    const title = nodes.find(({ samples }) => samples?.includes('Enamelled Casserole'));
    expect(template.regex).toContain(`<h1> {${title?.column}} </h1>`);
    expect(template.regex.match(/\{\d+\}/g)).toHaveLength(nodes.filter(({ samples }) => samples).length);
  });

  test('cuts the tree at --depth, and needs two pages for it', async () => {
    const { stdout } = await box.run('explain w.json shop/products --tree --depth 1');
    expect(stdout).toMatch(/^root: .*\n├ prefixes \(\+\d+\): .*\n└ suffixes \(\+\d+\): .*\n\n/);
    expect((await box.run(`explain w.json ${KETTLE} --tree`)).status).toBe(2);
  });
});

test('a field cannot be renamed twice', async () => {
  const run = await new Sandbox().run('fields w.json --rename title=name --rename title=heading');
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('"title" is renamed twice') });
});
