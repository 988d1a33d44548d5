// Links and controls that do something, and do not just lead somewhere: buy, delete, subscribe, log out.
import { unescape as percentDecode } from 'node:querystring';
import type { Refusal } from './errors.js';

/** A dash stands for a space, a hyphen, an underscore or nothing. */
const anyOf = (...lines: string[]) => `(?:${lines.join('|').replaceAll('-', '[\\s_-]?')})`;

const LOG_OUT = anyOf(
  '(?:log|sign)-(?:me-)?(?:out|off)|end-session',
  'abmelden|abmeldung|ausloggen|uitloggen|afmelden|logga-ut|logg-ut|log-ud|kirjaudu-ulos',
  '(?:se-|me-)?d[ée]connecter|d[ée]connexion|cerrar-sesi[óo]n|desconectar(?:se)?|salir|sair|(?:terminar|encerrar)-sess[ãa]o',
  'esci|disconnetti(?:ti)?|deconectare|wyloguj(?:-si[ęe])?|odhl[áa]si[tť](?:-s[ea])?|kijelentkez[ée]s',
  '[çc][ıi]k[ıi][şs](?:-yap)?|oturumu-kapat|выйти|выход|вийти|вихід|αποσύνδεση|تسجيل-الخروج|התנתק(?:ות)?|लॉग-आउट',
  'keluar|đăng-xuất|ออกจากระบบ|退出(?:登录|登錄)?|登出|注销|ログアウト|サインアウト|로그아웃',
);
const CHANGE = anyOf(
  'add-(?:all-)?(?:to|2)-(?:cart|basket|bag|trolley|wish-list|favou?rites|compare)|(?:empty|clear)-(?:cart|basket)|place-order',
  'delete|remove|destroy|(?:un)?subscribe|(?:up|down)vote|unfollow',
  'in-den-warenkorb|l(?:ö|oe)schen|entfernen|abonnieren|abbestellen|ajouter-au-panier|supprimer|s.-(?:dés)?abonner',
  '(?:a[ñn]adir|agregar)-al?-(?:la-)?(?:carrito|cesta)|eliminar|borrar|suscrib[ií]r[st]e|adicionar-ao-carrinho|excluir',
  'aggiungi-al-carrello|elimina|iscriviti|in-winkelwagen|verwijderen|dodaj-do-koszyka|usuń|do-košíku|sepete-ekle',
  'в-корзину|удалить|подписаться|加入购物车|加入購物車|删除|订阅|カートに(?:入れる|追加)|削除|購読|장바구니-담기|삭제|구독',
);
/** These also head lists of things for sale, and label the links to a product's own page. */
const BUY = anyOf(
  'buy(?:-(?:it-)?now)?|order-now|purchase|check-out|pay',
  '(?:jetzt-)?(?:kaufen|bestellen)|acheter|commander|comprar|acquista|kopen|kup-teraz|купить|заказать|购买|購入|구매',
);
/** These act where an address has them with the number of a thing: `?del=7`, `/orders/7/cancel`. */
const ON_ITEM = anyOf(
  'add|del|rm|trash|cancel|approve|reject|accept|vote|(?:un)?like|follow|toggle|mark-(?:as-)?(?:un)?read',
);
/** On a button, any of these is reason enough to leave it alone. */
const COMMIT = anyOf(
  'add|order|send|submit|save|confirm|cancel|accept|agree|reserve|book|bid|donate|vote|like|follow|report|sign-(?:up|in)',
  'log-in|register|join|clear|reset|archive|trash|mark|notify|create|(?:ab)?senden|speichern|envoyer|enviar|invia|отправить|提交|送信',
);

const whole = (words: string) => new RegExp(`^\\P{L}{0,4}${words}\\P{L}{0,4}(?:[([].*)?$`, 'iu');
const [LOG_OUT_LABEL, CHANGE_LABEL, BUY_LABEL] = [LOG_OUT, CHANGE, BUY].map(whole);
const ANY_WORD = new RegExp(
  `(?<![a-zà-öø-ÿа-я])(?:${[LOG_OUT, CHANGE, BUY, COMMIT].join('|')})(?![a-zà-öø-ÿа-я])`,
  'iu',
);
/** A whole folder, file name, parameter or value, such as `logout.php`, `customer-logout` or `action=doLogout`. */
const LOG_OUT_ADDRESS = new RegExp(`[/?&=;](?:do|user|[a-z]{1,20}[_.:-])?${LOG_OUT}(?:$|[/?&=;.])`, 'iu');
const verb = (words: string) =>
  new RegExp(`^(?:do[_-]?)?${words}(?:[_-]?(?:item|product|post|all|id))?(?:\\.\\w+)?$`, 'iu');
