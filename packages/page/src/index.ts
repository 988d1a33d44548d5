export type { TokenRange } from './content/blocks.js';
export { type MainContent, mainContentOf } from './content/main-content.js';
export type { PageSource } from './content/render/document.js';
export { markdownOf, plainTextOf, renderingsOf } from './content/render/render.js';
export { contentTemplateOf } from './content/template.js';
export type { ContentTemplate } from './content/template-choice.js';
export { usualContentOf } from './content/usual.js';
export { microdataOf, rdfaOf, valueAttributeOf } from './embedded/items.js';
export { jsonLdOf } from './embedded/json-ld.js';
export { type MetaTag, metaOf, metaTagsOf } from './embedded/meta.js';
export { plainText, textOfJson } from './embedded/plain-text.js';
export { type JsonScript, stateOf } from './embedded/scripts.js';
export { termOf, typesOf } from './embedded/terms.js';
export { formerWordOf } from './former-prices.js';
export { type Cell, cellAround, type Grid, gridOf } from './grid.js';
export { imageAddressOf, isLazyImage } from './images.js';
export { canBeLabel, canIntroduce, inlineLabel, isInSentence, looksLikeLabel, opensPair } from './labels.js';
export { isPrompt } from './options.js';
export { PageText } from './page-text.js';
export { isHiddenAddress, isPlaceholder } from './placeholders.js';
export {
  type Price,
  pricesBeside,
  reducedPriceBeside,
  replacementsOf,
  salePriceBeside,
  sizeOfAmount,
  struckNumberAround,
  textNotStruck,
  wholeAmountAround,
} from './prices.js';
export {
  declaredKindOf,
  isBoilerplate,
  namedKindOf,
  type PageRegion,
  type RegionKind,
  regionKindAt,
  regionKindOf,
  regionsOf,
} from './regions.js';
export { isStruck, strikeOf, struckAround } from './struck.js';
export { hasWord, type TextOptions, visibleText } from './text.js';
export { trailOf } from './trail.js';
export { unseenNoteAround } from './unseen-notes.js';
export { isUnseen, unseenAround, type Visibility, visibilityOf } from './visibility.js';
