import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, it } from 'vitest';
import { crawlAll, type Handler, httpFetcher, outline, page, redirect, send, serve } from '../../crawler/test/site.js';
import { searchSeeds } from '../src/forms.js';

/** What the form on this page sends for a term, as `METHOD path body`. */
async function submission(html: string | Handler, term = 'green tea', form?: string): Promise<string> {
  const site = await serve({ '/shop/': html });
  const [seed] = await searchSeeds(`${site.origin}/shop/`, [term], { fetcher: httpFetcher(), form });
  const path = seed.url.replace(site.origin, '');
  return seed.form === undefined ? `GET ${path}` : `POST ${path} ${seed.form}`;
}

const LOG_IN = '<form method=post action=/in><input name=q><input type=password name=word></form>';
const NEWSLETTER = '<form method=post action=/news><input name=address></form>';

describe('the search form', () => {
  it.each([
    ['<form action=/a><input name=zip></form><form action=/b><input type=search name=k></form>', 'GET /b?k=green+tea'],
    [`${LOG_IN}<div role=search><form action="find?old=1"><input name=k></form></div>`, 'GET /shop/find?k=green+tea'],
    [`${NEWSLETTER}<form><input name=city><input name=q></form>`, 'GET /shop/?city=&q=green+tea'],
    [
      '<form action=/a><input name=zip></form><div class=site-search><form action=/b><input name=k></form></div>',
      'GET /b?k=green+tea',
    ],
    ['<table><form action=/a><tr><td><input name=k></td></tr></form></table><input name=out>', 'GET /a?k=green+tea'],
    ['<input name=q form=f><form id=f><button formaction=/b formmethod=post>Go</button></form>', 'POST /b q=green+tea'],
    [
      `${NEWSLETTER}<FORM METHOD="POST" ACTION="search.cgi"><INPUT TYPE="image"><INPUT NAME="VALUE">
       <INPUT TYPE="radio" NAME="ATTR" VALUE="1" checked><INPUT TYPE="radio" NAME="ATTR" VALUE="2"></FORM>`,
      'POST /shop/search.cgi x=0&y=0&VALUE=green+tea&ATTR=1',
    ],
  ])('is found in %s', async (html, expected) => {
    expect(await submission(html)).toBe(expected);
  });

  it('keeps hidden fields and default selections', async () => {
    const html = `<form action=/s><input type=hidden name=shop value="a&amp;b"><input name=q value=Search>
      <select name=in><option disabled>Pick<option>All kinds<option value=2>Tea</select>
      <select name=by><option>name<option selected value=p>price</select><select multiple name=no><option>x</select>
      <input type=checkbox name=stock checked><input type=checkbox name=sale><fieldset disabled><input name=off></fieldset>
      <input type=reset name=clear><input type=submit name=go value=Go><input type=submit name=lucky></form>`;
    expect(await submission(html, '50% & more')).toBe(
      'GET /s?shop=a%26b&q=50%25+%26+more&in=All+kinds&by=p&stock=on&go=Go',
    );
  });

  it.each([
    ['<meta charset=windows-1251><form>', 'Чай', '%D7%E0%E9'],
    ['<form accept-charset="bogus Shift_JIS">', '茶', '%92%83'],
    ['<meta charset=iso-8859-1><form>', 'é茶', '%E9%26%2333590%3B'],
    ['<form>', 'é', '%C3%A9'],
  ])('is sent in the encoding of %s', async (start, term, encoded) => {
    expect(await submission(`${start}<input name=q></form>`, term)).toBe(`GET /shop/?q=${encoded}`);
  });

  it("is found by the user's expression, which may mark the field or the form", async () => {
    const redesign = readFileSync(new URL('../../../examples/shopbot/redesign.html', import.meta.url), 'utf8');
    const maximal = '[^ form]* form [^ input]* input [^ input]* <input> .*';
    expect(await submission(redesign, 'rope', maximal)).toBe('GET /find?x=0&y=0&query=rope');
    expect(await submission(`${LOG_IN}${NEWSLETTER}`, 'x', '.* /form <form> .*')).toBe('POST /news address=x');
  });

  it.each([
    [`${LOG_IN}${NEWSLETTER}`, undefined, 'no form that looks like a search'],
    ['<form action="javascript:go()"><input name=q></form>', undefined, 'sent by a script'],
    [NEWSLETTER, '.* <select> .*', 'marks nothing'],
    [NEWSLETTER, '.* <body> .*', 'marks <body>'],
    [NEWSLETTER, '(', 'cannot be used'],
  ])('is missed with a reason in %s by %s', async (html, form, words) => {
    await expect(submission(html, 'x', form)).rejects.toMatchObject({
      code: 'no-form',
      message: expect.stringContaining(words),
    });
  });
});

