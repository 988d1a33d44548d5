import swagger from '@fastify/swagger';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import type { App } from '../api/app.js';
import type { ServerOptions } from '../settings.js';
import { problem } from './problems.js';

const ERROR = { description: 'An error', content: { 'application/problem+json': { schema: problem } } };

/** Each named schema is also described as an input, though most are only ever answers. */
function withoutUnusedSchemas<Description extends object>(description: Description): Description {
  const { schemas = {} } = (description as { components?: { schemas?: Record<string, unknown> } }).components ?? {};
  const text = JSON.stringify(description);
  const unused = Object.keys(schemas).filter((name) => !text.includes(`"#/components/schemas/${name}"`));
  for (const name of unused) delete schemas[name];
  return unused.length > 0 ? withoutUnusedSchemas(description) : description;
}

/** Describes the routes that are added after it. */
export async function describeApi(app: App, { version, token }: ServerOptions): Promise<void> {
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: {
        title: 'Ternary',
        version,
        description: 'Point it at a site and get tables.',
        license: { name: 'MIT', identifier: 'MIT' },
      },
      components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
      security: token === undefined ? [] : [{ token: [] }],
    },
    transform: ({ schema, ...route }) =>
      jsonSchemaTransform({
        ...route,
        schema: { ...schema, response: { ...(schema?.response as object), default: ERROR } },
      }),
    transformObject: (input) => withoutUnusedSchemas(jsonSchemaTransformObject(input)),
  });
}

export function serveDescription(app: App): void {
  app.get('/openapi.json', { config: { isOpen: true }, schema: { hide: true } }, async () => app.swagger());
}
