import { fileURLToPath } from 'node:url';
import files from '@fastify/static';
import type { App } from '../api/app.js';
import { notFound } from '../refusal.js';

/** The studio's files, and its page for every address of its own. */
export async function serveStudio(app: App, folder: URL): Promise<void> {
  await app.register(files, {
    root: fileURLToPath(folder),
    cacheControl: false,
    logLevel: 'warn',
    // Vite puts a digest in the name of each file there.
    setHeaders: (response, path) =>
      response.setHeader(
        'cache-control',
        /[\\/]assets[\\/][^\\/]+$/.test(path) ? 'max-age=31536000, immutable' : 'no-cache',
      ),
  });
  app.setNotFoundHandler(({ method, url, headers }, reply) => {
    const [path] = url.split('?');
    if (method === 'GET' && !/^\/api(\/|$)/.test(path) && headers.accept?.includes('text/html'))
      return reply.code(200).sendFile('index.html');
    throw notFound(`There is no ${method} ${path}. /openapi.json lists the routes.`);
  });
}
