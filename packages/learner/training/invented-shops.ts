// Shops drawn at random, since few real ones come with the kinds of their pages. They vary in their addresses, in the
// blocks that only some products have, and in how much of a product's page is the cards that its lists have too.
import type { Site, SitePage } from './sites.js';

const WORDS = 'ash bold canvas dry field grey heavy iron light linen north oak plain river slate tall warm wool'.split(
  ' ',
);

export function inventedShop(seed: number): Site {
  let state = Math.imul(seed + 1, 0x9e3779b1) >>> 0;
  const random = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
  const below = (count: number) => Math.floor(random() * count);
  const pick = <T>(items: readonly T[]) => items[below(items.length)];
  const times = (count: number, write: (nth: number) => string) =>
    Array.from({ length: count }, (_, nth) => write(nth)).join('');
  const words = (count: number) => times(count, () => `${pick(WORDS)} `).trim();
  const paragraphs = (count: number) => times(count, () => `<p>${words(8 + below(30))}.</p>`);
  const isGrid = random() < 0.4;
  const box = (name: string, inner: string, tag = 'div') =>
    `<${tag} class="${isGrid && name.length % 2 ? `col ${name}` : name}">${inner}</${tag}>`;
  /** A block that no page has, that all have, or that some have. */
  const optional = (write: () => string) => {
    const share = pick([0, 0.15, 0.4, 0.7, 1]);
    return () => (random() < share ? write() : '');
  };

  const sections = WORDS.slice(0, 3 + below(4));
  const [productAt, listAt] = pick<((name: string, id: number, section: string) => string)[]>([
    [(name) => `/product/${name}`, (name) => `/category/${name}`],
    [(name) => `/${name}.html`, (name) => `/${name}.html`],
    [(name, _, section) => `/${section}/${name}/`, (name) => `/${name}/`],
    [(name, id) => `/catalogue/${name}_${id}/`, (name, id) => `/catalogue/category/${name}_${id}/`],
    [(_, id) => `/index.php?route=product&id=${id}`, (_, id) => `/index.php?route=category&path=${id}`],
  ]);
  const products = Array.from({ length: 20 + below(30) }, (_, id) => {
    const [name, section] = [words(4), pick(sections)];
    return { name, section, price: `$${5 + below(90)}.00`, url: productAt(name.replaceAll(' ', '-'), id, section) };
  });
  const badge = optional(() => box('badge', `-${10 + below(40)}%`, 'span'));
  const blurb = optional(() => box('blurb', words(12), 'p'));
  const cards = (some: typeof products) =>
    box(
      'cards',
      times(some.length, (nth) => {
        const { url, name, price } = some[nth];
        const link = `<a href="${url}">`;
        return box(
          'card',
          `${badge()}${link}<img src="/${nth}.jpg"></a>${box('card-name', `${link}${name}</a>`, 'h3')}${blurb()}${box('price', price)}<button>Add</button>`,
        );
      }),
    );
  const [frame, heading, hasBodyClass] = [
    pick(['main', 'div']),
    pick(['<h1>', '<h1 class="title">', '']),
    random() < 0.4,
  ];
  const title = (kind: string, text: string) => `${heading || `<h1 class="${kind}-title">`}${text}</h1>`;
  const info = ['about', 'delivery', 'returns'].slice(0, 1 + below(3));
  const menu = times(sections.length, (nth) => `<li><a href="${listAt(sections[nth], nth, '')}">${sections[nth]}</a>`);
  const notices = times(pick([0, 10, 60]), (nth) =>
    box(`notice-${WORDS[nth % WORDS.length]}-${nth % 5}`, `<b>${words(4)}</b>`),
  );
  const foot = notices + times(info.length, (nth) => `<a href="/${info[nth]}">${info[nth]}</a>`);
  const page = (kind: string | null, path: string, content: string): SitePage => ({
    kind,
    url: `https://shop${seed}.example${path}`,
    content: `<link rel="stylesheet" href="/shop${seed}.css"><link rel="canonical" href="https://shop${seed}.example${path}">
      <body class="${hasBodyClass ? kind : ''}"><ul class="menu">${menu}</ul>
      <${frame} class="content">${content}</${frame}><div class="foot">${foot}</div>`,
  });

  const related = pick([0, 3, 4, 8]);
  const extras = [
    optional(() =>
      box(
        'gallery',
        times(2 + below(5), () => box('thumb', `<a href="/${below(99)}.jpg"><img></a>`)),
      ),
    ),
    optional(() =>
      box('options', `<label>Size</label><select>${times(2 + below(5), () => `<option>${words(1)}`)}</select>`),
    ),
    optional(() =>
      box(
        'specs',
        times(2 + below(8), () => `<tr><th>${words(1)}<td>${words(2)}`),
        'table',
      ),
    ),
    optional(() =>
      box(
        'reviews',
        times(1 + below(8), () => box('review', box('who', words(1), 'b') + box('said', paragraphs(1)))),
      ),
    ),
    optional(() => cards(Array.from({ length: related }, () => pick(products)))),
  ];
  const length = below(4);
  const details = products.map(({ url, name, price }) => {
    const own = `<img>${title('product', name)}${badge()}${box('price', price)}<button>Add</button>${box('about', paragraphs(1 + below(length)))}`;
    const strip = seed % 2 ? cards(Array.from({ length: related }, () => pick(products))) : '';
    return page('product', url, box('product', own) + extras.map((extra) => extra()).join('') + strip);
  });
  const [intro, perPage] = [optional(() => box('intro', paragraphs(1))), pick([4, 6, 12])];
  const lists = sections.flatMap((section, id) => {
    const own = products.filter((product) => product.section === section);
    const count = Math.ceil(own.length / perPage);
    const first = listAt(section, id, '');
    const pathOf = (nth: number) => (nth ? `${first}${first.includes('?') ? '&' : '?'}page=${nth + 1}` : first);
    const pager =
      count > 1
        ? box(
            'pager',
            times(count, (nth) => `<li><a href="${pathOf(nth)}">${nth + 1}</a>`),
            'ul',
          )
        : '';
    return Array.from({ length: count }, (_, nth) =>
      page(
        'list',
        pathOf(nth),
        title('list', section) + intro() + cards(own.slice(nth * perPage, (nth + 1) * perPage)) + pager,
      ),
    );
  });
  const others = info.map((name) => page(null, `/${name}`, title('page', name) + box('text', paragraphs(3))));
  return { name: `invented-${seed}`, program: 'invented', pages: [...details, ...lists, ...others] };
}
