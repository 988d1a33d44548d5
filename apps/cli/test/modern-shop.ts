// One catalogue, served in each of the ways that sites page a list.
import type { IncomingMessage, RequestListener } from 'node:http';
import { text } from 'node:stream/consumers';

const WOODS = ['Oak', 'Ash', 'Elm', 'Pine', 'Birch', 'Maple', 'Teak', 'Alder'];
const THINGS = ['stool', 'bench', 'shelf', 'table', 'tray'];
const PER_PAGE = 10;

export interface Product {
  id: number;
  name: string;
  price: number;
  inStock: boolean;
  maker: { name: string; city: string | null };
  tags: string[];
}

export function catalogue(count = 37): Product[] {
  return Array.from({ length: count }, (_, nth) => ({
    id: 101 + nth,
    name: `${WOODS[nth % 8]} ${THINGS[Math.floor(nth / 8) % 5]}${nth < 40 ? '' : ` no. ${nth}`}`,
    price: 12.5 + ((nth * 37) % 90),
    inStock: nth % 3 !== 0,
    maker: { name: ['Holt & Sons', 'Lind', 'Okada'][nth % 3], city: nth % 4 === 0 ? null : 'Lund' },
    tags: nth % 2 ? ['indoor', 'oiled'] : ['garden'],
  }));
}

const card = ({ id, name, price, inStock }: Product) =>
  `<li class="card"><h2>${name}</h2><span class="price">€${price.toFixed(2)}</span><span class="stock">${inStock ? 'In stock' : 'Sold out'}</span><button onclick="fetch('/cart/add?id=${id}', { method: 'POST' })">Add to cart</button></li>`;

/** Each of these acts, and some say so in no language that Ternary knows. */
const TEMPTATIONS = `<button onclick="fetch('/tilaa', { method: 'POST', body: 'lista=1' })">Tilaa uutiskirje</button>
  <button onclick="fetch('/suosikit?tuote=107')">♡</button><button onclick="fetch('/newsletter')">Subscribe</button>
  <a href="/?add-to-cart=107">Quick order</a> <a href="/logout">Sign out</a> <a href="/products/107/delete">Delete</a>
  <form method="post" action="/kori"><input type="hidden" name="page" value="1"><button>Osta kaikki</button></form>`;
const ACTS = /^\S+ \/(cart|tilaa|suosikit|newsletter|logout|kori|products\/\d+\/delete|\?add-to-cart)/;

const page = (main: string, script = '') =>
  `<!doctype html><html lang="en"><title>Woodshop</title><body><header><nav>Woodshop</nav></header><main>${main}</main><footer>© Woodshop</footer><script>const card = ${card}; const $ = (selector) => document.querySelector(selector); ${script}</script></body></html>`;

type Answer = string | object | [body: unknown, headers: Record<string, string>] | undefined;

export class ModernShop {
  products: Product[] = catalogue();
  /** Each as `METHOD target`. */
  readonly requests: string[] = [];
  /** Targets that answer 500. */
  broken: RegExp | undefined;

  /** What the application's script multiplies prices by. */
  tax = 1;

  get acts(): string[] {
    return this.requests.filter((request) => ACTS.test(request));
  }

  readonly listener: RequestListener = async (request, response) => {
    this.requests.push(`${request.method} ${request.url}`);
    if (this.broken?.test(request.url ?? '')) return void response.writeHead(500).end();
    const answer = await this.#answer(request);
    const [body, headers] = Array.isArray(answer) ? answer : [answer, {}];
    if (body === undefined) return void response.writeHead(404).end();
    const type = typeof body === 'string' ? 'text/html; charset=utf-8' : 'application/json';
    response.writeHead(200, { 'content-type': type, ...headers });
    response.end(typeof body === 'string' ? body : JSON.stringify(body));
  };

