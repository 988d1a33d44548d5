import { library } from '../../tsup.base.js';

export default {
  ...library,
  entry: ['src/index.ts', 'src/internal.ts'],
  // The declarations name Node's modules, and TypeScript 6 loads Node's types only on request.
  dts: { ...(library.dts as object), banner: '/// <reference types="node" />' },
};
