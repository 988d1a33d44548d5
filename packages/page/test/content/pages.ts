const TEAS = ['Assam', 'Bancha', 'Ceylon', 'Darjeeling', 'Earl Grey', 'Fukamushi'];

export const proseOn = (tea: string, nth = 0): string =>
  `${tea} is picked by hand in week ${nth + 9} of the year, when the leaves are still soft. The growers wither it overnight, roll it twice, and dry it over a low fire until it smells of malt.`;

export const MENU = `<ul class="menu">${TEAS.map((tea) => `<li><a href="/${tea}">All about ${tea}</a>`).join('')}</ul>`;

export function post(inside = ''): string {
  return `<title>Assam | Leaf</title><header>${MENU}</header><main><article><h1>Assam</h1><p>${proseOn('Assam')}</p>
    <h2>Brewing</h2><p>${proseOn('Assam', 1)}</p>${inside}<p>${proseOn('Assam', 2)}</p><p>${proseOn('Assam', 3)}</p></article></main>
    <aside class="newsletter"><p>Subscribe to our newsletter, and we will send you our offers every week.</p></aside>
    <footer><p>© 2025 Leaf. All rights reserved. <a href="/privacy">Privacy policy</a></p></footer>`;
}

/** Its markup names nothing, and its plea reads like content. */
export const MANUAL: string[] = TEAS.map(
  (tea) => `<title>${tea}</title><div class="a">${MENU}</div><div class="b"><h1>${tea}</h1><h2>Description</h2>
    ${[0, 1, 2, 3].map((nth) => `<p>${proseOn(tea, nth)}</p>`).join('')}
    <div class="c"><p>This chapter was written for the growers of the valley, and it is revised after every harvest by the people who work there.</p></div>
    <pre>brew ${tea}</pre><p><a href="/pots">Pots for ${tea}</a></p></div>`,
);
