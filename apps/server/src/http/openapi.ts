import swagger from '@fastify/swagger';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import type { App } from '../api/routes.js';
import { problem } from '../api/schemas.js';
import type { ServerOptions } from '../settings.js';

const ERROR = { description: 'An error', content: { 'application/problem+json': { schema: problem } } };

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
    transformObject: jsonSchemaTransformObject,
  });
}

export function serveDescription(app: App): void {
  app.get('/openapi.json', { config: { isOpen: true }, schema: { hide: true } }, async () => app.swagger());
}
