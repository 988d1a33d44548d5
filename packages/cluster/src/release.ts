import manifest from '../package.json' with { type: 'json' };

/** Workers help only their like: another version may make something else of a page, and errands are in V8's own format. */
export const RELEASE: string = `${manifest.version} on Node ${process.versions.node.split('.')[0]}`;
