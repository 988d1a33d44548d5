// What the themes of blogs, wikis and manuals do, with no examples given.
import { describe, expect, test } from 'vitest';
import { type Data, extract, learn } from '../src/index.js';

const THINGS = 'kiln loom anvil cask scythe lathe quern churn plough sickle bellows trivet'.split(' ');
const NAMES = ['Ada Quill', 'Bram Oakes', 'Cleo Marsh', 'Dev Patel', 'Edda Holm'];
const titleOf = (n: number) => `Mending ${['a', 'the', 'my'][n % 3]} ${THINGS[n % 12]} ${n}`;
const slugOf = (n: number) => `/posts/${titleOf(n).toLowerCase().replaceAll(' ', '-')}/`;
const dayOf = (n: number) => `March ${1 + (n % 28)}, 2024`;
const proseOf = (n: number, part = 0) =>
  `The ${THINGS[(n + part) % 12]} had stood in the barn for ${n + 7 * part + 2} years before anybody thought to look under its cloth, and by then the mice had had it.`;
const times = <T>(count: number, of: (n: number) => T) => Array.from({ length: count }, (_, n) => of(n));

function tableOf(count: number, mainOf: (n: number) => string, titled = titleOf): Data[] {
  const pages = times(count, (n) => ({
    url: `https://barn.example/p/${n}`,
    content: `<title>${titled(n)} | Barn</title><header><a href="/">Barn</a></header>${mainOf(n)}<footer>Since 1920</footer>`,
  }));
  const wrapper = learn(pages);
  return pages.map((page) => extract(wrapper, page).data);
}

/** The rows of four pages of six cards. */
function rowsOf(cardOf: (n: number) => string): Data[] {
  const mainOf = (page: number) => `<main>${times(6, (n) => cardOf(6 * page + n)).join('')}</main>`;
  return tableOf(4, mainOf, (n) => `Page ${n}`).flatMap((data) => Object.values(data)[0] as Data[]);
}
const heading = (n: number) => `<h2><a href="${slugOf(n)}">${titleOf(n)}</a></h2>`;
const post = (n: number, more = '') =>
  `<article><h1>${titleOf(n)}</h1><time>${dayOf(n)}</time>${more}<div class="entry">${times(3, (part) => `<p>${proseOf(n, part)}</p>`).join('')}</div></article>`;

describe('the rows of a list', () => {
  const urls = times(24, (n) => `https://barn.example${slugOf(n)}`);

  test.each([
    ['that spells their title', (n: number) => `<article>${heading(n)}<time>${dayOf(n)}</time></article>`],
    [
      'that is around all their text',
      (n: number) => `<div><a href="${slugOf(n)}"><span class="post-title">${titleOf(n)}</span></a></div>`,
    ],
    [
      'that lies over them',
      (n: number) =>
        `<div class="card"><a href="${slugOf(n)}"></a>${n % 7 ? '' : '<i>Pinned</i>'}<div class="info"><h2>${titleOf(n)}</h2><p>${proseOf(n)}</p></div></div>`,
    ],
  ])('keep a link %s', (_, cardOf) => {
    expect(rowsOf(cardOf).map(({ url }) => url)).toEqual(urls);
  });

  test('have their excerpt whole, and no column for a table or a heading that some excerpts have', () => {
    const extra = (n: number) =>
      n % 8
        ? ''
        : `<h3>Parts ${n}</h3><table><tr><th>Part</th><th>Count</th></tr><tr><td>Peg ${n}</td><td>${n}</td></tr></table>`;
    const second = (n: number) => (n % 4 ? '' : `<p>${proseOf(n, 1)}</p>`);
    const rows = rowsOf(
      (n) => `<article>${heading(n)}<div class="fade"><p>${proseOf(n)}</p>${second(n)}${extra(n)}</div></article>`,
    );
    expect(Object.keys(rows[0])).toEqual(['title', 'description', 'url']);
    expect(rows[4].description).toBe(`${proseOf(4)}\n${proseOf(4, 1)}`);
  });

  test('have the name and the date of a byline apart', () => {
    const rows = rowsOf(
      (n) =>
        `<article>${heading(n)}<p class="meta">Posted by <a href="/by">${NAMES[n % 5]}</a> on ${dayOf(n)}</p></article>`,
    );
    expect(Object.values(rows[3])).toEqual(expect.arrayContaining([NAMES[3], dayOf(3)]));
  });

  test('have one title, though they come in two designs', () => {
    const rows = rowsOf((n) => {
      const title =
        n % 4
          ? `<h2 class="title">${titleOf(n)}</h2>`
          : `<div class="cover"><b class="headline">${titleOf(n)}</b></div>`;
      return `<a class="card" href="${slugOf(n)}">${title}<time>${dayOf(n)}</time><p class="excerpt">${proseOf(n)}</p></a>`;
    });
    expect(rows.map(({ title }) => title)).toEqual(times(24, titleOf));
    expect(rows[0]).not.toHaveProperty('headline');
  });
});

