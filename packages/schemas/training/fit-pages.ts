// Fits the weights by which a page is taken for one of a schema's kind. It reads the pages with the weights of the fields.
import { groups, write } from './command.js';
import { balanced, PageQuestions, reportPages } from './pages.js';
import { fit } from './softmax.js';

const asked = new PageQuestions();
for (const group of groups()) asked.add(group);
const questions = balanced(asked.all);
reportPages(questions);
write('page-weights.ts', 'PAGES', () => fit(questions).weights);
