// An explanation as lines for a terminal.
import type { Explanation } from '@ternary/wrapper';
import { count } from '../terminal/messages.js';
import { safeLine } from '../terminal/safe-text.js';
import { drawTable, fit, wrap } from '../terminal/table.js';

type FieldExplanation = Explanation['fields'][number];
type Template = NonNullable<Explanation['template']>;

const READERS = {
  alone: 'It has none of the templates that were learnt, so it is read alone, with no rules.',
  template: 'It is read by the rules of its template, which follow.',
};
/** On a very narrow screen, a line that runs over is better than one cut to nothing. */
const MIN_WIDTH = 20;
/** Enough of a list to recognise it by. */
const ITEMS_SHOWN = 5;

function typeWords({ type, valueType = 'text', rows }: Explanation['fields'][number]): string {
  if (type === 'values') return valueType === 'text' ? 'list' : `list of ${valueType}`;
  return type === 'value' ? valueType : rows ? 'records, the rows' : type;
}

const percent = (share: number) => `${Math.round(share * 100)}%`;
const quoted = (texts: readonly string[]) => texts.map((text) => `“${text}”`).join(', ');
const oneLine = (start: string, text: string, width: number) =>
  start + fit(text, Math.max(MIN_WIDTH, width - start.length));

/** A text after `start`, with its later lines indented as far. */
function hanging(start: string, text: string, width: number): string[] {
  const lines = wrap(text, Math.max(MIN_WIDTH, width - start.length));
  return lines.map((line, at) => (at === 0 ? start : ' '.repeat(start.length)) + line);
}

/** In a file or a pipe an expression stays on one line, so that it can be copied. */
function expressionLines(start: string, expression: string, width: number): string[] {
  return process.stdout.isTTY ? hanging(start, expression, width) : [start + safeLine(expression)];
}

function findingWords({ type }: FieldExplanation, found: FieldExplanation['found']): string {
  if (found === null || found === undefined) return 'nothing';
  if (typeof found === 'string') return quoted([found]);
  const more = found.length > ITEMS_SHOWN ? ', …' : '';
  return `${count(found.length, type === 'records' ? 'record' : 'value')}: ${quoted(found.slice(0, ITEMS_SHOWN))}${more}`;
}

function drawField(field: FieldExplanation, width: number): string[] {
  const { name, fill, samples, rules, found, recovered, record } = field;
  const lines = hanging('', `${name} (${typeWords(field)}, in ${percent(fill)} of the samples)`, width);
  if (samples.length > 0) lines.push(oneLine('  Samples: ', quoted(samples), width));
  if (found !== undefined) {
    lines.push(oneLine(record ? `  In record ${record}: ` : '  On this page: ', findingWords(field, found), width));
  }
  if (recovered && rules.length > 0)
    lines.push(...hanging('  ', 'Recovered by its likeness to the samples, not by the rules’ vote.', width));
  const resilienceWidth = rules.some(({ resilience }) => resilience !== undefined) ? ' 100%'.length : 0;
  for (const [at, rule] of rules.entries()) {
    if (rule.reserve && !rules[at - 1]?.reserve) lines.push('  In reserve:');
    const resilience = rule.resilience === undefined ? '' : percent(rule.resilience);
    const start = `  ${rule.won ? '✓' : ' '} ${rule.weight.toFixed(2)}${resilience.padStart(resilienceWidth)}  `;
    const indent = ' '.repeat(start.length);
    lines.push(...hanging(start, rule.words, width));
    for (const [key, expression] of Object.entries(rule.expressions)) {
      lines.push(...expressionLines(`${indent}${key}: `, expression, width));
    }
    if (rule.found !== undefined) lines.push(oneLine(`${indent}→ `, findingWords(field, rule.found), width));
  }
  return lines;
}

export function drawFields({ fields, result, earlierLayout, readBy }: Explanation, width: number): string[] {
  const legend = `Before a rule stand its weight in the field's vote and its resilience: the share of imitated redesigns that it survived.${result ? ' ✓ marks the rules that agree with the result.' : ''}`;
  const reader = readBy
    ? READERS[readBy]
    : earlierLayout && `It is read by the layout from ${count(earlierLayout, 'repair')} ago, whose rules follow.`;
  const verdict = result
    ? [
        ...hanging('', `${result.source}: ${result.status}`, width),
        ...(reader ? hanging('  ', reader, width) : []),
        ...result.warnings.flatMap(({ field, message }) =>
          hanging('  ', field ? `${field}: ${message}` : message, width),
        ),
        '',
      ]
    : [];
  return [...verdict, ...fields.flatMap((field) => [...drawField(field, width), '']), ...hanging('', legend, width)];
}

export function drawFieldList({ fields }: Explanation, width: number): string[] {
  const rows = fields.map((field) => [field.name, typeWords(field), percent(field.fill), field.samples.join(' | ')]);
  return drawTable({ columns: ['field', 'type', 'filled', 'samples'], rows }, width, 1);
}

/** The nodes down to `maxDepth`, each with a count of what is hidden under it. */
export function drawTree({ tree }: Template, maxDepth: number, width: number): string[] {
  const shown: { node: Template['tree'][number]; hidden: number; isLast: boolean }[] = [];
  const latest: typeof shown = [];
  for (const node of tree) {
    if (node.depth > maxDepth) {
      latest[maxDepth].hidden++;
      continue;
    }
    if (latest[node.depth]) latest[node.depth].isLast = false;
    latest.length = node.depth;
    latest.push({ node, hidden: 0, isLast: true });
    shown.push(latest[node.depth]);
  }
  const rails: string[] = [];
  const lines = shown.map(
    ({ node: { depth, branch, pattern, column, samples = [], optional, repeatable }, hidden, isLast }) => {
      rails.length = depth;
      const twig = depth === 0 ? '' : `${rails.join('')}${isLast ? '└' : '├'} `;
      rails.push(depth === 0 ? '' : isLast ? '  ' : '│ ');
      const notes = [optional && 'optional', repeatable && 'repeats', hidden > 0 && `+${hidden}`].filter(Boolean);
      const start = `${twig}${branch}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}: `;
      return oneLine(start, pattern ?? `{${column}} ${quoted(samples)}`, width);
    },
  );
  const cut = shown.length < tree.length ? ' +n counts the nodes below that a greater --depth shows.' : '';
  return [
    ...lines,
    '',
    ...hanging('', `A node is what the pages share there; {n} is a column, where they differ.${cut}`, width),
  ];
}

export function drawRegex({ regex }: Template, width: number): string[] {
  return expressionLines('', regex, width);
}
