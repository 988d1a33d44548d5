import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { read, root, tracked } from './pages.js';

const withoutBlocks = (page: string) => read(page).replace(/^```[\s\S]*?^```/gm, '');

/** As GitHub makes them. */
function anchorsOf(page: string): string[] {
  return [...withoutBlocks(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

test.each(tracked('*.md'))('the links of %s lead to a file, and to a heading of it', (page) => {
  const prose = withoutBlocks(page).replace(/`[^`\n]*`/g, '');
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return !existsSync(join(root, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

test("the README's table has every page of the manual", () => {
  expect(tracked('docs/*.md').filter((page) => !read('README.md').includes(`](${page})`))).toEqual([]);
});
