// The words of class names and labels.

const LAYOUT_CLASS =
  /[:[/(]|^-?([mp][trblxyse]?|[wh]|gap|col|row|span|text|font|bg|border|flex|grid|items|justify|leading|tracking|max|min|space|rounded|is|has|d|u)-|^(row|col|flex|grid|block|inline|relative|absolute|hidden|left|right|center|clearfix|clear|container|wrapper|inner|bold|small|first|last|odd|even|active|selected|current)\d*$/;

export function isLayoutClass(name: string): boolean {
  return LAYOUT_CLASS.test(name);
}

/** The same for a word's singular and its plural in -s. */
export function stemOf(word: string): string {
  return word.length > 3 && word.endsWith('s') ? word.slice(0, -1) : word;
}

/** A sign of Chinese, Japanese or Korean says about as much as this many letters. */
const LETTERS_A_SIGN = 3;
const SIGN = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/g;

/** How much a text says, in the letters of a script that has them. */
export const lengthInLetters = (text: string): number =>
  text.length + (LETTERS_A_SIGN - 1) * (text.match(SIGN)?.length ?? 0);
