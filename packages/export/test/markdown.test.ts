import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fileNamesOf, markdownFile, zipFiles } from '../src/index.js';
import { zipWriter } from '../src/zip.js';

const row = { source: 'a.html', table: 'teas', status: 'ok', confidence: {}, warnings: [] } as const;
const awkward = fc.string({
  unit: fc.constantFrom(...'aA/\\.:%?#-"\' \n\0\x85\u2028é', '..', '---', 'con', '.md', '.html', '%2e', '%2F', 'null'),
});

test('front matter has our keys, and then the fields', () => {
  const kept = {
    ...row,
    status: 'stale',
    lastSeen: '2025-03-04T10:00:00Z',
    data: { status: 'Sold', tags: ['a'], body: 'x'.repeat(300) },
  };
  expect(markdownFile(kept, 'Assam', '# Assam')).toBe(
    '---\nsource: "a.html"\ntable: "teas"\nstatus: "stale"\nlast_seen: "2025-03-04T10:00:00Z"\ntitle: "Assam"\npage.status: "Sold"\ntags: ["a"]\n---\n\n# Assam\n',
  );
});

test('no name or value breaks out of it', () => {
  fc.assert(
    fc.property(awkward, awkward, (name, value) => {
      const parts = markdownFile({ ...row, data: { [name]: [{ value }] } }, null, 'Text').split('---');
      expect(parts).toHaveLength(3);
      expect(parse(parts[1])).toEqual({ source: 'a.html', table: 'teas', status: 'ok', [name]: [{ value }] });
    }),
  );
});

test("names follow a site's paths, or a folder's", () => {
  const paths = ['', 'docs/', 'docs/intro.html', 'docs/intro', 'gr%C3%BCn/tee.php', 'list?page=2'];
  const names = fileNamesOf(paths.map((path) => `https://tea.example/${path}`));
  expect(paths.map((path) => names.get(`https://tea.example/${path}`)?.replace(/~\w{10}/, '~HASH'))).toEqual([
    ...['index.md', 'docs/index.md', 'docs/intro~HASH.md', 'docs/intro.md', 'grün/tee.md', 'list~HASH.md'],
  ]);
  expect([...fileNamesOf(['../saved/a.html', '../saved/b/c.html']).values()]).toEqual(['a.md', 'b/c.md']);
  expect([...fileNamesOf(['https://a.example/', 'https://b.example:81/']).values()]).toEqual([
    'a.example/index.md',
    'b.example_81/index.md',
  ]);
});

test('names are safe, distinct and the same in any order', () => {
  const source = fc.tuple(fc.constantFrom('https://tea.example/', ''), awkward).map((parts) => parts.join(''));
  fc.assert(
    fc.property(fc.uniqueArray(source), (sources) => {
      const names = fileNamesOf(sources);
      expect(fileNamesOf(sources.toReversed())).toEqual(names);
      expect(new Set([...names.values()].map((name) => name.toLowerCase())).size).toBe(sources.length);
      for (const name of names.values()) {
        expect(name).toMatch(/^([\p{L}\d_][\p{L}\d_.-]*(?<!\.|\.md)\/)*[\p{L}\d_][\p{L}\d_.~-]*\.md$/u);
        expect(name).not.toMatch(/(^|\/)con[./]/i);
      }
    }),
  );
});

test('an archive has the files under their names', async () => {
  async function* files() {
    yield { name: 'grün/tee.md', text: '# Tee' };
  }
  const chunks = [];
  for await (const chunk of zipFiles(files())) chunks.push(chunk);
  expect(strFromU8(unzipSync(Buffer.concat(chunks))['grün/tee.md'])).toBe('# Tee');
});

test('an archive is given as its files come', async () => {
  let taken = 0;
  async function* files() {
    for (;;) yield { name: `${++taken}.md`, text: '' };
  }
  expect((await zipFiles(files()).next()).value).toContain('P'.charCodeAt(0));
  expect(taken).toBe(1);
});

test('an archive that would need ZIP64 is refused', () => {
  const zip = zipWriter(() => new RangeError('too large'));
  const add = () => [...zip.add({ name: 'a.md', segments: [] })];
  for (let files = 0; files < 65_534; files++) add();
  expect(add).toThrow('too large');
});
