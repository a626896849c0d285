// Declares `generate`, with a subcommand for each kind, and `theme`.
import { type Command, Option } from 'commander';
import { MAX_SIZE, MIN_SIZE } from '#shared/kinds/blocks/model';
import { RULE_NAMES as BLOCK_RULES } from '#shared/kinds/blocks/reasoning/step';
import { SYMMETRIES } from '#shared/kinds/blocks/symmetry';
import { GRADES } from '#shared/core/explanation';
import { PATTERNS } from '#shared/core/patterns';
import { MAX_SEED } from '#shared/core/random';
import {
  CLUE_TYPES,
  MAX_DECOYS,
  PUZZLE_TYPES,
  SPEAKER_RANGE,
} from '#shared/kinds/deduction/generator/options';
import { READING_LEVELS } from '#shared/kinds/deduction/model';
import { RULE_NAMES as DEDUCTION_RULES } from '#shared/kinds/deduction/reasoning/step';
import { THEME_NAMES } from '#shared/kinds/deduction/themes/names';
import { STRATEGY_IDS } from '#shared/kinds/numbers/reasoning/strategies';
import { MAX_NUMBERS } from '#shared/kinds/numbers/rules';
import {
  parseDimensions,
  createListParser,
  createChoiceParser,
  parseOperators,
  parseRange,
  createIntegerParser,
} from './arguments';
import { addRuleOptions, createLanguageOption, JSON_HELP, PUZZLE_LANGUAGE_HELP } from './options';
import { createLazyAction } from './lazy-action';

function addGenerateOptions(command: Command): Command {
  return command
    .option('--count <n>', 'how many different puzzles', createIntegerParser(1, 100_000), 1)
    .option('--seed <n>', 'the same seed gives the same puzzles', createIntegerParser(0, MAX_SEED))
    .option('--out <folder>', 'write one file a puzzle, in place of printing them')
    .option('--json', JSON_HELP);
}

function addBlocksCommand(generateCommand: Command): void {
  addGenerateOptions(generateCommand.command('blocks'))
    .description('merge the blocks of a random Latin square while its solution stays unique')
    .option(
      '--size <n>',
      'the side of the board; required without --rule',
      createIntegerParser(MIN_SIZE, MAX_SIZE),
    )
    .addOption(
      new Option(
        '--rule <rule>',
        `a rule that it needs, with none of a higher grade: ${BLOCK_RULES.join(', ')}`,
      )
        .argParser(createChoiceParser(BLOCK_RULES))
        .conflicts(['maximal', 'grade', 'patterns', 'practise', 'fewest']),
    )
    .addOption(
      new Option('--maximal', 'prove that no further merge keeps it unique').conflicts([
        'grade',
        'patterns',
        'practise',
        'fewest',
      ]),
    )
    .addOption(
      new Option('--grade <grade>', GRADES.join(', '))
        .argParser(createChoiceParser(GRADES))
        .conflicts(['patterns', 'practise', 'fewest']),
    )
    .addOption(
      new Option('--fewest [tries]', 'search for as few blocks as possible')
        .argParser(createIntegerParser(1, 1e9))
        .conflicts(['patterns', 'practise']),
    )
    .option(
      '--patterns <list>',
      'the patterns that solve it, such as P1,P2,P3',
      createListParser(PATTERNS),
    )
    .option(
      '--practise <pattern>',
      'the one that it needs (default: the highest)',
      createChoiceParser(PATTERNS),
    )
    .option(
      '--ops <signs>',
      "the clues' operators, such as '+-*/' (default: +, or all four if hidden)",
      parseOperators,
    )
    .option('--hide-operators', 'give each clue without its operator')
    .option('--max-block <cells>', 'the largest block', createIntegerParser(1, MAX_SIZE ** 2))
    .option('--no-singles', 'leave no block of one cell')
    .option(
      '--symmetry <name>',
      'of the walls: none, mirror, half or quarter (turn)',
      createChoiceParser(SYMMETRIES),
      'none',
    )
    .action(createLazyAction(async () => (await import('../generate/blocks')).runGenerateBlocks));
}

