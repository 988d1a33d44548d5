// The server's routes and the MCP tools, with their JSON Schemas written as short types.
export interface Schema {
  $ref?: string;
  description?: string;
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  nullable?: boolean;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  items?: Schema;
  prefixItems?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
}

interface Body {
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  operationId?: string;
  tags?: string[];
  summary?: string;
  description?: string;
  parameters?: { in: string; name: string; required?: boolean; schema: Schema }[];
  requestBody?: Body;
  responses: Record<string, Body>;
}

export interface Tool {
  name: string;
  description?: string;
  inputSchema: Schema;
  outputSchema?: Schema;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  components?: { schemas?: Record<string, Schema> };
}

/** An object that is longer gets a line for each member. */
const WIDTH = 100;

const byKey = <T>(record: Record<string, T> = {}) => Object.entries(record).sort(([a], [b]) => (a < b ? -1 : 1));
const indent = (text: string) => text.replace(/^/gm, '  ');

function member(name: string, schema: Schema, isRequired = false): string {
  const fallback = schema.default === undefined ? '' : ` = ${JSON.stringify(schema.default)}`;
  return `${name}${isRequired ? '' : '?'}: ${typeOf(schema)}${fallback}`;
}

function objectOf({ properties, required, additionalProperties: rest }: Schema): string {
  const members = byKey(properties).map(([name, each]) => member(name, each, required?.includes(name)));
  if (rest) members.push(`[key]: ${typeOf(rest === true ? {} : rest)}`);
  const short = `{ ${members.join('; ')} }`;
  return short.length <= WIDTH ? short : `{\n${indent(members.join('\n'))}\n}`;
}

export function typeOf(schema: Schema): string {
  if (schema.nullable) return `${typeOf({ ...schema, nullable: false })} | null`;
  if (schema.$ref) return schema.$ref.replace(/.*\//, '');
  const values = schema.enum ?? (schema.const === undefined ? undefined : [schema.const]);
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  const union = schema.anyOf ?? schema.oneOf;
  if (union) return union.map(typeOf).join(' | ');
  if (schema.allOf) return schema.allOf.map(typeOf).join(' & ');
  if (schema.prefixItems) return `[${schema.prefixItems.map(typeOf).join(', ')}]`;
  if (schema.type === 'array') return `Array<${typeOf(schema.items ?? {})}>`;
  return schema.type === 'object' ? objectOf(schema) : [schema.type ?? 'unknown'].flat().join(' | ');
}

function bodyLines(label: string, { content }: Body): string[] {
  const types = byKey(content).map(([type, { schema = {} }]) => `${label} ${type} ${typeOf(schema)}`);
  return types.length > 0 ? types : [label];
}

export function routesReport({ paths, components }: OpenApi): string {
  const routes = byKey(paths).flatMap(([path, methods]) =>
    byKey(methods).map(([method, { operationId, parameters = [], requestBody, responses }]) => {
      const lines = [
        ...parameters.map((each) => `${each.in} ${member(each.name, each.schema, each.required)}`),
        ...(requestBody ? bodyLines('body', requestBody) : []),
        ...byKey(responses).flatMap(([status, body]) => bodyLines(status, body)),
      ];
      return `${[method.toUpperCase(), path, operationId].join(' ').trim()}\n${indent(lines.join('\n'))}\n`;
    }),
  );
  return [...routes, ...byKey(components?.schemas).map(([name, schema]) => `${name} ${typeOf(schema)}\n`)].join('\n');
}

export function toolsReport(tools: Tool[]): string {
  return tools
    .toSorted((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, inputSchema, outputSchema = {} }) => {
      return `${name}\n${indent(`input ${typeOf(inputSchema)}\noutput ${typeOf(outputSchema)}`)}\n`;
    })
    .join('\n');
}
