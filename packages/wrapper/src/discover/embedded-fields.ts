// Fields from the JSON in the pages' scripts.
import type { Field, SourceName } from '../format.js';
import type { Sample } from '../rules/sample.js';
import type { Found } from './found.js';

/** JSON-LD is written to be read as data. A framework's state is mostly bookkeeping, and is only read from pages that show little. */
const APPEAL: Record<SourceName, number> = { 'json-ld': 1.5, state: 1 };
const LITTLE = 4;

function from(source: SourceName, field: Field): Field {
  return 'rules' in field ? ({ ...field, rules: field.rules.map((rule) => ({ ...rule, source })) } as Field) : field;
}

/** `shown` are the fields found in the markup, and `fieldsOf` discovers those of another sample. */
export function embeddedFields(
  sample: Sample,
  shown: readonly Found[],
  fieldsOf: (sample: Sample) => Found[],
): Found[] {
  const isShell =
    shown.filter((found) => !found.constant && found.usefulness >= 0.5).length < LITTLE &&
    shown.every(({ field }) => field.type !== 'records');
  const sources: SourceName[] = isShell ? ['json-ld', 'state'] : ['json-ld'];
  return sources.flatMap((source) =>
    fieldsOf(sample.embedded(source)).map((found) => ({
      ...found,
      field: from(source, found.field),
      usefulness: Math.min(found.usefulness, isShell ? Number.POSITIVE_INFINITY : 1) * APPEAL[source],
      places: [],
      wholeOf: undefined,
      partOf: undefined,
    })),
  );
}
