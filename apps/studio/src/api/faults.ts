// The server names a fault by its place in the request, such as `marks.0.field`. The user knows it by its label.

const LABELS: Readonly<Record<string, string>> = {
  url: 'The address',
  urls: 'An address',
  maxPages: 'Pages at most',
  depth: 'Links deep',
  delayMs: 'The delay',
  include: 'Only addresses like',
  exclude: 'But none like',
  fields: 'The fields',
  field: 'The field’s name',
  rename: 'The new name',
  marks: 'The marks',
  q: 'The words to find',
  where: 'The filters',
  when: 'When to tell',
  to: 'Where to send it',
  secret: 'The secret',
  rates: 'The rates',
};

const PLACE = /(^|\. )([a-z]\w*(?:\.[^:]+)?|The (?:body|query|params)): /g;

function labelOf(place: string): string {
  const steps = place.split('.');
  // Only under `marks` are the later steps ours. Elsewhere they are the user's own names.
  const known = (steps[0] === 'marks' ? steps.toReversed() : steps).find((step) => Object.hasOwn(LABELS, step));
  return known === undefined ? '' : `${LABELS[known]}: `;
}

/** `option` is the place of the first fault. */
export function inUsersWords(detail: string, option?: string): string {
  const isOfPlaces = detail.startsWith(`${option}: `) || /^The (body|query|params): /.test(detail);
  return isOfPlaces ? detail.replace(PLACE, (_, before, place) => before + labelOf(place)) : detail;
}
