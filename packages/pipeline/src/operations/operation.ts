import * as z from 'zod';
import type { Context } from './context.js';

/** A schema for each member of `T`, optional where that is. */
export type Shape<T> = {
  [Key in keyof T]-?: undefined extends T[Key] ? z.ZodOptional<z.ZodType<T[Key]>> : z.ZodType<T[Key]>;
};
export type ObjectSchema<T> = z.ZodObject<Shape<T>>;

/** A use case. It takes JSON and gives JSON, so it can run in any process, for any interface. */
export interface Operation<Input, Output, Options extends z.ZodRawShape = Shape<Input>> {
  readonly summary: string;
  readonly description?: string;
  readonly input: z.ZodObject<Options>;
  readonly output: z.ZodType<Output>;
  readonly run: (input: Input, context: Context) => Promise<NoInfer<Output>>;
}

/**
 * An option that is not in `input` is refused, since a slip in its name would pass unseen.
 * `run` is checked against the schemas, and they against the annotation of what is exported.
 */
export function operation<Options extends z.ZodRawShape, Output>(
  definition: Omit<Operation<z.output<z.ZodObject<Options>>, Output, Options>, 'input'> & { input: Options },
): Operation<z.output<z.ZodObject<Options>>, Output, Options> {
  return { ...definition, input: z.strictObject(definition.input) };
}
