import type { Command } from 'commander';

/** Shown under each command's help. */
const EXAMPLES: Readonly<Record<string, readonly string[] | undefined>> = {
  hitotsu: [
    'hitotsu studio',
    'hitotsu generate blocks --size 6 --grade hard | hitotsu explain -',
    'hitotsu help generate',
  ],
  studio: ['hitotsu studio --browser examples/zebra.logic'],
  solve: [
    'hitotsu solve examples/seven-sums.blocks',
    'hitotsu solve examples/baseball.logic --no-assume --limit 1000',
    'echo 3:a_3aab_,a3a4a5a6 | hitotsu solve -',
  ],
  numbers: [
    'hitotsu numbers 1 3 7 10 25 50 --target 765 --all',
    'hitotsu numbers 3 4 7 8 --rules make-10',
  ],
  census: ['hitotsu census --rules 24 --list'],
  check: ['hitotsu check examples/baseball.logic'],
  explain: ['hitotsu explain examples/baseball-ja.logic'],
  convert: [
    'hitotsu convert examples/bake-sale.txt --to logic',
    'hitotsu convert examples/seven-sums.blocks --to svg',
  ],
  export: ['hitotsu export examples/zebra.logic examples/ticket.numbers --out class.html'],
  print: ['hitotsu print examples/*.numbers --per-page 12 --answers --out tickets.pdf'],
  book: [
    'hitotsu book examples/*.blocks --out book.pdf --title "Number Blocks" --hints',
    'hitotsu book winter.hitotsu --out large.pdf --trim 8.5x11 --style large-print',
  ],
  deal: ['hitotsu deal examples/baseball.logic --hands 4'],
  generate: [
    'hitotsu generate blocks --size 6 --grade hard',
    'hitotsu generate logic --size 4x5',
    'hitotsu generate numbers --rules make-10',
  ],
  'generate blocks': [
    "hitotsu generate blocks --size 6 --grade medium --ops '+-*/' --count 12 --out book",
    'hitotsu generate blocks --size 4 --max-block 2 --patterns P1,P2,P3,P4,P5',
  ],
  theme: ['hitotsu theme', 'hitotsu theme cafe --language ja'],
  'generate logic': [
    'hitotsu generate logic --size 4x5 --theme cafe --grade hard',
    'hitotsu generate logic --size 3x3 --theme picnic --level child --grade easy',
    'hitotsu generate logic --rule carryOver --count 10',
    'hitotsu generate logic --type liars --speakers 5 --liars 2',
  ],
  'generate numbers': ['hitotsu generate numbers --rules make-10 --grade hard --count 20'],
};

export function addExamples(command: Command, name = command.name()): void {
  const examples = EXAMPLES[name]?.map((example) => `  ${example}`);
  if (examples) command.addHelpText('after', `\nExamples:\n${examples.join('\n')}`);
  for (const subcommand of command.commands)
    addExamples(subcommand, command.parent ? `${name} ${subcommand.name()}` : subcommand.name());
}
