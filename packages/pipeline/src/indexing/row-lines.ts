// Which lines of a list page are its rows, and so are not indexed with the page a second time.

/** The rest of such a line is labels, such as `by` or `Add to cart`. */
const ROW_SHARE = 0.5;

const wordsIn = (text: string) => text.match(/[\p{L}\p{N}]+/gu) ?? [];
/** A value is looked up by so many of its first words. */
const KEY_WORDS = 3;

/** Gives the test of whether a line is mostly made of these values. */
export function madeOf(values: Iterable<string>): (line: string) => boolean {
  const [whole, lengths] = [new Set<string>(), new Map<string, Set<number>>()];
  for (const words of [...values].flatMap((value) => value.split('\n')).map(wordsIn)) {
    const key = words.slice(0, KEY_WORDS).join(' ');
    whole.add(words.join(' '));
    lengths.set(key, (lengths.get(key) ?? new Set<number>()).add(words.length));
  }
  return (line) => {
    const words = wordsIn(line);
    const textAt = (at: number, length: number) => words.slice(at, at + length).join(' ');
    let covered = 0;
    for (let at = 0; at < words.length; ) {
      let longest = 0;
      for (let keyWords = 1; keyWords <= KEY_WORDS; keyWords++)
        for (const length of lengths.get(textAt(at, keyWords)) ?? [])
          if (length > longest && at + length <= words.length && whole.has(textAt(at, length))) longest = length;
      covered += longest;
      at += longest || 1;
    }
    return covered >= ROW_SHARE * words.length;
  };
}
