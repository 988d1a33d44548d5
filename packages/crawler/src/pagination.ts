import { parametersOf, withoutQuery } from './urls.js';

const PAGE_PARAMETER =
  /^(?:\w*[_-]?page(?:_?(?:no|nr|num|number|index))?|paged|pg|pn|p|seite|pagina|start|offset|skip|from)=\d+$/i;
const PAGE_IN_PATH = /[/_-](?:page|seite|pagina)[/_-]?\d+(?=\/?$|\.\w+$)/i;
const MAY_BE_PAGED = /[?&][\w-]+=\d|(?:page|seite|pagina)[/_-]?\d/i;

/** What all pages of one list share: the URL without its page number, and with its parameters sorted. */
function listOf(url: string): string {
  const path = withoutQuery(url)
    .replace(PAGE_IN_PATH, '')
    .replace(/(?:\/index)?\.\w+$|\/$/, '');
  const others = parametersOf(url.split('#', 1)[0]).filter((each) => !PAGE_PARAMETER.test(each) && !each.endsWith('='));
  return `${path}?${others.sort().join('&')}`;
}

export function hasPageNumber(url: string): boolean {
  if (!MAY_BE_PAGED.test(url)) return false;
  return PAGE_IN_PATH.test(withoutQuery(url)) || parametersOf(url).some((each) => PAGE_PARAMETER.test(each));
}

/** Whether the URLs alone show a link to be another page of the list that it is on. */
export function turnsPage(link: string, page: string): boolean {
  return hasPageNumber(link) && listOf(link) === listOf(page);
}

const NEXT_WORD =
  /^(?:next|older|more results|weiter|nächste|suivante?|siguiente|successiv[ao]|próxim[ao]|volgende|nästa|næste|neste|seuraava|następna|další|következő|sonraki|далее|следующая|далі|次へ|下一页|下一頁|다음)(?: (?:page|posts|entries|results|seite|\d+))?[\s>›»→]*$|^[>›»→]$/i;

/** Whether a link's text or label is that of a button for the next page. */
export function saysNext(text: string): boolean {
  return NEXT_WORD.test(text);
}

const MORE_WORDS =
  /^\P{L}*(?:(?:load|show|see|view|display)(?: \d+)? (?:more|next|older)|more\P{L}*$|more (?:results|items|products|posts|like this)|(?:mehr|weitere)(?: \S+)? (?:laden|(?:an)?zeigen)|(?:charger|afficher|voir) plus|plus de résultats|(?:cargar|mostrar|ver) más|(?:carregar|mostrar|ver) mais|(?:carica|mostra) (?:altr|di più)|(?:laad|toon) meer|meer (?:laden|tonen)|(?:visa|ladda) (?:fler|mer)|(?:pokaż|załaduj) więcej|(?:načíst|zobrazit) další|(?:vis|last) (?:flere|mer)|(?:näytä|lataa) lisää|több betöltése|(?:încarcă|vezi) mai mult|daha fazla|(?:muat|tampilkan) lebih|(?:xem|tải) thêm|(?:โหลด|ดู)เพิ่ม|(?:تحميل|عرض) المزيد|(?:טען|הצג) עוד|और देखें|περισσότερα|(?:показати|завантажити) (?:ще|більше)|(?:показать|загрузить) (?:ещ[её]|больше)|加载更多|載入更多|查看更多|もっと見る|さらに表示|더 ?보기)/iu;

/** Whether a label is that of a button which makes a list longer. */
export function saysMore(text: string): boolean {
  return MORE_WORDS.test(text);
}

/** Whether a name in markup or in a request, such as `load-more` or `infiniteScroll`, is of a way to a longer list. */
export function namesMore(name: string): boolean {
  return /(?:load|show|view)[\s_-]?more|infinite[\s_-]?(?:scroll|load)/i.test(name);
}

/** The number in a page's address: of the page, or of its first item. */
export function pageNumberOf(url: string): number | undefined {
  const numbered =
    PAGE_IN_PATH.exec(withoutQuery(url))?.[0] ?? parametersOf(url).find((each) => PAGE_PARAMETER.test(each));
  return numbered === undefined ? undefined : Number(/\d+$/.exec(numbered)?.[0]);
}

/** Lists count from 0 or from 1, and their first page often has no number at all. */
export function mayBeFirstPage(url: string): boolean {
  return (pageNumberOf(url) ?? 1) <= 1;
}
