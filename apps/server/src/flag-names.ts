// The packages' messages name their options, which a user of the command or of the server knows as flags.

type Flags = Readonly<Record<string, string>>;

export const PAGE_LIMIT_FLAGS: Flags = { maxBytes: '--max-page-size', maxDepth: '--max-nesting' };

/**
 * Gives what puts flags in place of these options. A name such as `maxBytes` counts as a word of a sentence, and not
 * as part of an address; one that is a plain word, such as `restart`, only between parentheses.
 */
export function flagNamer(flags: Flags): (message: string) => string {
  const patterns = Object.keys(flags).map((name) =>
    /[A-Z]/.test(name) ? `(?<=^|[ (])${name}\\b` : `(?<= \\()${name}(?=\\))`,
  );
  const option = new RegExp(patterns.join('|'), 'g');
  return (message) => message.replace(option, (name) => flags[name]);
}
