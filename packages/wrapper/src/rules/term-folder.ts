import { kindNamed } from '@ternary/schemas';
import { folderAround } from '../view/link-folder.js';
import type { ParsedPage } from '../view/parsed-page.js';

/** The folder that the links at all these tokens lead into, if it says what they are, as `tag` does. Another may be one page's own. */
export function termFolderOf(page: ParsedPage, starts: readonly number[]): string | undefined {
  const [folder, ...others] = new Set(starts.map((at) => folderAround(page.tokens, page.textAfter(at - 1))));
  return folder && others.length === 0 && (folder.startsWith('?') || kindNamed(folder)) ? folder : undefined;
}
