// The pages of a shop of any size, the same on every run.
const CATEGORIES = 40;
const PER_LIST = 24;
const WORDS = `oak steel linen copper walnut glass stone woven matte brushed compact folding kettle stool lamp teapot
  shelf basket mirror kitchen garden studio with and for the made from easy to clean keeps warm holds café`.split(
  /\s+/,
);

function randomBelow(seed) {
  let state = Math.imul(seed + 1, 2654435761);
  return (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('\n');
const words = (random, count) => Array.from({ length: count }, () => WORDS[random(WORDS.length)]).join(' ');
const nameOf = (product) => words(randomBelow(product), 3);
const priceOf = (product) => `${5 + randomBelow(-product - 2)(400)}.${10 + (product % 90)} EUR`;
const listUrl = (category, number) => `/category/${category}/${number > 1 ? `?page=${number}` : ''}`;
const ICON = '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="M4 12h16M14 6l6 6-6 6"></path></svg>';

const fixed = randomBelow(0);
const HEAD = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
${times(6, (i) => `<link rel="stylesheet" href="/assets/site-${i}.css">`)}
<style>${times(80, (i) => `.c${i} > .d${fixed(99)}{margin:${fixed(32)}px;color:#${100 + fixed(899)};display:flex}`)}</style>
<script>${times(60, (i) => `window.track${i}=function(a){return a.length<${fixed(99)}?"${words(fixed, 5)}":null};`)}</script>`;
const HEADER = `<header class="site-header"><a class="logo" href="/">Shop</a>
<form role="search" action="/search"><input type="search" name="q"><button>${ICON}</button></form>
<nav aria-label="Main"><ul class="menu">${times(CATEGORIES, (i) => `<li class="menu__item"><a class="menu__link" href="${listUrl(i, 1)}" data-track="menu-${i}"><span>${words(fixed, 2)}</span>${ICON}</a></li>`)}</ul></nav></header>`;
const FOOTER = `<footer class="site-footer"><ul>${times(CATEGORIES, (i) => `<li><a href="${listUrl(i, 1)}">${words(fixed, 2)}</a></li>`)}</ul>
${times(5, (i) => `<a rel="noopener" href="https://social-${i}.invalid/shop">${ICON}</a>`)}<p>${words(fixed, 60)}</p></footer>`;

const frame = (title, url, main) => `<!doctype html><html lang="en"><head>${HEAD}<title>${title} | Shop</title>
<link rel="canonical" href="${url}"></head><body>${HEADER}<main><h1>${title}</h1>${main}</main>${FOOTER}</body></html>`;

const card = (product) => `<li class="card"><a class="card__link" href="/product/${product}">
<img class="card__image" src="/i/${product}.jpg" srcset="/i/${product}-400.jpg 400w, /i/${product}-800.jpg 800w" alt="" loading="lazy">
<h3 class="card__name">${nameOf(product)}</h3></a><div class="card__foot"><span class="price">${priceOf(product)}</span>
<button class="button button--small" data-id="${product}">Add to basket ${ICON}</button></div></li>`;

/** Gives the page at a path, or undefined. `scale` multiplies the reviews and related products of a product's page. */
export function shopOf(pages, scale = 1) {
  /** The home page, then the lists, then the products; product `n` is in category `n % CATEGORIES`. */
  const lists = Math.ceil(pages / (PER_LIST + 1) / CATEGORIES);
  const productCount = pages - 1 - CATEGORIES * lists;

  function productPage(product) {
    const random = randomBelow(product + pages);
    return frame(
      nameOf(product),
      `/product/${product}`,
      `<p class="price">${priceOf(product)}</p>
<script type="application/ld+json">${JSON.stringify({ '@type': 'Product', name: nameOf(product), sku: product })}</script>
<div class="description">${times(4, () => `<p>${words(random, 70)}</p>`)}</div>
<table class="specs">${times(12, (i) => `<tr><th>${WORDS[i]}</th><td>${random(900)} mm</td></tr>`)}</table>
<ul class="reviews">${times(scale * (4 + random(10)), () => `<li class="review"><b class="stars">${1 + random(5)}</b><p class="review__text">${words(random, 45)}</p></li>`)}</ul>
<ul class="related">${times(scale * 12, () => card(random(productCount)))}</ul>`,
    );
  }

  function listPage(category, number) {
    const products = Array.from({ length: PER_LIST }, (_, i) => ((number - 1) * PER_LIST + i) * CATEGORIES + category);
    const near = [number - 1, number + 1, number + 2].filter((other) => other >= 1 && other <= lists);
    return frame(
      `Category ${category}, page ${number}`,
      listUrl(category, number),
      `
<ul class="grid">${products
        .filter((product) => product < productCount)
        .map(card)
        .join('')}</ul>
<nav class="pages">${near.map((other) => `<a href="${listUrl(category, other)}">${other}</a>`).join('')}</nav>`,
    );
  }

  function pageAt(path) {
    const [, category, number = 1] = /^\/category\/(\d+)\/(?:\?page=(\d+))?$/.exec(path) ?? [];
    if (category) return listPage(Number(category), Number(number));
    if (path.startsWith('/product/')) return productPage(Number(path.slice('/product/'.length)));
    return path === '/' ? frame('Welcome', '/', `<ul class="grid">${times(12, card)}</ul>`) : undefined;
  }

  return pageAt;
}
