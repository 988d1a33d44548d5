// Rules in plain words.
import { type Landmark, TEXT, type TokenTest } from '@ternary/expressions';
import type { ItemReading, ListRule, Reach, ValueRule } from '../format.js';
import { compile } from '../run/locate.js';
import { COLUMN, DERIVED, FOLDER, HEADER, SECTION } from '../view/page-token.js';

const PICKS: Readonly<Record<string, string | undefined>> = {
  number: 'only its first number',
  amount: 'only its amount of money',
  unnumbered: 'without its numbering',
};
const SOURCES: Readonly<Record<string, string | undefined>> = {
  'json-ld': 'in the page’s JSON-LD',
  state: 'in the state that the page’s scripts hold',
};

const quoted = (text: string) => `“${text}”`;

/** A noun without its article, such as `<dd> in <dl class="specs">`. */
function testWords(test: TokenTest): string {
  const { name, text, startsWith, classes = [], words = [], attributes = [], parent, inside } = test;
  const cell = attributes.flatMap(([key, value]) => {
    if (key === HEADER) return `under the heading ${quoted(value ?? '')}`;
    if (key === FOLDER) return `that leads into ${quoted(value ?? '')}`;
    if (key === SECTION)
      return value === 'own' ? 'that names the page’s section' : 'that names a section around the page';
    return key === COLUMN ? `in column ${value}` : [];
  });
  const written = [
    ...(classes.length > 0 ? [`class="${classes.join(' ')}"`] : []),
    ...attributes
      .filter(([key]) => !DERIVED.has(key))
      .map(([key, value]) => (value === null ? key : `${key}="${value}"`)),
  ];
  let noun: string;
  if (text !== undefined) noun = `text ${quoted(text)}`;
  else if (startsWith !== undefined) noun = `text that starts with ${quoted(startsWith)}`;
  else if (name === TEXT) noun = 'text';
  else if (name !== undefined) noun = `<${[name, ...written].join(' ')}>`;
  else noun = `${cell.length > 0 ? 'cell' : 'element'}${written.length > 0 ? ` with ${written.join(' ')}` : ''}`;
  return [
    noun,
    ...cell,
    ...(words.length > 0 ? [`with ${words.map(quoted).join(' and ')} in its class or id`] : []),
    ...(parent ? [`directly in ${withArticle(testWords(parent))}`] : []),
    ...(inside ? [`in ${withArticle(testWords(inside))}`] : []),
  ].join(' ');
}

function withArticle(noun: string): string {
  return noun.startsWith('<') ? noun : `${noun.startsWith('e') ? 'an' : 'a'} ${noun}`;
}

const landmarkWords = (landmark: Landmark) => landmark.map(testWords).join(' or ');

function ordinal(nth: number): string {
  const isTeen = Math.floor(nth / 10) % 10 === 1;
  return ['first', 'second', 'third'][nth - 1] ?? `${nth}${(!isTeen && ['', 'st', 'nd', 'rd'][nth % 10]) || 'th'}`;
}

/** What an expression marks. With `repeated`, what it marks when it is applied again and again. */
function markWords(source: string, repeated = false): string {
  const chain = compile(source);
  if (!('landmarks' in chain)) return `${repeated ? 'each token' : 'the token'} that the expression marks`;
  const steps: { noun: string; times: number }[] = [];
  for (const noun of chain.landmarks.map(landmarkWords)) {
    const last = steps.at(-1);
    if (last?.noun === noun) last.times++;
    else steps.push({ noun, times: 1 });
  }
  const forward = chain.from === 'start';
  return steps
    .reverse()
    .map(({ noun, times }, at) => {
      if (at === 0 && repeated && forward) return `each ${times > 1 ? `${ordinal(times)} ` : ''}${noun}`;
      // A label stands once on a page, so saying which one would only be in the way.
      if (at > 0 && times === 1 && noun.startsWith('text “')) return `the ${noun}`;
      return `the ${forward ? ordinal(times) : times > 1 ? `${ordinal(times)} last` : 'last'} ${noun}`;
    })
    .join(forward ? ' after ' : ' before ');
}

/** Without an extent, `until` is sought inside the marked element, and with one, after it. */
function reachWords({ extent, until }: Reach): string[] {
  return [
    ...(extent ? [extent === 'line' ? 'to the end of its line' : 'with the siblings that follow'] : []),
    ...(until === undefined
      ? []
      : [extent ? `up to ${markWords(until)}` : `only its text before ${markWords(until)} within it`]),
  ];
}

function partWords({ after = [], before, pick, split }: ItemReading): string[] {
  const bounds = [
    ...(after.length > 0 ? [`after ${after.map(quoted).join(' and then ')}`] : []),
    ...(before === undefined ? [] : [`before ${quoted(before)}`]),
  ].join(' and ');
  return [
    ...(bounds ? [`only the part ${bounds}`] : []),
    ...(pick ? [PICKS[pick] ?? pick] : []),
    ...(split === undefined ? [] : [`split at ${quoted(split)}`]),
  ];
}

export function ruleWords(rule: ValueRule | ListRule): string {
  const mark = 'find' in rule ? markWords(rule.find) : markWords(rule.each, true);
  const { scope, except, headings } = 'each' in rule ? rule : ({} as Partial<ListRule>);
  return [
    ...(rule.source ? [SOURCES[rule.source] ?? `in the ${rule.source}`] : []),
    rule.attribute === undefined ? mark : `the ${rule.attribute} attribute of ${mark}`,
    ...reachWords(rule),
    ...(scope ? [`within ${[markWords(scope.find), ...reachWords(scope)].join(' ')}`] : []),
    ...(except === undefined
      ? []
      : [`unless it holds ${markWords(except).replace(/^the first (.*)/, (_, noun) => withArticle(noun))}`]),
    ...(headings ? ['keeping items that head others and end in a colon'] : []),
    ...partWords(rule),
  ].join(', ');
}
