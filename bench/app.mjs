// The CPU time of a second scrape of a single-page application, beside the first one's, which needs Chromium. For Linux.
//
//   node bench/app.mjs
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';

const TARGET = 0.2;
const CLI = fileURLToPath(new URL('../apps/cli/dist/ternary.js', import.meta.url));
const WOODS = ['oak', 'ash', 'elm', 'pine', 'birch', 'maple', 'teak', 'alder', 'beech', 'larch', 'cedar', 'walnut'];
const THINGS = ['stool', 'bench', 'shelf', 'table', 'tray', 'desk', 'chest'];
const [PER_WOOD, PER_PAGE] = [70, 20];

const SHELL = `<!doctype html><html lang="en"><title>Woodshop</title><body><div id="root"></div><script src="/app.js"></script></body></html>`;
const APP = `
  const wood = location.pathname.split('/')[2] ?? 'oak';
  const card = ({ name, price, inStock }) =>
    '<li class="card"><h2>' + name + '</h2><b class="price">€' + price.toFixed(2) + '</b><i>' + (inStock ? 'In stock' : 'Sold out') + '</i></li>';
  const menu = ${JSON.stringify(WOODS.slice(1))}.map((each) => '<a href="/wood/' + each + '">' + each + '</a>').join(' ');
  root.innerHTML = '<nav>' + menu + '</nav><main><ul id="list"></ul><button id="more">Load more</button></main>';
  let page = 0;
  more.onclick = async () => {
    const { items, total } = await (await fetch('/api/' + wood + '?page=' + ++page)).json();
    list.insertAdjacentHTML('beforeend', items.map(card).join(''));
    if (list.children.length >= total) more.remove();
  };
  more.click();`;

/** From the second day on, every tenth product is cheaper. */
let day = 1;
const productsOf = (wood) =>
  Array.from({ length: PER_WOOD }, (_, nth) => ({
    id: 1000 * WOODS.indexOf(wood) + nth + 1,
    name: `${wood} ${THINGS[nth % THINGS.length]} no. ${nth + 1}`,
    price: 20.5 + ((nth * 37) % 300) - (day > 1 && nth % 10 === 5 ? 3 : 0),
    inStock: nth % 3 > 0,
  }));

const server = createServer(({ url }, response) => {
  const [, wood, page] = /^\/api\/(\w+)\?page=(\d+)$/.exec(url) ?? [];
  const send = (type, body) => response.setHeader('content-type', `${type}; charset=utf-8`).end(body);
  const items = wood && productsOf(wood).slice((page - 1) * PER_PAGE, page * PER_PAGE);
  if (wood) send('application/json', JSON.stringify({ total: PER_WOOD, items }));
  else if (url === '/app.js') send('text/javascript', APP);
  else if (url === '/' || url.startsWith('/wood/')) send('text/html', SHELL);
  else response.writeHead(404).end();
});
await once(server.listen(0, '127.0.0.1'), 'listening');
const folder = mkdtempSync(join(tmpdir(), 'ternary-bench-'));

/** Notes the CPU seconds of a process and of those under it. Chromium leaves some of its own unreaped, so no exit status has them. */
function noteTimes(times) {
  for (const pid of readdirSync('/proc').filter(Number)) {
    try {
      const stat = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
      if (times.has(pid) || times.has(stat[1])) times.set(pid, (Number(stat[11]) + Number(stat[12])) / 100);
    } catch {
      // It has ended.
    }
  }
}

async function scrape() {
  const address = `http://127.0.0.1:${server.address().port}/`;
  const flags = ['--render', '--no-sandbox', '--delay', '0'];
  const run = promisify(execFile)(process.execPath, [CLI, 'scrape', address, ...flags], { cwd: folder });
  const times = new Map([[String(run.child.pid), 0]]);
  const watch = setInterval(noteTimes, 20, times);
  const { stdout } = await run.finally(() => clearInterval(watch));
  const lines = stdout.trim().split('\n');
  const rows = lines.flatMap((line) => Object.values(JSON.parse(line).data).find(Array.isArray));
  const expected = WOODS.flatMap(productsOf).map(({ name, price }) => `${name} €${price.toFixed(2)}`);
  const found = rows.map(({ title, price }) => `${title} ${price}`);
  if (`${found.sort()}` !== `${expected.sort()}`) throw new Error(`Day ${day} gave other rows than the shop has.`);
  return [...times.values()].reduce((sum, seconds) => sum + seconds);
}

try {
  const first = await scrape();
  day = 2;
  const second = await scrape();
  console.log(
    `${WOODS.length * PER_WOOD} rows: first ${first.toFixed(1)} s, second ${second.toFixed(1)} s, ratio ${(second / first).toFixed(2)} (target: under ${TARGET})`,
  );
  process.exitCode = Number(second / first >= TARGET);
} finally {
  server.close();
  rmSync(folder, { recursive: true });
}
