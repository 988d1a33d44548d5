import { CommanderError } from 'commander';
import { EXIT, explainFailure } from './failure.js';
import { withoutDatabasePassword } from './input/credentials.js';
import { expandFileArguments } from './input/patterns.js';
import { createProgram } from './program.js';
import { tell } from './terminal/messages.js';

function fail(error: unknown): void {
  const { message, status } = explainFailure(error);
  tell(`error: ${withoutDatabasePassword(message)}`);
  process.exitCode = status;
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader that has seen enough, as `head` has, is no failure.
  if (error.code !== 'EPIPE') fail(error);
  process.exit();
});
// With nobody left to read messages, the results are still wanted.
process.stderr.on('error', () => {});
process.on('uncaughtException', (error) => {
  fail(error);
  process.exit();
});

try {
  await createProgram().hook('preAction', expandFileArguments).parseAsync();
} catch (error) {
  // Commander has printed its own message, or the help or version that was asked for.
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.usage;
  else fail(error);
}