function addLogicCommand(generateCommand: Command): void {
  addGenerateOptions(generateCommand.command('logic'))
    .description('write a deduction puzzle with one solution, no spare card and no need to guess')
    .option('--size <CxI>', 'C categories of I items, from 2x3 to 8x10', parseDimensions)
    .addOption(
      new Option(
        '--rule <rule>',
        `a rule that it needs, with none of a higher grade: ${DEDUCTION_RULES.join(', ')}`,
      )
        .argParser(createChoiceParser(DEDUCTION_RULES))
        .conflicts('grade'),
    )
    .option(
      '--type <type>',
      `${PUZZLE_TYPES.join(', ')} (default: matching, or what --rule needs)`,
      createChoiceParser(PUZZLE_TYPES),
    )
    .addOption(
      new Option('--speakers <n>', 'for liars and knights: how many speak (default: 4)')
        .argParser(createIntegerParser(...SPEAKER_RANGE))
        .conflicts(['size', 'from']),
    )
    .option(
      '--liars <n>',
      'for liars: how many lie: 1 (the default), 2, or all but one',
      createIntegerParser(1, SPEAKER_RANGE[1] - 1),
    )
    .option('--theme <name|file>', `a theme file, or ${THEME_NAMES.join(', ')} (default: school)`)
    .option(
      '--level <level>',
      `the readers: ${READING_LEVELS.join(', ')} (default: the theme’s)`,
      createChoiceParser(READING_LEVELS),
    )
    .addOption(
      new Option('--from <file>', 'use the categories of this .logic file').conflicts([
        'size',
        'theme',
      ]),
    )
    .option(
      '--grade <grade>',
      `${GRADES.join(', ')} (default: medium, or the nearest that the puzzle can have)`,
      createChoiceParser(GRADES),
    )
    .option(
      '--clues <list>',
      `some of ${CLUE_TYPES.join(',')} (default: all)`,
      createListParser(CLUE_TYPES),
    )
    .option('--hidden', 'also use traits and scales, which the grid does not show')
    .option('--no-hidden', 'use only the grid’s categories, even with --from')
    .option('--decoys <n>', 'add cards that say nothing', createIntegerParser(0, MAX_DECOYS), 0)
    // Phrases are always written. The option is accepted so that scripts which pass it still run.
    .addOption(new Option('--phrases').hideHelp())
    .addOption(createLanguageOption(PUZZLE_LANGUAGE_HELP))
    .action(createLazyAction(async () => (await import('../generate/deduction')).runGenerateLogic));
}

function addNumbersCommand(generateCommand: Command): void {
  addRuleOptions(addGenerateOptions(generateCommand.command('numbers')))
    .description('draw numbers and a target that they can make')
    .option('--grade <grade>', GRADES.join(', '), createChoiceParser(GRADES))
    .option(
      '--strategy <name>',
      `the simplest strategy that solves it: ${STRATEGY_IDS.join(', ')}`,
      createChoiceParser(STRATEGY_IDS),
    )
    .option('--tiles <list>', "your own tiles to draw from, such as '1-9 1-9 12 20'")
    .option('--size <n>', 'how many numbers to draw', createIntegerParser(1, MAX_NUMBERS))
    .option('--target <range>', 'a number, or a range such as 100-999', parseRange)
    .option('--unique', 'only games with exactly one distinct solution')
    .option(
      '--needs <list>',
      'only games that need some of: all (the numbers), division, fraction',
      createListParser(['all', 'division', 'fraction']),
    )
    .action(createLazyAction(async () => (await import('../generate/numbers')).runGenerateNumbers));
}

export function addGeneratingCommands(program: Command): void {
  program
    .command('theme')
    .description('print a theme of the deduction generator, to copy and edit, or list the themes')
    .argument('[name]', THEME_NAMES.join(', '), createChoiceParser(THEME_NAMES))
    .addOption(createLanguageOption().default('en'))
    .action(createLazyAction(async () => (await import('../theme')).runTheme));

  const generateCommand = program.command('generate').description('make new puzzles');
  addBlocksCommand(generateCommand);
  addLogicCommand(generateCommand);
  addNumbersCommand(generateCommand);
}
