import type { ScrapeSpec } from '@ternary/pipeline/internal';
import { SCHEMA_NAMES } from '@ternary/schemas';
import { flagFor } from '../terminal/option-flags.js';

/** A site's spec as the flags that stand for it. Its addresses are in its name. */
export function flagsOfSpec(spec: ScrapeSpec): string[] {
  const {
    urls,
    paths,
    headers = {},
    headerFiles = [],
    secretHeaders = [],
    hasPassword,
    hasProxyPassword,
    ...rest
  } = spec;
  const { sitemaps, nofollow, canonical, keepsToWrapper, schema, ...plain } = rest;
  return [
    ...Object.entries(plain).flatMap(([option, value]) =>
      [value]
        .flat()
        .flatMap((each) => (each === false ? [] : each === true ? flagFor(option) : `${flagFor(option)} ${each}`)),
    ),
    sitemaps !== undefined && (sitemaps ? '--sitemaps' : '--no-sitemaps'),
    nofollow === false && flagFor('nofollow'),
    canonical === false && flagFor('canonical'),
    schema &&
      (SCHEMA_NAMES.includes(schema.name)
        ? `--schema ${schema.name}`
        : `--fields ${schema.fields.map(({ name }) => name)}`),
    keepsToWrapper && '--wrapper (as stored)',
    ...Object.entries(headers).map(([name, value]) => `--header '${name}: ${value}'`),
    ...headerFiles.map((path) => `--header @${path}`),
    ...secretHeaders.map((name) => `--header ${name} (not stored)`),
    (hasPassword || hasProxyPassword) && 'and a password (not stored)',
  ].filter((flag) => typeof flag === 'string');
}
