import { library } from '../../tsup.base.js';

// The declarations name Node's modules, and TypeScript 6 loads Node's types only on request.
export default library(['internal'], '/// <reference types="node" />');
