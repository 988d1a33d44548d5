import { z } from 'zod';
import type { Context } from './context.js';

/** A use case. It takes JSON and gives JSON, so it can run in any process, for any interface. */
export interface Operation<Input extends z.ZodObject = z.ZodObject, Output extends z.ZodType = z.ZodType> {
  readonly summary: string;
  readonly description?: string;
  readonly input: Input;
  readonly output: Output;
  run(input: z.output<Input>, context: Context): Promise<z.output<Output>>;
}

/** An option that is not in `input` is refused, since a slip in its name would pass unseen. */
export function operation<Shape extends z.ZodRawShape, Output extends z.ZodType>(
  definition: Omit<Operation<z.ZodObject<Shape, z.core.$strict>, Output>, 'input'> & { input: Shape },
): Operation<z.ZodObject<Shape, z.core.$strict>, Output> {
  return { ...definition, input: z.strictObject(definition.input) };
}
