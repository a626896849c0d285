import type { Command } from 'commander';
import { createIntegerParser } from './arguments';
import { createLazyAction } from './lazy-action';

/** Browser storage is scoped to the origin, so changing this port would hide saved projects. */
const STUDIO_PORT = 47110;

export function addStudioCommand(program: Command): void {
  program
    .command('studio')
    .description('open the studio, as a desktop app if it can')
    .argument('[files...]', 'puzzles or projects to import')
    .option('--browser', 'serve the studio to a browser instead')
    .option('--port <n>', 'the port to serve it on', createIntegerParser(1, 65535), STUDIO_PORT)
    .option('--no-open', 'print the address without opening a browser')
    .action(createLazyAction(async () => (await import('../studio/studio')).runStudio));
}
