// Generators that damage valid input, for the fuzz tests of the parsers.
import fc from 'fast-check';

/** How many inputs a fuzz test tries: its usual number, or FUZZ_RUNS for a long run. */
export const runs = (usual: number): { numRuns: number } => ({ numRuns: Number(process.env.FUZZ_RUNS ?? usual) });

const ODD_CHARACTERS = ['\0', '\r', '\n', '\t', ' ', '\ud83d', '😀', '\ufeff', '\u2028', 'İ', '\u0301', '\\', '%'];

/** Some of a syntax's pieces, in any order. */
export function soupOf(pieces: readonly string[], maxLength = 20): fc.Arbitrary<string> {
  const piece = fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 9 }, fc.constantFrom(...ODD_CHARACTERS));
  return fc.array(piece, { maxLength, size: 'max' }).map((all) => all.join(''));
}

/** A text with a few stretches deleted, repeated, moved or replaced by pieces of its syntax, or with its end cut off. */
export function mutated(valid: fc.Arbitrary<string>, pieces: readonly string[]): fc.Arbitrary<string> {
  const place = fc.noBias(fc.nat());
  const edit = fc.tuple(fc.nat(7), place, place, fc.nat(12), soupOf(pieces, 2));
  return fc.tuple(valid, fc.array(edit, { minLength: 1, maxLength: 3 })).map(([start, edits]) =>
    edits.reduce((text, [kind, here, there, length, piece]) => {
      const [at, from] = [here % (text.length + 1), there % (text.length + 1)];
      const [before, stretch, after] = [text.slice(0, at), text.slice(at, at + length), text.slice(at + length)];
      if (kind === 0) return before + after;
      if (kind === 1) return before + stretch.repeat(2 + length) + after;
      if (kind === 2) return before + text.slice(from, from + length) + after;
      if (kind === 3) return before;
      return before + piece + (kind === 4 ? after : stretch + after);
    }, start),
  );
}

const ODD_VALUES = [null, true, 0, 1, -1, 0.5, 1e308, '', ' ', '.', '__proto__', 'constructor', [], {}, [null], ['']];
const ODD_KEYS = ['__proto__', 'constructor', 'toString', 'valueOf', ''];

type Slot = [holder: Record<string, unknown>, key: string];

function slotsIn(json: unknown): Slot[] {
  if (typeof json !== 'object' || json === null) return [];
  return Object.entries(json).flatMap(([key, value]) => [[json, key] as Slot, ...slotsIn(value)]);
}

/**
 * JSON with a few values deleted, added or replaced: by odd ones, by others of the document, or by one that `settings`
 * has for the key. A key's chance does not depend on how often it occurs.
 */
export function mutatedJson(
  valid: fc.Arbitrary<unknown>,
  settings: Record<string, readonly unknown[]> = {},
): fc.Arbitrary<string> {
  const choice = fc.noBias(fc.nat());
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(15)), choice, choice, choice), { minLength: 1, maxLength: 3 });
  const pick = <T>(items: readonly T[], nth: number): T => items[nth % items.length];
  return fc.tuple(valid, edits).map(([start, all]) => {
    const json = structuredClone(start);
    for (const [kind, first, second, third] of all) {
      const slots = slotsIn(json);
      if (slots.length === 0) break;
      const keys = [...new Set(slots.map(([, each]) => each.replace(/^\d+$/, '0')))];
      const settable = keys.filter((each) => Object.hasOwn(settings, each));
      const key = pick(kind > 7 && settable.length > 0 ? settable : keys, first);
      const namesakes = slots.filter(([, each]) => each.replace(/^\d+$/, '0') === key);
      const [holder, own] = pick(namesakes, second);
      const put = (name: string, value: unknown) =>
        Object.defineProperty(holder, name, {
          value: structuredClone(value),
          enumerable: true,
          configurable: true,
          writable: true,
        });
      const [other, otherKey] = pick(namesakes, third);
      if (kind === 0 && Array.isArray(holder)) holder.splice(Number(own), 1);
      else if (kind === 0) delete holder[own];
      else if (kind === 1) put(pick(ODD_KEYS, third), holder[own]);
      else if (kind === 2) put(own, { toString: 1, valueOf: 1 });
      else if (kind === 3) put(own, pick(ODD_VALUES, third));
      else if (kind < 7) put(own, other[otherKey]);
      else put(own, pick(settable.includes(key) ? settings[key] : ODD_VALUES, third));
    }
    return JSON.stringify(json);
  });
}

/** What some work gives, or undefined if it is refused with a coded error of this class. Any other error is thrown. */
export function unlessRefused<T>(refusal: new (...parts: never[]) => { code: string }, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof refusal) return undefined;
    throw error;
  }
}
