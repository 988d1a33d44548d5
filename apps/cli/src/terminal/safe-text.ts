import { safeText } from '@ternary/export';

export { safeJson, safeText } from '@ternary/export';

export function safeLine(text: string): string {
  return safeText(text).replace(/[\t\n]+/g, ' ');
}
