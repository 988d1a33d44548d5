// The layout that has no rules: it takes the pages that no other layout knows, and has each read alone by a schema.
import { fieldNamed, forGivenPages, type Schema, type SchemaField } from '@ternary/schemas';
import { type Field, FORMAT, type Layout, VERSION, type Wrapper } from './format.js';

export const isSchemaLayout = ({ template }: Layout): boolean => template.schema !== undefined;

const layoutsOf = ({ fields, template, earlier = [] }: Wrapper): Layout[] => [{ fields, template }, ...earlier];

function wrapperOf([first, ...earlier]: readonly Layout[]): Wrapper {
  return { format: FORMAT, version: VERSION, ...first, ...(earlier.length > 0 && { earlier }) };
}

/** A wrapper that knows no template, and reads each page alone. */
export function wrapperOfSchema(schema: Schema): Wrapper {
  const fields = schema.fields.map(
    ({ kind, valueType, many, ...sought }): Field => ({
      ...{ name: sought.name, type: many ? 'values' : 'value', fill: 0, samples: [], rules: [], sought },
      ...(kind && { kind }),
      ...(valueType && { valueType }),
    }),
  );
  return wrapperOf([{ fields, template: { pages: 1, landmarks: [], schema: schema.name } }]);
}

/** The wrapper by which `extract --schema` reads the pages that it is given. */
export function wrapperForGivenPages(schema: Schema): Wrapper {
  return wrapperOfSchema(forGivenPages(schema));
}

/** A field that was renamed is still sought under its first name. One that was taught later may be on no other site. */
function soughtAs(field: Field): SchemaField | undefined {
  if ('fields' in field || field.unplaced === 'retired') return undefined;
  const { name, kind, valueType, sought = { ...fieldNamed(name), isIncidental: true } } = field;
  return {
    ...sought,
    name,
    ...(sought.name !== name && { hints: [sought.name, ...(sought.hints ?? [])] }),
    ...(kind && { kind }),
    ...(valueType && { valueType }),
    many: field.type === 'values',
  };
}

const schemas = new WeakMap<Layout['fields'], Schema>();

/** The schema by which a wrapper reads pages alone, if it does. */
export function schemaSoughtBy(wrapper: Wrapper): Schema | undefined {
  const layout = layoutsOf(wrapper).find(isSchemaLayout);
  if (!layout) return undefined;
  const { fields, template } = layout;
  if (!schemas.has(fields))
    schemas.set(fields, { name: template.schema ?? '', fields: fields.flatMap((field) => soughtAs(field) ?? []) });
  return schemas.get(fields);
}

const parts = new WeakSet<Wrapper>();

/** The wrapper as it would be if it read no page alone; undefined if that is all that it does. */
export function templatesOf(wrapper: Wrapper): Wrapper | undefined {
  const layouts = layoutsOf(wrapper);
  const ruled = layouts.filter((layout) => !isSchemaLayout(layout));
  if (ruled.length === layouts.length) return wrapper;
  if (ruled.length === 0) return undefined;
  const part = wrapperOf(ruled);
  parts.add(part);
  return part;
}

/** Whether its results share a table with those of pages that are read alone. */
export const isShared = (wrapper: Wrapper): boolean => parts.has(wrapper) || layoutsOf(wrapper).some(isSchemaLayout);

/** The wrapper with one more template, which `learnt` was learnt from. Each layout tries the fields that only another has. */
export function withTemplate(wrapper: Wrapper, learnt: Wrapper): Wrapper {
  const isNew = ({ name }: Field) => !wrapper.fields.some((field) => field.name === name);
  const all = [...wrapper.fields, ...learnt.fields.filter(isNew)];
  const old = layoutsOf(wrapper);
  const layouts = [
    ...old.filter((layout) => !isSchemaLayout(layout)),
    ...layoutsOf(learnt),
    ...old.filter(isSchemaLayout),
  ];
  return wrapperOf(
    layouts.map(({ fields, template }) => ({
      fields: all.map((field) => fields.find(({ name }) => name === field.name) ?? { ...field, optional: true }),
      template,
    })),
  );
}
