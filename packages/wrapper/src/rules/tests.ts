// The sets of tokens that a given token belongs to: the landmarks that rules are made of.

import { TEXT, type TokenTest } from '@ternary/expressions';
import { gridOf, inlineLabel } from '@ternary/page';
import { byObject, byString, byToken } from '@ternary/page/internal';
import { stableName } from '@ternary/tokenizer';
import { linkFolderOf } from '../view/link-folder.js';
import { COLUMN, FOLDER, HEADER } from '../view/page-token.js';
import type { ParsedPage } from '../view/parsed-page.js';
import { isLayoutClass } from '../view/words.js';
import { poolOf } from './test-pool.js';

/** A test, and how much passing it says about what a token means. */
export interface RatedTest {
  readonly test: TokenTest;
  /** From 0 to 1. */
  readonly strength: number;
  /** What it rests on. Tests of one family fail together. */
  readonly family: string;
}

/** Authors write ids and semantic attributes for meaning, classes mostly so, and layout classes and tags hardly. */
const STRENGTH = {
  semantic: 1,
  id: 0.95,
  className: 0.9,
  tellingTag: 0.85,
  column: 0.85,
  allClasses: 0.8,
  data: 0.75,
  folder: 0.75,
  layoutClass: 0.55,
  presentation: 0.45,
  tag: 0.35,
};
/** From this strength on, a test names its element. */
export const NAMING: number = STRENGTH.presentation;

/** How many named elements around a token are tried as its context. */
const CONTEXTS = 4;
/** The longest run of unnamed parents that a test spells out. */
const MAX_PATH = 4;
const MAX_CLASSES = 4;

const SEMANTIC = /^(itemprop|itemtype|property|name|rel|data-(test|qa|cy|automation|component|field)[\w-]*)$/;
const DESCRIPTIVE = /^(data-[\w-]+|role|headers|slot|type)$/;
const PRESENTATION = /^(width|size|color|bgcolor|align|valign|colspan|face|style)$/;
const TELLING_TAGS = new Set(['h1', 'title', 'time', 'address', 'article', 'main', 'cite', 'figcaption', 'blockquote']);
/** Whether an attribute's value reads as a name given by the template, and not as data. */
function isName(value: string): boolean {
  return /^[a-z][\w:./ -]{1,60}$/i.test(value) && !/\d{3}/.test(value) && !/^(true|false)$/i.test(value);
}

function attributeStrength(attribute: string, value: string): number {
  if (attribute === 'id')
    return !/\d{3}/.test(value) && stableName(value) === value
      ? /\d$/.test(value)
        ? STRENGTH.layoutClass
        : STRENGTH.id
      : 0;
  if (SEMANTIC.test(attribute)) return isName(value) ? STRENGTH.semantic : 0;
  if (DESCRIPTIVE.test(attribute)) return isName(value) && !value.includes(' ') ? STRENGTH.data : 0;
  return PRESENTATION.test(attribute) && value.length <= 60 ? STRENGTH.presentation : 0;
}

function classTests(name: string, classes: readonly string[]): RatedTest[] {
  const meaningfulFirst = classes.toSorted((a, b) => Number(isLayoutClass(a)) - Number(isLayoutClass(b)));
  const tests = meaningfulFirst.slice(0, MAX_CLASSES).map((each, nth): RatedTest => {
    // In a long list of classes, the later ones tell a page's categories and state.
    const strength =
      isLayoutClass(each) || (nth > 0 && classes.length > MAX_CLASSES + 1) ? STRENGTH.layoutClass : STRENGTH.className;
    return { test: { name, classes: [each] }, strength, family: `.${each}` };
  });
  if (classes.length > 1) {
    tests.push({ test: { name, classes }, strength: STRENGTH.allClasses, family: `.${meaningfulFirst[0]}` });
  }
  return tests;
}

/** Like elements share their list of classes, and so these tests and their keys. */
const classTestsOf = byObject((classes: readonly string[]) => byString((name) => classTests(name, classes)));

