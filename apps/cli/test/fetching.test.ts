import { readdirSync, readFileSync, statSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { describe, expect, it } from 'vitest';
import { describeWithChromium } from '../../../test/chromium.js';
import { results, Sandbox, serve } from './harness.js';

const TEAS = ['Assam', 'Sencha', 'Oolong', 'Rooibos', 'Matcha'];
const COOKIES = '# Netscape HTTP Cookie File\n#HttpOnly_127.0.0.1\tFALSE\t/\tFALSE\t0\tsession\thunter2\n';
const SHELL = `<!doctype html><div id="root"></div><script>
  fetch('/api' + location.pathname).then((response) => response.text()).then((html) => { root.innerHTML = html; });
</script>`;

function content(path: string): string | undefined {
  if (path === '/') return `<ul>${TEAS.map((tea) => `<li><a href="/tea/${tea}">${tea}</a></li>`).join('')}</ul>`;
  const index = TEAS.findIndex((tea) => path === `/tea/${tea}`);
  if (index < 0) return undefined;
  return `<article><h1>${TEAS[index]}</h1><p class="price">${index + 3}.50 EUR</p><p>Loose leaf</p></article>`;
}

/** A shop that lets in only those whom `admits` knows. As an `app`, it sends shells that fetch their content. */
function shop(admits: (headers: NodeJS.Dict<unknown>) => boolean, app = false): RequestListener {
  return ({ url = '/', headers }, response) => {
    const html = content(url.replace(/^\/api/, ''));
    if (!html) response.writeHead(404).end();
    else if (!admits(headers)) response.writeHead(401).end();
    else response.writeHead(200, { 'content-type': 'text/html' }).end(app && !url.startsWith('/api') ? SHELL : html);
  };
}

const hasSession = ({ cookie }: NodeJS.Dict<unknown>) => cookie === 'session=hunter2';

/** The teas that were extracted from their own pages. */
function teasIn(stdout: string): string[] {
  const pages = results(stdout);
  return TEAS.filter((tea) =>
    pages.some(({ source, data }) => source?.endsWith(tea) && Object.values(data).includes(tea)),
  );
}

/** Everything that a run has written to its database and its output folder. */
function written(box: Sandbox): string {
  return readdirSync(box.root, { recursive: true, encoding: 'utf8' })
    .filter((name) => /^(ternary\.db|out.)/.test(name) && statSync(box.path(name)).isFile())
    .map((name) => readFileSync(box.path(name), 'latin1'))
    .join();
}

describe('log-ins', () => {
  it('scrapes with --cookies, and stores none', async () => {
    const box = new Sandbox({ 'cookies.txt': COOKIES });
    const site = await serve(shop(hasSession));
    const run = await box.run(`scrape ${site} --delay 0 --cookies cookies.txt`);
    expect(teasIn(run.stdout), run.stderr).toEqual(TEAS);
    expect(written(box)).not.toContain('hunter2');
  });

  it('sends the password in a URL and headers from a file, and shows neither', async () => {
    const box = new Sandbox({ 'headers.txt': Buffer.from('\uFEFFX-Shop: tea\rX-Key: hunter2\r\n', 'utf16le') });
    const basic = `Basic ${btoa('ann:hunter2')}`;
    const site = await serve(shop((headers) => headers.authorization === basic && headers['x-key'] === 'hunter2'));
    const seed = site.replace('//', '//ann:hunter2@');
    const runs = [
      await box.run(`scrape ${seed} --delay 0 -H @headers.txt --out out`),
      await box.run(`learn ${seed}/tea/Assam ${seed}/tea/Sencha -H @headers.txt -o tea.json`),
      await box.run(`extract tea.json ${seed}/tea/Oolong ${seed}/missing -H @headers.txt`),
    ];
    expect(runs.map(({ status }) => status)).toEqual([0, 0, 0]);
    expect(teasIn(runs[2].stdout)).toEqual(['Oolong']);
    expect(JSON.stringify(runs) + written(box) + box.read('tea.json')).not.toContain('hunter2');
  });

  it.concurrent.each([
    ['--cookies missing.txt', 1, 'Cannot read the cookies in missing.txt'],
    ['--cookies pair.txt', 1, 'Line 1 does not have the seven fields'],
    ['--cookies expired.txt', 1, 'only expired cookies for this site'],
    ['--cookies other.txt', 1, 'no cookies for this site'],
    ['--header hunter2', 2, '"Name: value"'],
    ['--proxy ftp://ann:hunter2@127.0.0.1', 2, 'The proxy must be an address'],
    ['--browser missing', 1, 'There is no program missing'],
  ])('explains what is wrong with %s', async (flag, status, message) => {
    const box = new Sandbox({
      'pair.txt': 'session=hunter2',
      'expired.txt': COOKIES.replace('\t0\t', '\t1\t'),
      'other.txt': COOKIES.replace('127.0.0.1', 'shop.test'),
    });
    const run = await box.run(`scrape ${await serve(shop(hasSession))} --delay 0 ${flag}`);
    expect(run).toMatchObject({ status, stderr: expect.stringContaining(message) });
    expect(run.stderr).not.toContain('hunter2');
  });
});

describeWithChromium('scrape --render', (chromium) => {
  const env = { TERNARY_BROWSER: chromium };

  it('follows links and reads values that scripts wrote, behind a log-in', async () => {
    const box = new Sandbox({ 'cookies.txt': COOKIES });
    const site = await serve(shop(hasSession, true));
    const run = await box.run(`scrape ${site} --delay 0 --render --no-sandbox --cookies cookies.txt`, { env });
    expect(teasIn(run.stdout), run.stderr).toEqual(TEAS);
  });

  it('calls another private origin only when that is allowed', async () => {
    const box = new Sandbox();
    let calls = 0;
    const api = await serve((_, response) => response.end(String(++calls)));
    const site = await serve((_, response) => response.end(`<html><p>Tea</p><script src="${api}/app.js"></script>`));
    const refused = await box.run(`scrape ${site} --delay 0 --render --no-sandbox`, { env });
    expect([refused.stderr, calls]).toEqual([expect.stringMatching(`from ${api}. .*--allow-origin`), 0]);
    await box.run(`scrape ${site} --delay 0 --allow-origin ${api} --no-sandbox`, { env });
    expect(calls).toBe(1);
  });
});
