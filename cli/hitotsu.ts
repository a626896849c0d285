#!/usr/bin/env node
import nodeModule from 'node:module';
import { inspect } from 'node:util';
import { Command } from 'commander';
import { description, version } from '../package.json';
import { addGeneratingCommands } from './commands/generating';
import { addExamples } from './commands/help';
import { addPublishingCommands } from './commands/publishing';
import { addSolvingCommands } from './commands/solving';
import { addStudioCommand } from './commands/studio';
import { EXIT_BAD_INPUT } from './errors';
import { printErrorText } from './terminal/output';

// From Node 22.8, this caches the bytecode of the chunks that a command imports.
(nodeModule as { enableCompileCache?: () => unknown }).enableCompileCache?.();

const program = new Command('hitotsu')
  .description(description)
  .version(version)
  .configureOutput({ writeErr: printErrorText })
  .showHelpAfterError('Add --help for the options and some examples.')
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : EXIT_BAD_INPUT));

addStudioCommand(program);
addSolvingCommands(program);
addPublishingCommands(program);
addGeneratingCommands(program);
addExamples(program);

// A downstream process such as `head` may close the pipe before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

// Node would print the error's message unescaped, and a message may quote the input.
process.on('uncaughtException', (error) => {
  printErrorText(`${inspect(error)}\n`);
  process.exit(1);
});

await program.parseAsync();
