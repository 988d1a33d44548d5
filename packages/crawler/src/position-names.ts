// The names under which a request or a form says which part of a list it wants.

export type Position = 'page' | 'offset' | 'cursor' | 'size';

const PAGE = 'page|paged|pg|pn|seite|pagina|strona|strana|stranka|sayfa|sivu|sida|oldal|halaman|trang';
/** Each is tried on a name's words, in lower case and joined by spaces. The first that fits holds. */
const POSITIONS: readonly [Position, RegExp][] = [
  ['size', /(^| )(limit|per ?page|(page ?)?size|max ?results)$|^(count|rows|top)$/],
  [
    'cursor',
    /cursor|^((starting|search|page) ?)?after$|^(next|page|pagination|continuation) ?(page ?)?token$|^continu(e|ation)$|^marker$|^(last|max|after) ?id$/,
  ],
  ['offset', /(^| )(offset|skip)$|^(page )?(start( ?(index|at|row))?|from)$/],
  ['page', new RegExp(`(^|(?<!last|total|max|first) )(current)?(${PAGE}) ?(no|nr|num|number|index)?$|^p$`)],
];
const MAX_NAME_LENGTH = 100;

/** What a parameter such as `page[offset]`, `currentPage` or `ctl$page_no` is for. */
export function positionNamed(name: string): Position | undefined {
  const words = name
    .slice(-MAX_NAME_LENGTH)
    .replace(/([a-z])(?=[A-Z])/g, '$1 ')
    .toLowerCase()
    .match(/[a-z]+/g)
    ?.join(' ');
  return POSITIONS.find(([, pattern]) => pattern.test(words ?? ''))?.[0];
}
