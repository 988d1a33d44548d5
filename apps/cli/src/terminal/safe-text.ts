import { safeText } from '@ternary/export/internal';

export { safeJson, safeText } from '@ternary/export/internal';

export function safeLine(text: string): string {
  return safeText(text).replace(/[\t\n]+/g, ' ');
}
