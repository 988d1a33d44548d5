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
