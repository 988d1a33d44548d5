import { handOver, prepare, root } from './workspace.mjs';

prepare();
handOver('node_modules/vitest/vitest.mjs', ['run'], root);