function describe(page: ParsedPage, at: number): RatedTest[] {
  const { tokens } = page;
  if (page.isText(at)) {
    const label = inlineLabel(tokens.text(at));
    const any = { test: poolOf(page).named(TEXT), strength: STRENGTH.tag, family: 'tags' };
    return label ? [{ test: { startsWith: label }, strength: STRENGTH.className, family: label }, any] : [any];
  }
  const name = tokens.name(at);
  const tests: RatedTest[] = [];
  const cell = gridOf(tokens).cells.get(at);
  if (cell?.header)
    tests.push({ test: { attributes: [[HEADER, cell.header]] }, strength: STRENGTH.semantic, family: HEADER });
  if (cell)
    tests.push({ test: { attributes: [[COLUMN, `${cell.column}`]] }, strength: STRENGTH.column, family: COLUMN });
  for (const { name: attribute, value } of tokens.attributes(at)) {
    if (attribute === 'checked')
      tests.push({ test: { name, attributes: [[attribute, null]] }, strength: STRENGTH.semantic, family: attribute });
    const strength = attributeStrength(attribute, value);
    if (strength)
      tests.push({ test: { name, attributes: [[attribute, value]] }, strength, family: `${attribute}=${value}` });
  }
  const path = tokens.isJson ? tokens.attribute(at, 'path') : undefined;
  if (path) tests.push({ test: { attributes: [['path', path]] }, strength: STRENGTH.semantic, family: 'path' });
  const classes = tokens.classes(at);
  if (classes.length) tests.push(...classTestsOf(classes)(name));
  const telling = tokens.syntax === 'xml' || TELLING_TAGS.has(name) || name.includes('-');
  tests.push({
    test: poolOf(page).named(name),
    strength: telling ? STRENGTH.tellingTag : STRENGTH.tag,
    family: telling ? name : 'tags',
  });
  return tests.sort((a, b) => b.strength - a.strength);
}

/** What a token is, by itself; strongest first. */
export const ownTests: (page: ParsedPage, at: number) => readonly RatedTest[] = byToken(describe);

/** A link is also known by where it leads. That is no name of its element, by which pages could be aligned. */
const folderTestsOf = byToken(({ tokens }, at): RatedTest[] => {
  const folder = linkFolderOf(tokens, at);
  if (!folder) return [];
  const test: TokenTest = { name: 'a', attributes: [[FOLDER, folder]] };
  return [{ test, strength: STRENGTH.folder, family: `${FOLDER}=${folder}` }];
});

export const testsFolder = ([{ attributes = [] }]: readonly TokenTest[]): boolean =>
  attributes.some(([name]) => name === FOLDER);

/** What a token is by itself and by the elements around it that start at `from` or later. Tests that are not `isWanted` may be left out. */
export function testsOf(
  page: ParsedPage,
  at: number,
  from: number,
  isWanted: (family: string, strength: number) => boolean = () => true,
): RatedTest[] {
  const own = ownTests(page, at);
  const bare = own.find(({ test }) => Object.keys(test).length === 1 && test.name) as RatedTest;
  const folder = folderTestsOf(page, at);
  const subjects = [...own.filter((rated) => rated !== bare).slice(0, 2), ...folder, bare];
  const size = Math.max(1, page.textCount(at));
  const tests = [...own, ...folder];
  const { named, childOf, inside } = poolOf(page);
  const path: TokenTest[] = [];
  const pathFrom = (outermost: TokenTest) => path.reduceRight((outer, step) => childOf(step, outer), outermost);
  let contexts = 0;
  for (const up of page.ancestors(at, from)) {
    const naming = ownTests(page, up).filter(({ strength }) => strength >= NAMING);
    // The less else an element holds, the more its name is about this token.
    const closeness = 0.6 + 0.35 * Math.sqrt(size / Math.max(size, page.textCount(up)));
    for (const context of naming.slice(0, 3)) {
      const parent = path.length <= MAX_PATH ? pathFrom(context.test) : undefined;
      for (const subject of subjects) {
        const strength = Math.max(subject.strength * 0.95, context.strength * closeness);
        const family = subject.strength >= context.strength * closeness ? subject.family : context.family;
        if (!isWanted(family, strength)) continue;
        if (parent) {
          tests.push({ test: childOf(subject.test, parent), strength: strength * 0.96 ** path.length, family });
        }
        tests.push({ test: inside(subject.test, context.test), strength: strength * 0.96, family });
      }
    }
    const step = named(page.tokens.name(up));
    if (!naming.length && path.length < 2) {
      const parent = pathFrom(step);
      for (const { test, strength, family } of subjects)
        tests.push({ test: childOf(test, parent), strength: Math.max(0.4, strength * 0.9), family });
    }
    path.push(step);
    if (naming.length && ++contexts === CONTEXTS) break;
  }
  return tests;
}
