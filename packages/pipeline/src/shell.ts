import { declaredKindOf, type RegionKind } from '@ternary/page';
import { TokenKind, type Tokens } from '@ternary/tokenizer';

/** Room for "Loading…", a cookie notice or a request to enable JavaScript, and less than a short product page says. */
const MAX_SHELL_CHARACTERS = 200;
/** With less text than this, as little as "Loading…", any script is suspect. With more, it takes an empty mount point. */
const MAX_BARE_CHARACTERS = 20;
/** A shorter inline script that fetches nothing is a counter or a setting, not an application. */
const MIN_INLINE_APPLICATION = 1000;
/** A spinner, or the grey outline of a page to come. */
const MAX_PLACEHOLDER_TOKENS = 200;

/** Their text is not the page's content, and a server often sends it in a shell too. */
const FRAME = new Set<RegionKind | undefined>(['navigation', 'header', 'footer']);
const CODE_TYPE = /^\s*(module|(text|application)\/(java|ecma)script.*)?\s*$/i;
const BUILDS_CONTENT = /fetch\(|XMLHttpRequest|innerHTML|insertAdjacentHTML|document\.write|import\b|\.append/;
const MOUNT_POINT = /^(_*(app|root|next|nuxt|gatsby|svelte|main|content)|.+-(app|root))$/i;

/** Whether a page has next to no text, and scripts that would fill it in. */
export function looksLikeShell(tokens: Tokens): boolean {
  if (tokens.syntax !== 'html') return false;
  let characters = 0;
  let hasCode = false;
  let hasMountPoint = false;
  let unseenUntil = -1;
  for (let i = 0; i < tokens.length && characters <= MAX_SHELL_CHARACTERS; i++) {
    if (tokens.kinds[i] === TokenKind.Text && i > unseenUntil) characters += tokens.text(i).length;
    if (tokens.kinds[i] !== TokenKind.Open) continue;
    if (tokens.name(i) === 'script') hasCode ||= isApplication(tokens, i);
    else if (i <= unseenUntil) continue;
    else if (isFrame(tokens, i)) unseenUntil = tokens.ends[i];
    // The first step of a log-in says little too.
    else if (tokens.name(i) === 'input' && tokens.attribute(i, 'type') === 'email') return false;
    else hasMountPoint ||= isMountPoint(tokens, i);
  }
  return hasCode && characters <= (hasMountPoint ? MAX_SHELL_CHARACTERS : MAX_BARE_CHARACTERS);
}

function isFrame(tokens: Tokens, at: number): boolean {
  return /^(head|svg)$/.test(tokens.name(at)) || tokens.isHidden(at) || FRAME.has(declaredKindOf(tokens, at));
}

function isApplication(tokens: Tokens, script: number): boolean {
  if (!CODE_TYPE.test(tokens.attribute(script, 'type') ?? '')) return false;
  if (tokens.attribute(script, 'src')) return true;
  const code = tokens.rawText(script);
  return code.length >= MIN_INLINE_APPLICATION || BUILDS_CONTENT.test(code);
}

/** An element of the kind that frameworks render into, with no more than a placeholder in it. */
function isMountPoint(tokens: Tokens, open: number): boolean {
  if (!MOUNT_POINT.test(tokens.name(open)) && !MOUNT_POINT.test(tokens.attribute(open, 'id') ?? '')) return false;
  let characters = 0;
  const end = Math.min(tokens.ends[open], open + MAX_PLACEHOLDER_TOKENS);
  for (let i = open; i < end; i++) characters += tokens.text(i).length;
  return end === tokens.ends[open] && characters <= MAX_BARE_CHARACTERS;
}
