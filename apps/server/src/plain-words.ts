// Zod tells of JavaScript's values, where a person has filled in a form or an agent has written JSON.
import * as z from 'zod';

const KINDS: Readonly<Record<string, string>> = {
  string: 'a text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

function amount(origin: string, bound: number | bigint): string {
  const unit = origin === 'string' ? ' character' : origin === 'array' ? ' item' : '';
  return `${bound.toLocaleString('en')}${unit}${unit && bound !== 1 ? 's' : ''}`;
}

export function speakPlainly(): void {
  z.config({
    customError(issue) {
      switch (issue.code) {
        case 'invalid_type':
          return `${issue.input === undefined ? 'It is missing. ' : ''}Give ${KINDS[issue.expected] ?? 'an object'}`;
        case 'too_small':
          return `Give at least ${amount(issue.origin, issue.minimum)}`;
        case 'too_big':
          return `Give at most ${amount(issue.origin, issue.maximum)}`;
        case 'invalid_value':
          return `Choose from ${issue.values.join(', ')}`;
        case 'unrecognized_keys':
          return `It has no option ${issue.keys.join(', ')}`;
        default:
          return 'This value cannot be used';
      }
    },
  });
}
