import { expect, test } from 'vitest';
import { extract, learn, parseWrapper, repair } from '../src/index.js';
import { leadsTo } from '../src/rules/chains.js';
import { Sample } from '../src/rules/sample.js';
import { parsePage, regionOf } from '../src/view/parsed-page.js';

const TOPICS = ['Sourdough', 'Kimchi', 'Miso', 'Kefir', 'Vinegar', 'Tempeh', 'Cider', 'Yoghurt'];
const CODE = (topic) => `ferment("${topic}") {\n    wait(3);\n}`;
const sentence = (topic, nth) =>
  `${topic} needs time, warmth and a clean jar, and on day ${nth + 1} you should taste it, stir it gently and write down what has changed since the day before.`;

/** Each text has other blocks, in another order. */
function blocksOf(topic) {
  const seed = TOPICS.indexOf(topic);
  const middle = [
    ['h2', `Keeping ${topic}`],
    ['pre', CODE(topic)],
    ['p', sentence(topic, 1)],
    ['blockquote', sentence(topic, 2)],
    ['p', sentence(topic, 3)],
  ];
  const turned = [...middle.slice(seed % 5), ...middle.slice(0, seed % 5)].slice(0, 3 + (seed % 3));
  return [['p', sentence(topic, 0)], ...turned, ['p', `${sentence(topic, 9)} Enjoy your ${topic}.`]];
}

const textOf = (topic) =>
  blocksOf(topic)
    .map(([, text]) => text)
    .join('\n');

function post(topic, { holder = 'entry', frame = 'main', bare = false } = {}) {
  const blocks = blocksOf(topic)
    .map(([tag, text]) => `<${tag}>${text.replace('clean jar', '<a href="/jars">clean jar</a>')}</${tag}>`)
    .join('');
  return `<html><head><title>${topic} | Jars</title></head><body>
    <nav><a href="/">Home</a> <a href="/about">About</a> <a href="/all">Archive</a></nav>
    <${frame}><article><h1>${topic} at home</h1><time class="date">${TOPICS.indexOf(topic) + 10} March 2024</time>
    ${bare ? `${blocks}<div class="share">Share this</div>` : `<div class="${holder}">${blocks}</div>`}</article></${frame}>
    <footer><p>All rights reserved.</p></footer></body></html>`;
}

const SEEN = TOPICS.slice(0, 6);

test('an article is one column, in order, with its code as it stands', () => {
  const wrapper = parseWrapper(JSON.stringify(learn(SEEN.map((topic) => post(topic)))));
  for (const topic of TOPICS) {
    const { status, data } = extract(wrapper, post(topic));
    const { body, ...others } = data;
    expect({ status, body, title: data.title }).toEqual({
      status: 'ok',
      body: textOf(topic),
      title: `${topic} at home`,
    });
    expect(JSON.stringify(others)).not.toMatch(/needs time|ferment|Keeping/);
  }
});

const DECLARED = '<script type="application/ld+json">{"@type":"NewsArticle"}</script>';

test.each([
  ['<div>TEXT</div>', 'body'],
  [`${DECLARED}<div class="description">TEXT</div>`, 'body'],
  ['<div class="description">TEXT</div>', 'description'],
  ['<p class="price">£COST.00</p><div>TEXT</div>', 'description'],
])('the text of %s is its %s', (markup, name) => {
  const textOf = (topic) => [0, 1, 2].map((nth) => sentence(topic, nth)).join('<br>');
  const pages = SEEN.map(
    (topic, nth) =>
      `<title>${topic}</title><h1>${topic} at home</h1>${markup.replace('TEXT', textOf(topic)).replace('COST', `${nth + 7}`)}`,
  );
  const { data } = extract(learn(pages), pages[0]);
  expect(Object.keys(data).filter((key) => /day 1.*day 3/s.test(String(data[key])))).toEqual([name]);
});

test('an offer with a long text keeps its options as columns', () => {
  const pages = SEEN.map(
    (topic, nth) => `<title>${topic}</title><main><h1>${topic} kit</h1><p class="product-price">£${nth + 7}.00</p>
      <select name="size"><option>S<option>M${nth % 2 ? '<option>L' : ''}</select>
      ${[0, 1, 2].map((day) => `<p>${sentence(topic, day)}</p>`).join('')}</main>`,
  );
  const { data } = extract(learn(pages), pages[1]);
  expect(Object.values(data)).toContainEqual(['S', 'M', 'L']);
  expect(data).not.toHaveProperty('body');
});

test('a page of excerpts stays a list', () => {
  const index = (topics) =>
    `<main><h1>Posts</h1>${topics.map((topic) => `<article><h2><a href="/${topic}">${topic} at home</a></h2><p>${sentence(topic, 0)}</p></article>`).join('')}</main>`;
  const { fields } = learn([index(TOPICS.slice(0, 4)), index(TOPICS.slice(4))]);
  expect(fields.map(({ type }) => type)).toEqual(['records']);
});

test.each([
  ['Kimchi needs time … Enjoy your Kimchi.', false],
  ['Kimchi needs time, warmth...your Kimchi', false],
  ['Kimchi needs time [...] Enjoy your Kimchi.', true],
])('it is taught by its first and last words: %s', (text, bare) => {
  const onWarning = ({ message }) => expect.fail(message);
  const wrapper = learn(
    SEEN.map((topic) => ({ content: post(topic, { bare }), examples: topic === 'Kimchi' ? { text } : undefined })),
    { onWarning },
  );
  for (const topic of TOPICS) expect(extract(wrapper, post(topic, { bare })).data.text).toBe(textOf(topic));
});

test('it keeps its lines through a repair', () => {
  const before = learn(SEEN.map((topic) => post(topic)));
  const redesigned = (topic) => post(topic, { holder: 'prose', frame: 'section' });
  const { wrapper } = repair(
    before,
    SEEN.map((topic) => ({ content: redesigned(topic), examples: extract(before, post(topic)).data })),
  );
  expect(extract(wrapper, redesigned('Cider')).data.body).toBe(textOf('Cider'));
});

test("a text that is taught on one page does not rest on that page's own id", () => {
  const page = (topic) => post(topic, { holder: `entry" id="${topic.toUpperCase()}` });
  const examples = { text: 'Kimchi needs time … Enjoy your Kimchi.' };
  const wrapper = learn(
    SEEN.map((topic) => ({ content: page(topic), examples: topic === 'Kimchi' ? examples : undefined })),
  );
  for (const topic of TOPICS)
    expect(extract(wrapper, page(topic))).toMatchObject({ status: 'ok', data: { text: textOf(topic) } });
});

test('no rule is sought for a text that starts before its record', () => {
  const page = parsePage({ content: '<p>Steep <b>green</b> or <b>black</b> or <b>white</b> tea</p>' }, {});
  const [green, , white] = page.index.positions({ name: 'b' });
  const record = regionOf(page, white);
  expect([...leadsTo(new Sample([record]), record, green)]).toEqual([]);
});
