import { handOver, prepare } from './workspace.mjs';

prepare();
// npm moves to the project's root; paths on the command line are relative to where the user was.
handOver('apps/cli/dist/ternary.js', [], process.env.INIT_CWD ?? process.cwd());
