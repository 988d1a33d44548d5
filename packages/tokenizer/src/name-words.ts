/** The lower-case words of a class name, id or label: `productTitle`, `product-title` and `Product title` agree. */
export function wordsOf(name: string): string[] {
  return (
    name
      .normalize()
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  );
}
