// Declares the commands that solve or analyze puzzles.
import { type Command, Option } from 'commander';
import { STRATEGIES } from '#shared/kinds/numbers/strategy-lesson';
import { createIntegerParser } from './arguments';
import {
  addRuleOptions,
  createLanguageOption,
  createRulesOption,
  FILES_HELP,
  JSON_HELP,
  PUZZLE_LANGUAGE_HELP,
} from './options';
import { createLazyAction } from './lazy-action';

function addSolveOptions(command: Command): Command {
  return command
    .option('--json', JSON_HELP)
    .option('--limit <n>', 'count solutions up to this many', createIntegerParser(1, 1e15), 2)
    .option('--no-assume', 'deduction: leave out the “assume” statements')
    .option('--all', 'numbers: list every essentially different solution')
    .option('--map', 'numbers: list the targets from 100 to 999 that can be made')
    .addOption(
      new Option('--strategy <name>', 'numbers: count what a search builds').choices(STRATEGIES),
    );
}

export function addSolvingCommands(program: Command): void {
  addSolveOptions(program.command('solve'))
    .description('say whether each puzzle has one solution, several or none')
    .argument('<files...>', FILES_HELP)
    .action(createLazyAction(async () => (await import('../solve/solve')).runSolve));

  addSolveOptions(addRuleOptions(program.command('numbers')))
    .description('solve a numbers game without writing a file')
    .argument('<numbers...>', 'the numbers to use')
    .option('--target <n>', 'the number to make, which make-10 and 24 imply')
    .action(createLazyAction(async () => (await import('../numbers')).runNumbers));

  program
    .command('census')
    .description('count the solvable games among every draw of the standard tiles')
    .addOption(createRulesOption())
    .option('--list', 'ticket and 24: list every hand, easiest first')
    .option('--json', JSON_HELP)
    .action(createLazyAction(async () => (await import('../census')).runCensus));

  program
    .command('check')
    .description('say what is wrong with each puzzle, and how to fix it')
    .argument('<files...>', FILES_HELP)
    .option('--json', JSON_HELP)
    .action(createLazyAction(async () => (await import('../check/check')).runCheck));

  program
    .command('explain')
    .description('solve each puzzle step by step, as a person would, and grade it')
    .argument('<files...>', FILES_HELP)
    .option('--json', JSON_HELP)
    .addOption(createLanguageOption(PUZZLE_LANGUAGE_HELP))
    .action(createLazyAction(async () => (await import('../explain')).runExplain));
}
