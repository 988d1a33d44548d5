import { editFields, explain, type FieldEdits, serializeWrapper, type Wrapper, WrapperError } from '@ternary/wrapper';
import { CliError } from '../failure.js';
import { drawFieldList } from '../output/explanation.js';
import { print } from '../output/print.js';
import { count, tell, widthOf } from '../terminal/messages.js';
import { checkWrapperTarget, readWrapper, writeWrapper } from '../wrapper-file.js';

interface FieldsFlags extends Omit<FieldEdits, 'types'> {
  type?: FieldEdits['types'];
  out?: string;
}

function edited(wrapper: Wrapper, edits: FieldEdits): Wrapper {
  try {
    return editFields(wrapper, edits);
  } catch (error) {
    throw error instanceof WrapperError ? new CliError('usage', error.message) : error;
  }
}

export async function runFields(path: string, { out, type, ...others }: FieldsFlags): Promise<void> {
  const edits = { ...others, ...(type && { types: type }) };
  const wrapper = await readWrapper(path);
  if (Object.keys(edits).length === 0) {
    if (out)
      throw new CliError(
        'usage',
        '-o writes an edited wrapper. Add --rename, --drop, --keep, --type, --rows, --confirm or --retire.',
      );
    return print(`${drawFieldList(explain(wrapper), widthOf(process.stdout)).join('\n')}\n`);
  }
  const result = edited(wrapper, edits);
  const target = out ?? path;
  if (target === '-') return print(serializeWrapper(result));
  checkWrapperTarget(target, []);
  await writeWrapper(target, result);
  tell(`Wrote ${target} with ${count(result.fields.length, 'field')}.`);
  if (process.stderr.isTTY) tell(`\n${drawFieldList(explain(result), widthOf(process.stderr)).join('\n')}`);
}
