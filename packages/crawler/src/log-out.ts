// Links that end a session. A crawl that followed one would read the rest of the site as a guest.
import { unescape as percentDecode } from 'node:querystring';
import type { Refusal } from './errors.js';

/** A dash stands for a space, a hyphen, an underscore or nothing. */
const WORDS = [
  '(?:log|sign)-(?:me-)?(?:out|off)|end-session',
  'abmelden|abmeldung|ausloggen|uitloggen|afmelden|logga-ut|logg-ut|log-ud|kirjaudu-ulos',
  '(?:se-|me-)?d[ée]connecter|d[ée]connexion|cerrar-sesi[óo]n|desconectar(?:se)?|salir|sair|(?:terminar|encerrar)-sess[ãa]o',
  'esci|disconnetti(?:ti)?|deconectare|wyloguj(?:-si[ęe])?|odhl[áa]si[tť](?:-s[ea])?|kijelentkez[ée]s',
  '[çc][ıi]k[ıi][şs](?:-yap)?|oturumu-kapat|выйти|выход|вийти|вихід|αποσύνδεση|تسجيل-الخروج|התנתק(?:ות)?|लॉग-आउट',
  'keluar|đăng-xuất|ออกจากระบบ|退出(?:登录|登錄)?|登出|注销|ログアウト|サインアウト|로그아웃',
]
  .join('|')
  .replaceAll('-', '[\\s_-]?');

/** Alone, or before a name in brackets. A longer text is about logging out. */
const LABEL = new RegExp(`^\\P{L}{0,4}(?:${WORDS})\\P{L}{0,4}(?:[([].*)?$`, 'iu');
/** A whole folder, file name, parameter or value, such as `logout.php`, `customer-logout` or `action=doLogout`. */
const ADDRESS = new RegExp(`[/?&=;](?:do|user|[a-z]{1,20}[_.:-])?(?:${WORDS})(?:$|[/?&=;.])`, 'iu');

export const LOGS_OUT: Refusal = {
  reason: 'log-out',
  message: 'It looks like a link that logs out. If it is none, give it as a start address.',
};

export function saysLogOut(label: string): boolean {
  return LABEL.test(label.trim());
}

export function isLogOutUrl({ pathname, search }: URL): boolean {
  return ADDRESS.test(percentDecode(pathname + search));
}
