// Whether a page is of a schema's kind: the questions, and how often they are answered rightly.
import { tokenize } from '@ternary/tokenizer';
import { FOLDS, foldOf } from '../../page/training/examples.js';
import { fitEvidenceOf, fitScopesOf } from '../src/model/fit.js';
import { choicesOn } from '../src/record.js';
import { type Schema, schemaNamed, schemaOfNames } from '../src/schemas.js';
import { numberOf } from './cases.js';
import type { Group } from './labelled.js';
import { fit, type Question } from './softmax.js';

/** By schema, the types of page that are of it, and those that may be. Any other is not. */
const TYPES: Readonly<Record<string, readonly [is: RegExp, mayBe: RegExp]>> = {
  article: [/^(?:article|news|documentation|forum)$/, /^(?:recipe|service|paper|gov|job)$/],
  product: [/^(?:product|shop|camera)$/, /^(?:book|game|estate|auto|music|media|service)$/],
  recipe: [/^recipe$/, /^article$/],
  job: [/^job$/, /^$/],
  event: [/^event$/, /^sport$/],
  book: [/^(?:book|media)$/, /^(?:shop|product|paper)$/],
  movie: [/^(?:film|movie|anime)$/, /^$/],
  place: [/^(?:restaurant|university)$/, /^(?:service|estate)$/],
};
/** What users take for one of these is mostly a list of them. */
const ALSO_ASKED = /^(?:listing|collection)$/;

/** What users ask for in place of a standard schema. */
const USUAL_NAMES: Readonly<Record<string, readonly string[][]>> = {
  article: [
    ['title', 'author', 'date'],
    ['title', 'date', 'tags'],
    ['title', 'date', 'tags', 'author'],
    ['title', 'text'],
  ],
  product: [
    ['title', 'price'],
    ['name', 'price', 'sku'],
  ],
};
/** A row that is left out is a worse loss than one too many. */
const WORTH_OF_OWN = 2;

/** A page is asked about its own schema or fields, and about those of an earlier page of another type. */
export class PageQuestions {
  readonly all: Question[] = [];
  #turn = 0;
  readonly #earlier: Schema[] = [];

  add({ type, site, pages: [{ content, url, values }], labelsItself }: Group): void {
    if (!type || labelsItself) return;
    const names = Object.keys(TYPES);
    const asked = new Map<Schema, boolean>();
    const turn = this.#turn++;
    const others = ALSO_ASKED.test(type) ? ['article', 'product'] : [];
    for (const name of new Set([
      ...names.filter((each) => TYPES[each][0].test(type)),
      ...others,
      names[turn % names.length],
    ]))
      if (!TYPES[name][1].test(type)) asked.set(schemaNamed(name), TYPES[name][0].test(type));
    const isList = ALSO_ASKED.test(type);
    const own = Object.keys(values).filter((name) => values[name].length > 0 && name !== 'text');
    const usual = Object.keys(USUAL_NAMES).filter((name) => isList || TYPES[name][0].test(type));
    const sets = usual.flatMap((name) => USUAL_NAMES[name]);
    const isCommon = /^(?:article|news|recipe)$/.test(type);
    const given = own.length > 3 && !isCommon ? own : sets[turn % sets.length];
    // A user may well name a field that the site does not have.
    if (given && (!isCommon || turn % 3 === 0))
      asked.set(schemaOfNames(turn % 5 ? given : [...given, 'warranty']), !isList);
    if (given === own) this.#earlier.push(schemaOfNames(own));
    else if (this.#earlier.length > 0 && (isList || isCommon) && turn % 6 === 1)
      asked.set(this.#earlier[turn % this.#earlier.length], false);
    const tokens = tokenize(content);
    for (const [schema, isOfKind] of asked) {
      const { reading, choices } = choicesOn(schema, tokens, { url });
      const numbers = Int32Array.from(fitEvidenceOf(schema, reading, choices), numberOf);
      this.all.push({
        scopes: fitScopesOf(schema, choices),
        site,
        options: [{ numbers, grade: Number(isOfKind) }],
        weight: 1,
      });
    }
  }
}

/** However few a schema's own pages are, they are not outweighed by the others. */
export function balanced(questions: readonly Question[]): Question[] {
  const keyOf = ({ scopes, options }: Question) => `${nameIn(scopes)} ${options[0].grade}`;
  const counts = new Map<string, number>();
  for (const each of questions) counts.set(keyOf(each), (counts.get(keyOf(each)) ?? 0) + 1);
  return questions.map((each) => ({
    ...each,
    weight: Math.min(8, 150 / (counts.get(keyOf(each)) as number)) * (each.options[0].grade ? WORTH_OF_OWN : 1),
  }));
}

const nameIn = ([, name, asked]: readonly string[]) => (asked ? 'lists of names' : name.slice(0, -1));

export function reportPages(questions: readonly Question[]): void {
  const models = Array.from({ length: FOLDS }, (_, fold) => fit(questions.filter(({ site }) => foldOf(site) !== fold)));
  for (const name of new Set(questions.map(({ scopes }) => nameIn(scopes)))) {
    const [others, own] = [0, 1].map((grade) => {
      const some = questions.filter(({ scopes, options }) => nameIn(scopes) === name && options[0].grade === grade);
      const taken = some.filter(
        ({ site, scopes, options }) => models[foldOf(site)].chancesOf(scopes, options as never)[0] >= 0.5,
      );
      return `${taken.length} of ${some.length}`;
    });
    console.log(`${name}: takes ${own} of its own pages, and ${others} others`);
  }
}
