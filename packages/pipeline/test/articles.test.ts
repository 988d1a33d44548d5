import { expect, test } from 'vitest';
import { extractBySchema } from '../src/index.js';

const PROSE =
  '<p>The first leaves are picked by hand in March, when they are still soft, and are dried over a low fire until they smell of malt.</p>';

async function resultOf(content: string) {
  return (await extractBySchema('article', [content]))[0];
}

test('a guess at an author or a date is left out, and does not put its page in doubt', async () => {
  const top = '<title>First flush</title><h1>First flush</h1><p>Assam Gold</p>';
  const end = '<footer><p>Best before 4 March 2027</p></footer>';
  expect(await resultOf(`${top}<main>${PROSE.repeat(3)}</main>${end}`)).toMatchObject({
    status: 'ok',
    data: { author: null, date: null },
    warnings: [],
  });
});

test('a list in JSON is no article, but a text that opens with a bracket is', async () => {
  expect(await resultOf(' [{"text": "<p>Tea</p>"}]')).toMatchObject({
    status: 'unmatched',
    warnings: [{ code: 'other-template' }],
  });
  expect((await resultOf(`[draft] ${PROSE}`)).data.text).toContain('picked by hand');
});