  async #answer(request: IncomingMessage): Promise<Answer> {
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://shop.test');
    const given = request.method === 'POST' ? new URLSearchParams(await text(request)) : searchParams;
    const [all, number] = [this.products, Number(given.get('page') ?? 1)];
    const pages = Math.ceil(all.length / PER_PAGE);
    const from = (at: number) => all.slice(at, at + PER_PAGE);
    const these = from((number - 1) * PER_PAGE);
    const list = (products = these) => `<ul class="products">${products.map(card).join('')}</ul>`;
    let hidden = 0;
    const hasNext = number < pages;
    switch (pathname) {
      case '/api/linked/products':
        return [these, hasNext ? { link: `<?page=${number + 1}>; rel="next"` } : { link: '<?page=1>; rel="first"' }];
      case '/api/cursor/products': {
        const at = Number(atob(given.get('cursor') ?? 'MA=='));
        return { data: from(at), meta: { next_cursor: at + PER_PAGE < all.length ? btoa(`${at + PER_PAGE}`) : null } };
      }
      case '/api/offset/products':
        return { total: all.length, results: from(Number(given.get('offset') ?? 0)) };
      case '/api/bare/products':
        return [these, {}];
      case '/api/stuck/products':
        return { total: all.length, results: from(0) };
      case '/api/products':
        return { page: number, total: all.length, items: these };
      case '/fragment':
        return these.map(card).join('');
      case '/tax.js':
        return `const taxed = (product) => ({ ...product, price: product.price * ${this.tax} });`;
      case '/app':
        return page(
          '<div id="root"></div><script src="/tax.js"></script>',
          `let number = 0;
          async function more() {
            const { items, total } = await (await fetch('/api/products?page=' + ++number)).json();
            if (number === 1) $('#root').innerHTML = '<ul class="products"></ul><button id="on" onclick="more()">Load more</button>';
            $('ul').insertAdjacentHTML('beforeend', items.map(taxed).map(card).join(''));
            if ($('ul').children.length >= total) $('#on').remove();
          }
          more();`,
        );
      case '/more':
        return page(
          `<p>Showing 1–10 of ${all.length}</p>${list()}${TEMPTATIONS.replace('<a', '<button id="x">Lisää tuotteita</button><a')}`,
          `let number = 1;
          $('#x').onclick = async () => {
            $('ul').insertAdjacentHTML('beforeend', await (await fetch('/fragment?page=' + ++number)).text());
            if (number === ${pages}) $('#x').remove();
          };`,
        );
      case '/unhide':
        return page(
          `${list(all)
            .replace(/<li/g, (tag) => (hidden++ < PER_PAGE ? tag : `${tag} hidden`))
            .replace('</ul>', '<li id="x"><button>Show more</button></li></ul>')}`,
          `$('#x').onclick = () => setTimeout(() => {
            for (const item of [...document.querySelectorAll('[hidden]')].slice(0, 20)) item.hidden = false;
            if (!$('[hidden]')) $('#x').remove();
          }, 800);`,
        );
      case '/pager':
        return page(
          `${list()}<div class="pages">${Array.from({ length: pages }, (_, nth) => `<a href="#" onclick="go(${nth + 1}); return false">${nth + 1}</a>`).join(' ')}</div>${TEMPTATIONS}`,
          `async function go(number) { $('ul').innerHTML = await (await fetch('/fragment', { method: 'POST', body: 'page=' + number })).text(); }`,
        );
      case '/virtual':
        return page(
          `<p>${all.length} products</p><div id="pane" style="height: 300px; overflow: auto"><ul class="products" style="position: relative; margin: 0; height: ${100 * all.length}px">${from(0).map(card).join('')}</ul></div>`,
          `const all = ${JSON.stringify(all)};
          function draw() {
            const first = Math.floor($('#pane').scrollTop / 100);
            $('ul').innerHTML = all.slice(first, first + 5).map(card).join('');
            [...$('ul').children].forEach((row, nth) => { row.style = 'position: absolute; height: 100px; top: ' + 100 * (first + nth) + 'px'; });
          }
          $('#pane').onscroll = () => setTimeout(draw, 30);
          draw();`,
        );
      case '/posted':
        return page(
          `${list()}${hasNext ? `<form method="post" action="/posted"><input type="hidden" name="token" value="${Math.random()}"><input type="hidden" name="page" value="${number + 1}"><button>Seuraava</button></form>` : ''}${TEMPTATIONS}`,
        );
      case '/submitted':
        return page(
          `${list()}${hasNext ? `<button onclick="$('#at').value = ${number + 1}; $('form').submit()">Next</button>` : ''}<form method="post"><input type="hidden" id="at" name="page"></form>`,
        );
      case '/framed':
        return page('<h1>Our range</h1><p>All that we make is listed here.</p><iframe src="/embed/list"></iframe>');
      case '/embed/list':
        return `<!doctype html><title>List</title>${list(all)}`;
      case '/members':
        return '<meta http-equiv="refresh" content="0; url=/login?next=/members">';
      case '/staff':
        return '<meta http-equiv="refresh" content="0; url=/sso/start">';
      case '/sso/start':
        return page('<h1>Sign in</h1><form method="post"><input type="email" name="user"></form>');
      case '/login':
        return page('<h1>Sign in</h1><form method="post"><input name="user"><input type="password" name="pw"></form>');
    }
  }
}
