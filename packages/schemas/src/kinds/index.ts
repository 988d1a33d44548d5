// Every kind of field. One that is chosen among candidates is also listed in the trainer.
import { type Kind, trainedKind } from '../kind.js';
import { authorCandidates } from './author.js';
import { dateCandidates } from './date.js';
import { titleCandidates } from './title.js';
import { AUTHOR, DATE, TITLE } from './weights.js';

const contentAs =
  (form: 'text' | 'markdown'): Kind =>
  ({ renderings, content }) =>
    renderings[form] ? { value: renderings[form], confidence: content.confidence } : undefined;

export type KindName = 'title' | 'author' | 'date' | 'text' | 'markdown';

export const KINDS: Readonly<Record<KindName, Kind>> = {
  title: trainedKind(titleCandidates, TITLE),
  author: trainedKind(authorCandidates, AUTHOR),
  date: trainedKind(dateCandidates, DATE),
  text: contentAs('text'),
  markdown: contentAs('markdown'),
};
