// The files that make a workbook of its sheets (ECMA-376, parts 1 and 2).

import { textEntry, type ZipEntry } from '../zip.js';
import type { Sheet } from './sheet.js';
import { stylesXml } from './styles.js';
import { DECLARATION, escapeText, MAIN_NAMESPACE } from './xml.js';

const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

interface Part {
  readonly kind: string;
  readonly path: string;
}

function relationships(parts: readonly Part[]): string {
  const items = parts.map(
    ({ kind, path }, at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONSHIPS}/${kind}" Target="${path}"/>`,
  );
  return `${DECLARATION}<Relationships xmlns="${PACKAGE}/relationships">${items.join('')}</Relationships>`;
}

function contentTypes(parts: readonly Part[]): string {
  return [
    `${DECLARATION}<Types xmlns="${PACKAGE}/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    ...parts.map(({ kind, path }) => `<Override PartName="/xl/${path}" ContentType="${MEDIA_TYPE}.${kind}+xml"/>`),
    '</Types>',
  ].join('');
}

function workbook(sheets: readonly Sheet[]): string {
  return [
    `${DECLARATION}<workbook xmlns="${MAIN_NAMESPACE}" xmlns:r="${RELATIONSHIPS}">`,
    '<bookViews><workbookView/></bookViews><sheets>',
    ...sheets.map(({ name }, at) => `<sheet name="${escapeText(name)}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`),
    '</sheets></workbook>',
  ].join('');
}

export function partsOf(sheets: readonly Sheet[]): ZipEntry[] {
  const worksheets = sheets.map((_, at) => ({ kind: 'worksheet', path: `worksheets/sheet${at + 1}.xml` }));
  const parts = [...worksheets, { kind: 'styles', path: 'styles.xml' }];
  return [
    textEntry('[Content_Types].xml', contentTypes([{ kind: 'sheet.main', path: 'workbook.xml' }, ...parts])),
    textEntry('_rels/.rels', relationships([{ kind: 'officeDocument', path: 'xl/workbook.xml' }])),
    textEntry('xl/workbook.xml', workbook(sheets)),
    textEntry('xl/_rels/workbook.xml.rels', relationships(parts)),
    textEntry('xl/styles.xml', stylesXml()),
    ...sheets.map((sheet, at) => ({ name: `xl/${worksheets[at].path}`, segments: sheet.finish() })),
  ];
}
