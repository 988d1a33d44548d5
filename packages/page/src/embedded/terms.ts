import { type JsonObject, listOf } from '@ternary/tokenizer';

/** A key or a type without its vocabulary: `schema:sku` and `https://schema.org/sku` give `sku`. */
export function termOf(name: string): string {
  return /^[a-z][\w.-]*:(?:\/\/\S*[/#])?([a-z_][\w-]*)$/i.exec(name)?.[1] ?? name;
}

/** The types of a thing, such as `Product`. */
export function typesOf(thing: JsonObject): string[] {
  return listOf(thing['@type']).flatMap((type) => (typeof type === 'string' ? termOf(type) : []));
}