const [CHANGE_PART, BUY_PART, ON_ITEM_PART] = [CHANGE, BUY, ON_ITEM].map(verb);
const CART_CHANGE =
  /(?:^|\/)(?:cart|basket|bag|wishlist|compare|favou?rites)[/_.-](?:add|change|update|clear|empty)\b/i;
const COMMAND_PARAMETER = /^(?:\w*action|act|do|op|cmd|task|mode|route|method)$/i;
const ITEM_PARAMETER = /id$|^(?:item|product|sku|key|token|\w*nonce|list|e?mail|n)$/i;
const OWN_THINGS = /^(?:account|users?|profile|cart|basket|newsletter|session|admin)$/i;
/** Where a page may well be named for the action that it explains. */
const MANUAL =
  /\/(?:docs?|documentation|reference|manual|wiki|blog|help|guides?|commands?|questions|tags?)\/|\.html?$/i;

/** What a link's text or markup says that it does. */
export type Deed = 'log-out' | 'change' | 'buy' | 'command';

const LOGS_OUT: Refusal = {
  reason: 'log-out',
  message: 'It looks like a link that logs out. If it is none, give it as a start address.',
};
const ACTS: Refusal = {
  reason: 'action',
  message: 'It looks like a link that buys, deletes or subscribes. If it is none, give it as a start address.',
};

/** The label must be just that: a longer text is about the action. */
export function deedOf(label: string): Deed | undefined {
  const text = label.trim();
  return LOG_OUT_LABEL.test(text)
    ? 'log-out'
    : CHANGE_LABEL.test(text)
      ? 'change'
      : BUY_LABEL.test(text)
        ? 'buy'
        : undefined;
}

/** Whether a control's label or name has a word for any action. */
export function mentionsAction(text: string): boolean {
  return ANY_WORD.test(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'));
}

/** Whether a parameter is one that tells a server what to do, such as `action`. */
export function isCommand(name: string): boolean {
  return COMMAND_PARAMETER.test(name);
}

function changes({ pathname, searchParams }: URL, deed: Deed | undefined, isCareful: boolean): boolean {
  const isVerb = (part: string) => CHANGE_PART.test(part) || BUY_PART.test(part);
  for (const [name, value] of searchParams) {
    const words = isCommand(name) ? value.split('/') : [];
    if (
      words.some(isVerb) ||
      ON_ITEM_PART.test(words.at(-1) ?? '') ||
      (CHANGE_PART.test(name) && !/^(0|false)$/.test(value))
    )
      return true;
    if ((BUY_PART.test(name) || ON_ITEM_PART.test(name)) && /^[1-9]\d*$/.test(value)) return true;
  }
  const parts = percentDecode(pathname).split('/').filter(Boolean);
  const namesItem = [...searchParams.keys()].some((name) => ITEM_PARAMETER.test(name));
  if (!isCareful && !namesItem) return false;
  if (CART_CHANGE.test(pathname)) return true;
  if (ON_ITEM_PART.test(parts.at(-1) ?? '') && (namesItem || /^\d+$/.test(parts.at(-2) ?? ''))) return true;
  const at = parts.findIndex((part) => CHANGE_PART.test(part) || ((deed || namesItem) && BUY_PART.test(part)));
  if (at < 0) return deed === 'change' && (searchParams.size > 0 || /^\d+$/.test(parts.at(-1) ?? ''));
  // A menu's "Buy" leads to a list.
  if (BUY_PART.test(parts[at]) && at === parts.length - 1 && at === 0) return namesItem;
  return (
    namesItem || deed !== undefined || at === 0 || OWN_THINGS.test(parts[0]) || parts.some((part) => /^\d+$/.test(part))
  );
}

/** Why an address is not to be requested, if it seems to act. A guest can do little harm in a manual, and misses none of its pages. */
export function refusalOfAction(url: URL, hasLogin: boolean, deed?: Deed): Refusal | undefined {
  const isCareful = hasLogin || !MANUAL.test(url.pathname);
  const logsOut = deed === 'log-out' || LOG_OUT_ADDRESS.test(percentDecode(url.pathname + url.search));
  if (logsOut && isCareful) return LOGS_OUT;
  return deed === 'command' || changes(url, deed, isCareful) ? ACTS : undefined;
}
