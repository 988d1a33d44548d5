// A module of its own, so that the parsers of JSON and YAML are loaded only for a file.
export { parseSchema } from '@ternary/pipeline';
