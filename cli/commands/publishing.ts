// Declares the commands that write puzzles out for readers or for other programs.
import { type Command, Option } from 'commander';
import { MAX_FIELD_LENGTH, STYLE_NAMES, TRIM_NAMES } from '#shared/book/choices';
import { MAX_SEED } from '#shared/core/random';
import { DEFAULT_PER_PAGE, PAPERS, PER_PAGE_CHOICES } from '#shared/print/options';
import { createChoiceParser, createIntegerParser, createTextParser } from './arguments';
import { createLanguageOption, FILES_HELP, JSON_HELP, PUZZLE_LANGUAGE_HELP } from './options';
import { createLazyAction } from './lazy-action';

const createTimeoutOption = (): Option =>
  new Option('--timeout <s>', 'leave out a puzzle that takes longer')
    .argParser(createIntegerParser(1, 3600))
    .default(5);

function addPrintCommand(program: Command): void {
  program
    .command('print')
    .description('typeset worksheets as a PDF')
    .argument('<files...>', FILES_HELP)
    .requiredOption('--out <file>', 'the .pdf file to write')
    .option('--title <text>', 'the heading (default: a single puzzle’s title, or the file’s name)')
    .option('--paper <size>', 'a4 or letter', createChoiceParser(PAPERS), 'A4')
    .option(
      '--per-page <n>',
      `the most puzzles on a page: ${PER_PAGE_CHOICES.join(', ')}`,
      (text) => Number(createChoiceParser(PER_PAGE_CHOICES.map(String))(text)),
      DEFAULT_PER_PAGE,
    )
    .option('--answers', 'add an answer key')
    .option('--worked', 'add worked solutions')
    .option('--easiest-first', 'order the puzzles by grade and effort')
    .option('--no-name-lines', 'leave out the lines for a name and a date')
    .option('--no-grades', 'leave out the grades')
    .addOption(createTimeoutOption())
    .addOption(createLanguageOption('en or ja (default: that of most of the puzzles)'))
    .action(createLazyAction(async () => (await import('../print')).runPrint));
}

function addBookCommand(program: Command): void {
  const parseImprintField = createTextParser(MAX_FIELD_LENGTH);

  program
    .command('book')
    .description('typeset the interior of a book as a PDF; a project’s plan gives the defaults')
    .argument('<files...>', FILES_HELP)
    .requiredOption('--out <file>', 'the .pdf file to write')
    .option(
      '--trim <size>',
      `${TRIM_NAMES.join(', ')} (default: 6x9)`,
      createChoiceParser(TRIM_NAMES),
    )
    .option(
      '--style <name>',
      `${STYLE_NAMES.join(', ')} (default: classic)`,
      createChoiceParser(STYLE_NAMES),
    )
    .option(
      '--title <text>',
      'the title (default: the project’s name, or the file’s)',
      parseImprintField,
    )
    .option(
      '--subtitle <text>',
      'the subtitle (default: the count and kinds of puzzles)',
      parseImprintField,
    )
    .option('--author <name>', 'for the title and copyright pages', parseImprintField)
    .option('--publisher <name>', 'for the title and copyright pages', parseImprintField)
    .option('--year <year>', 'for the copyright page', parseImprintField)
    .option('--isbn <isbn>', 'for the copyright page', parseImprintField)
    .option('--techniques', 'teach each rule before the first puzzle that needs it')
    .option('--no-techniques', 'leave out the technique pages of a project’s plan')
    .option('--hints', 'add an appendix with each puzzle’s key step')
    .option('--no-hints', 'leave out the hints of a project’s plan')
    .option('--easiest-first', 'order each chapter by effort (the default)')
    .option('--no-easiest-first', 'keep the order of the files within each chapter')
    .addOption(createTimeoutOption())
    .addOption(createLanguageOption('en or ja (default: that of most of the puzzles)'))
    .action(createLazyAction(async () => (await import('../book')).runBook));
}

export function addPublishingCommands(program: Command): void {
  program
    .command('convert')
    .description(
      'turn prose into a .logic file, print a block puzzle in another format, or draw SVG',
    )
    .argument('<files...>', FILES_HELP)
    .requiredOption(
      '--to <format>',
      'logic, blocks, keen or svg',
      createChoiceParser(['logic', 'blocks', 'keen', 'svg']),
    )
    .option('--json', JSON_HELP)
    .action(createLazyAction(async () => (await import('../convert')).runConvert));

  program
    .command('export')
    .description('write puzzles into one web page that plays with no network')
    .argument('<files...>', FILES_HELP)
    .requiredOption('--out <page>', 'the .html file to write')
    .option('--title <text>', 'the page’s heading (default: its file name)')
    .option('--no-hints', 'give pupils no hints, and do not tell them of mistakes')
    .addOption(createTimeoutOption())
    .action(createLazyAction(async () => (await import('../export')).runExport));

  addPrintCommand(program);
  addBookCommand(program);

  program
    .command('deal')
    .description('share out a deduction puzzle’s cards so that every hand is needed')
    .argument('<file>', 'a .logic file, or prose; - is standard input')
    .requiredOption('--hands <n>', 'how many people', createIntegerParser(1, 1000))
    .option('--seed <n>', 'the same seed gives the same deal', createIntegerParser(0, MAX_SEED))
    .option('--json', JSON_HELP)
    .addOption(createLanguageOption(PUZZLE_LANGUAGE_HELP))
    .action(createLazyAction(async () => (await import('../deal')).runDeal));
}