describe('a page', () => {
  test('has its section, where it is in one', () => {
    const sectionOf = (n: number) => [null, 'Wood', 'Iron', 'Clay'][n % 4];
    const crumb = (n: number) => (sectionOf(n) ? `<li><a href="/${sectionOf(n)}/">${sectionOf(n)}</a></li>` : '');
    const table = tableOf(
      12,
      (n) => `<ol class="breadcrumb"><li><a href="/">Home</a></li>${crumb(n)}<li>${titleOf(n)}</li></ol>${post(n)}`,
    );
    expect(table.map(({ section, category }) => section ?? category ?? null)).toEqual(times(12, sectionOf));
  });

  test('has a column for each label, where two sorts of thing share a box of facts', () => {
    const factsOf = (n: number) =>
      n % 3
        ? { county: `${THINGS[n]}shire`, population: `${900 + 37 * n}` }
        : { born: `${n + 1} June 1850`, occupation: `${THINGS[n]} maker` };
    const box = (n: number) =>
      `<table class="box">${Object.entries(factsOf(n))
        .map(([name, text]) => `<tr><th class="key">${name}</th><td class="fact">${text}</td></tr>`)
        .join('')}</table>`;
    const table = tableOf(12, (n) => post(n, box(n)));
    expect(table.map(({ county, occupation }) => [county, occupation])).toEqual(
      times(12, (n) => [factsOf(n).county ?? null, factsOf(n).occupation ?? null]),
    );
  });

  test('has its categories and its tags apart, in like rows', () => {
    const termsOf = (n: number) => ({
      categories: ['Wood', 'Iron', 'Clay'].slice(n % 3),
      tags: THINGS.slice(n % 5, 2 + (n % 7) + (n % 5)),
    });
    const row = ([folder, terms]: [string, string[]]) =>
      `<span class="meta"><ul>${terms.map((term) => `<li><a href="/${folder}/${term}/">${term}</a></li>`).join('')}</ul></span>`;
    const table = tableOf(12, (n) => post(n, `<div>${Object.entries(termsOf(n)).map(row).join('')}</div>`));
    expect(table).toMatchObject(times(12, termsOf));
  });

  test('has nothing of its neighbours, its contents or the site’s counters', () => {
    const around = (
      n: number,
    ) => `<nav><a href="${slugOf(n + 1)}">${titleOf(n + 1)}</a><a href="${slugOf(n + 2)}">${titleOf(n + 2)}</a></nav>
      <div class="side"><ol class="toc">${times(2 + (n % 2), (part) => `<li><a href="#s${part}">Step ${n}.${part}</a></li>`).join('')}</ol>
      <dl><dt>Categories</dt><dd>6</dd><dt>Notice</dt><dd>Closed on Sundays</dd></dl></div>`;
    expect(Object.keys(tableOf(12, (n) => post(n) + around(n))[0]).sort()).toEqual(['body', 'date', 'title']);
  });

  test('in Chinese has a body, though its paragraphs have few signs', () => {
    const line = (n: number, part: number) =>
      `<p>第${n}年的第${part}个春天，我们把旧的工具从谷仓里搬出来，一件一件地擦干净，再放到太阳底下晒。</p>`;
    const [first] = tableOf(
      8,
      (n) =>
        `<article><h1>${titleOf(n)}</h1><div class="entry">${times(3, (part) => line(n, part)).join('')}</div></article>`,
    );
    expect((first.body as string).split('\n')).toHaveLength(3);
  });

  test('has its stock, in whichever colour that is written', () => {
    const stockOf = (n: number) => (n % 5 === 2 ? 'Out of stock' : 'In stock');
    const table = tableOf(
      12,
      (n) => `<main><h1>${titleOf(n)}</h1><div class="price">$${20 + n}.00</div>
        <p class="mt-2 text-${n % 5 === 2 ? 'danger' : 'success'}">${stockOf(n)}</p><button>Add to cart</button></main>`,
    );
    expect(table.map(({ stock, availability }) => stock ?? availability)).toEqual(times(12, stockOf));
  });
});