describe('a search', () => {
  const frame = (form: string, content: string) =>
    `<div id=top><a href="/about">About</a>${form}</div><div>${content}</div><nav><a href="/filter">Filter</a></nav>`;
  const results = (term: string, number: number) =>
    `<ul><li><a href="/item/${term}${number}">${term}</a></ul><a href="/s?q=other">Related</a>
     ${[1, 2].map((n) => `<a rel=nofollow href="/s?q=${term}&page=${n}">${n}</a>`).join('')}`;

  /** Each visit to the form brings a new token, without which a first page of results is refused. */
  async function shop(method: string) {
    let token = 0;
    const form = () =>
      `<form method=${method} action=/s><input type=hidden name=csrf value=${token}><input name=q></form>`;
    return serve({
      '/': (response, request) => {
        token++;
        send(frame(form(), ''))(response, request);
      },
      '*': async (response, request) => {
        const url = new URL(request.url ?? '', 'http://shop.test');
        if (url.pathname !== '/s') return send(page(url.pathname, '/elsewhere'))(response, request);
        const fields = request.method === 'POST' ? new URLSearchParams(await text(request)) : url.searchParams;
        if (!fields.has('page') && fields.get('csrf') !== String(token)) return response.writeHead(403).end();
        send(`<!--${request.url}-->${frame(form(), results(fields.get('q') ?? '', Number(fields.get('page') ?? 1)))}`)(
          response,
          request,
        );
      },
    });
  }

  it.each([
    ['get', '?'],
    ['post', '#'],
  ])('by %s reads the results, their further pages and what they list, under lasting names', async (method, mark) => {
    const [site, fetcher] = [await shop(method), httpFetcher()];
    for (let run = 0; run < 2; run++) {
      const events = await crawlAll(await searchSeeds(site.origin, ['a', 'b'], { fetcher }), {
        fetcher,
        sitemaps: true,
      });
      expect(outline(events, site.origin).sort()).toEqual([
        ...['a1', 'a2', 'b1', 'b2'].map((item) => `page /item/${item}`),
        ...['a', 'b'].flatMap((term) => [`page /s${mark}q=${term}`, `page /s?q=${term}&page=2`]).sort(),
        ...['a', 'b'].map((term) => `skipped duplicate /s?q=${term}&page=1`),
      ]);
    }
  });

  it('reads only the results at depth 0', async () => {
    const [site, fetcher] = [await shop('get'), httpFetcher()];
    await crawlAll(await searchSeeds(site.origin, ['a'], { fetcher }), { fetcher, maxLinkDepth: 0 });
    expect(site.requests.filter((path) => /page=2|item/.test(path))).toEqual(['/s?q=a&page=2']);
  });

  it('tells apart results that the site keeps in the session', async () => {
    let latest = '';
    const site = await serve({
      '/': '<form method=post action=/s><input name=q></form>',
      '/s': async (response, request) => {
        latest = await text(request);
        redirect('/results')(response, request);
      },
      '/results': (response, request) => send(page(latest))(response, request),
    });
    const events = await crawlAll(await searchSeeds(site.origin, ['a', 'b'], { fetcher: httpFetcher() }));
    expect(outline(events, site.origin)).toEqual(['page /results#q=a', 'page /results#q=b']);
    expect(events.map((event) => event.type === 'page' && String(Buffer.from(event.page.body)))).toEqual([
      page('q=a'),
      page('q=b'),
    ]);
  });
});
