// The options and help texts that several commands share.
import { type Command, Option } from 'commander';
import { PRESET_NAMES } from '#shared/kinds/numbers/presets';
import { createChoiceParser, parseOperators } from './arguments';

export const FILES_HELP =
  '.logic, .numbers, .blocks, .keen, .ken or .hitotsu files, cage lists or prose; - is standard input';
export const JSON_HELP = 'print one JSON object a line';

export const PUZZLE_LANGUAGE_HELP = 'en or ja (default: the language of the puzzle’s clues, or en)';

export const createLanguageOption = (description = 'en or ja'): Option =>
  new Option('--language <code>', description).argParser(createChoiceParser(['en', 'ja']));

export const createRulesOption = (): Option =>
  new Option('--rules <name>', PRESET_NAMES.join(', '))
    .argParser(createChoiceParser(PRESET_NAMES))
    .default('countdown');

/** Adds the options that correspond to the rule fields of a .numbers file. */
export function addRuleOptions(command: Command): Command {
  return command
    .addOption(createRulesOption())
    .option('--ops <signs>', "the operators allowed, such as '+-*'", parseOperators)
    .option('--use <which>', 'all of the numbers, or any', createChoiceParser(['all', 'any']))
    .option(
      '--fractions <yes|no>',
      'whether a step may make one',
      createChoiceParser(['yes', 'no']),
    )
    .option(
      '--negatives <yes|no>',
      'whether a step may make one',
      createChoiceParser(['yes', 'no']),
    )
    .option(
      '--order <kept|any>',
      'of the numbers in a solution',
      createChoiceParser(['kept', 'any']),
    );
}
