import type { WordingKey } from '../../kinds/deduction/model';

/** Placeholders for the phrases that may have no default. */
const EXAMPLES: Readonly<Partial<Record<WordingKey, string>>> = {
  truthful: 'e.g. always tells the truth',
  lying: 'e.g. always lies',
  most: 'e.g. lives at the top',
  least: 'e.g. lives at the bottom',
  end: 'e.g. sits at one end',
  after: 'e.g. arrived just after',
  before: 'e.g. arrived just before',
  next: 'e.g. lives next door to',
  between: 'e.g. sits between',
};

export const phrases = {
  keys: {
    is: 'Someone…',
    not: 'Someone else…',
    who: 'That person',
    truthful: 'If this role tells the truth: its rule',
    lying: 'If this role lies: its rule',
    more: 'Higher',
    less: 'Lower',
    unit: 'Unit (one|several)',
    most: 'Highest',
    least: 'Lowest',
    end: 'At either end',
    after: 'One step higher',
    before: 'One step lower',
    next: 'One step either way',
    apart: 'A gap either way',
    between: 'Between two others',
    rising: 'Words in clues that mean higher',
    falling: 'Words in clues that mean lower',
    links: 'Other words in clues that go with it',
  },
  examples: EXAMPLES,
  alternative: (label: string, number: number) => `${label} (wording ${number})`,
  addAlternative: 'Add another wording',
  positions: 'Ends, neighbours and gaps',
  items: 'Reword one item',
  item: (category: string) => `Item of ${category} to reword`,
  rewordedItem: (name: string) => `${name} (reworded)`,
  individuals: 'The puzzle is about',
  nounTypes: { person: 'People', thing: 'Things' },
  defaultNouns: { person: 'person', thing: 'thing' },
  noun: 'One of them is a…',
};
