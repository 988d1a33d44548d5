// What a browser sends for a form:
// https://html.spec.whatwg.org/multipage/form-control-infrastructure.html#form-submission-algorithm
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import { TokenKind, type Tokens } from '@ternary/tokenizer';

export interface Entry {
  /** The control's position in the page. */
  readonly at: number;
  readonly name: string;
  readonly value: string;
}

export interface Form {
  readonly at: number;
  /** Positions, in document order. */
  readonly controls: readonly number[];
}

const CONTROLS = new Set(['input', 'button', 'select', 'textarea']);
/** All but letters, digits and `*-._`. */
const FORM_ESCAPED = ' !"#$%&\'()+,/:;<=>?@[\\]^`{|}~';

export function formsIn(page: Tokens): Form[] {
  const forms: { at: number; controls: number[] }[] = [];
  const controls: [at: number, before: (typeof forms)[number] | undefined][] = [];
  for (let at = 0; at < page.length; at++) {
    if (page.kinds[at] !== TokenKind.Open) continue;
    if (page.name(at) === 'template') at = page.ends[at];
    else if (page.name(at) === 'form') forms.push({ at, controls: [] });
    else if (CONTROLS.has(page.name(at))) controls.push([at, forms.at(-1)]);
  }
  const byId = new Map(forms.toReversed().map((form) => [page.attribute(form.at, 'id'), form]));
  for (const [at, before] of controls) {
    const id = page.attribute(at, 'form');
    const owner = id === undefined ? before && at < endOf(page, before.at) && before : byId.get(id);
    if (owner) owner.controls.push(at);
  }
  return forms;
}

/** The parser empties a form that lies between a table's rows, yet the controls in that table belong to it. */
function endOf(page: Tokens, form: number): number {
  let scope = form;
  while (
    /^(?:tbody|thead|tfoot|tr|table)$/.test(page.name(page.parents[scope]) ?? '') &&
    page.name(scope) !== 'table'
  ) {
    scope = page.parents[scope];
  }
  return page.ends[scope];
}

export function typeOf(page: Tokens, control: number): string {
  const [name, type] = [page.name(control), page.attribute(control, 'type')?.toLowerCase()];
  return name === 'input' ? type || 'text' : name === 'button' ? type || 'submit' : name;
}

/** The button that Enter presses. */
export function submitterOf(page: Tokens, form: Form): number | undefined {
  return form.controls.find((at) => /^(?:submit|image)$/.test(typeOf(page, at)) && !isDisabled(page, at));
}

export function isDisabled(page: Tokens, control: number): boolean {
  for (let at = control; at >= 0; at = page.parents[at]) {
    const counts = at === control || page.name(at) === 'fieldset' || page.name(at) === 'optgroup';
    if (counts && page.attribute(at, 'disabled') !== undefined) return true;
  }
  return false;
}

/** The form's values as the page has set them, with that of the button which is pressed. */
export function entriesOf(page: Tokens, form: Form, submitter: number | undefined = submitterOf(page, form)): Entry[] {
  return form.controls.flatMap((at) => {
    const [type, name = '', value] = [typeOf(page, at), page.attribute(at, 'name'), page.attribute(at, 'value')];
    if (isDisabled(page, at) || (/^(?:submit|image|button|reset)$/.test(type) && at !== submitter)) return [];
    if (type === 'image') return ['x', 'y'].map((axis) => ({ at, name: name ? `${name}.${axis}` : axis, value: '0' }));
    if (name === '') return [];
    if (type === 'select') return chosenIn(page, at).map((choice) => ({ at, name, value: choice }));
    if (type === 'textarea') return { at, name, value: page.text(at + 1) };
    if (type === 'checkbox' || type === 'radio') {
      return page.attribute(at, 'checked') === undefined ? [] : { at, name, value: value ?? 'on' };
    }
    const isCharset = type === 'hidden' && name.toLowerCase() === '_charset_';
    return { at, name, value: isCharset ? encodingOf(page, form).toUpperCase() : (value ?? '') };
  });
}

function chosenIn(page: Tokens, select: number): string[] {
  const options: number[] = [];
  for (let at = select + 1; at < page.ends[select]; at++) {
    if (page.kinds[at] === TokenKind.Open && page.name(at) === 'option') options.push(at);
  }
  const selected = options.filter((at) => page.attribute(at, 'selected') !== undefined);
  const enabled = (all: number[]) => all.filter((at) => !isDisabled(page, at));
  const isMultiple = page.attribute(select, 'multiple') !== undefined;
  const chosen = isMultiple ? selected : selected.length > 0 ? selected.slice(-1) : enabled(options).slice(0, 1);
  return enabled(chosen).map((at) => page.attribute(at, 'value') ?? page.text(at + 1));
}

export function encodingOf(page: Tokens, form: Form): string {
  const accepted = (page.attribute(form.at, 'accept-charset') ?? '')
    .split(/[\s,]+/)
    .map((label) => normalizeEncoding(label));
  const encoding = accepted.find(Boolean) ?? page.encoding ?? 'utf-8';
  return /^(?:utf-16|replacement)/.test(encoding) ? 'utf-8' : encoding;
}

/** As `application/x-www-form-urlencoded`. */
export function serialize(entries: readonly Entry[], encoding: string): string {
  const encode = (text: string) =>
    percentEncodeAfterEncoding(encoding, text.replace(/\r\n?|\n/g, '\r\n'), FORM_ESCAPED, true);
  return entries.map(({ name, value }) => `${encode(name)}=${encode(value)}`).join('&');
}
