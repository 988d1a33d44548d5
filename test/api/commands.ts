// The command line's commands, arguments and flags, without their help texts.
interface Parameter {
  readonly argChoices?: readonly string[];
  readonly defaultValue?: unknown;
  readonly defaultValueDescription?: string;
  readonly envVar?: string;
  readonly mandatory?: boolean;
}

export type Command = ReturnType<typeof import('../../apps/cli/src/program.js').createProgram>;

function line(
  name: string,
  { argChoices, defaultValue, defaultValueDescription, envVar, mandatory }: Parameter,
): string {
  const notes = [
    mandatory && 'required',
    argChoices?.join('|'),
    defaultValue !== undefined && `default ${defaultValueDescription ?? JSON.stringify(defaultValue)}`,
    envVar && `$${envVar}`,
  ];
  return `  ${[name, ...notes].filter(Boolean).join('  ')}`;
}

export function commandsReport(command: Command, parents: readonly string[] = []): string {
  const path = [...parents, [command.name(), ...command.aliases()].join('|')];
  const operands = command.registeredArguments.map((each) => {
    const name = `${each.name()}${each.variadic ? '...' : ''}`;
    return line(each.required ? `<${name}>` : `[${name}]`, each);
  });
  const flags = command.options.toSorted((a, b) => a.name().localeCompare(b.name(), 'en'));
  const own = [path.join(' '), ...operands, ...flags.map((each) => line(each.flags, each))].join('\n');
  const commands = command.commands.toSorted((a, b) => a.name().localeCompare(b.name(), 'en'));
  return [`${own}\n`, ...commands.map((each) => commandsReport(each, path))].join('\n');
}
