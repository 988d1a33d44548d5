export { looksLikePage, pagesIn } from '@ternary/pipeline/internal';
