import { DECLARATION, MAIN_NAMESPACE } from './xml.js';

/** Lower numbers are the spreadsheet's own formats. */
const FIRST_CUSTOM_FORMAT = 164;

export type Style = 'plain' | 'header' | 'quoted' | 'percent' | 'money' | 'month' | 'day' | 'local' | 'instant';

const STYLES: Record<Style, { format?: string; isBold?: true; isQuoted?: true }> = {
  plain: {},
  header: { isBold: true, isQuoted: true },
  // The hidden apostrophe keeps a text from turning into a formula when its cell is edited.
  quoted: { isQuoted: true },
  percent: { format: '0.0#%' },
  money: { format: '#,##0.00##' },
  month: { format: 'yyyy\\-mm' },
  day: { format: 'yyyy\\-mm\\-dd' },
  local: { format: 'yyyy\\-mm\\-dd\\ hh:mm:ss' },
  instant: { format: 'yyyy\\-mm\\-dd\\ hh:mm:ss&quot; UTC&quot;' },
};
const ORDER = Object.keys(STYLES);

export function styleAttribute(style: Style): string {
  return style === 'plain' ? '' : ` s="${ORDER.indexOf(style)}"`;
}

export function stylesXml(): string {
  const styles = Object.values(STYLES);
  const list = (tag: string, items: string[]) => `<${tag} count="${items.length}">${items.join('')}</${tag}>`;
  const formats = styles.flatMap(({ format }, at) =>
    format ? `<numFmt numFmtId="${FIRST_CUSTOM_FORMAT + at}" formatCode="${format}"/>` : [],
  );
  const cells = styles.map(({ format, isBold, isQuoted }, at) => {
    const number = format ? `numFmtId="${FIRST_CUSTOM_FORMAT + at}" applyNumberFormat="1"` : 'numFmtId="0"';
    const font = isBold ? 'fontId="1" applyFont="1"' : 'fontId="0"';
    return `<xf ${number} ${font} fillId="0" borderId="0" xfId="0"${isQuoted ? ' quotePrefix="1"' : ''}/>`;
  });
  const fonts = ['', '<b/>'].map((weight) => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`);
  // Excel expects these two fills, used or not.
  const fills = ['none', 'gray125'].map((pattern) => `<fill><patternFill patternType="${pattern}"/></fill>`);
  return [
    `${DECLARATION}<styleSheet xmlns="${MAIN_NAMESPACE}">`,
    list('numFmts', formats),
    list('fonts', fonts),
    list('fills', fills),
    list('borders', ['<border><left/><right/><top/><bottom/><diagonal/></border>']),
    list('cellStyleXfs', ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>']),
    list('cellXfs', cells),
    list('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
    '</styleSheet>',
  ].join('');
}
