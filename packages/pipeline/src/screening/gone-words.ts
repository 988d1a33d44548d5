// The one thing that is read from words: a site's own notice that a page is no more. Any notice that is not understood
// counts as a failure, which keeps the row until the site stops linking to it.

const GONE = new RegExp(
  [
    '(?<![\\w.,-])4(04|10)(?![\\w.,-]?\\d|\\p{L})(?=\\W*$|\\s[-–—|:·])',
    '(not|n.t) (be )?found|(not|n.t) find|no longer (available|exists?|sold)|(not|n.t) exist|been (removed|deleted|discontinued)',
    'nicht gefunden|nicht mehr (verfügbar|vorhanden|erhältlich)|existiert nicht',
    'introuvable|non trouvée?|n.existe (pas|plus)|n.est plus disponible',
    'no encontrad[oa]|ya no (está disponible|existe)|não encontrad[oa]|não está mais disponível',
    'non trovat[oa]|non (è )?più disponibile|niet gevonden|niet meer (beschikbaar|leverbaar)',
    'nie znaleziono|nie istnieje|nenalezen|hittades inte|ikke (fundet|funnet)|bulunamadı',
    'не найден|не существует|не знайден',
    '見つかりません|存在しません|不存在|未找到|找不到|찾을 수 없',
  ].join('|'),
  'iu',
);

/** A notice is a line, not a paragraph that happens to have such words. */
const MAX_NOTICE_LENGTH = 160;

export function saysGone(lines: readonly string[]): boolean {
  return lines.some((line) => line.length <= MAX_NOTICE_LENGTH && GONE.test(line));
}
