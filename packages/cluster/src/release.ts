import { basename } from 'node:path';
import manifest from '../package.json' with { type: 'json' };

/** Builds from git share a version. In the command's bundle, the worker's file is named by a digest of all that it imports. */
const BUILD = `${manifest.version} (${basename(import.meta.url)})`;

/** Workers help only their like: other code may make something else of a page, and chunks are in V8's own format. */
export const RELEASE: string = `${BUILD} on Node ${process.versions.node.split('.')[0]}`;
