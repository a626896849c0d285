import { joinNames } from '../../../../text/english-lists';
import type { Id } from '../../model';
import type { Key, ShortFrames } from '../explanation/short-frames';
import type { Lexicon } from '../lexicon';
import type { SentenceRenderer } from '../renderer/sentence-renderer';
import { finishSentence, spellNumber } from './frames';
import { decapitalize, formatNumbers } from './writer/clause';
import { ClauseJoiner } from './writer/clause-joiner';
import { RouteWriter } from './writer/route-writer';

const MAX_PARALLEL_CLAUSES = 3;

/** The most suppositions that are counted for the rest of the grid, in place of its steps. */
const MAX_NAMED_TRIALS = 5;

/** The most clues that are named for the rest of the grid. More would be most of the puzzle's. */
const MAX_REST_CLUES = 4;

function describeKey(key: Key, joiner: ClauseJoiner): string {
  const { lexicon } = joiner;
  if (key.type === 'trial')
    return `to suppose that ${joiner.join([key.hypothesis])}, and follow that until it fails`;
  if (key.type === 'clues')
    return `${key.clues.length > 1 ? 'to combine ' : ''}${formatNumbers('clue', key.clues)}`;
  if (key.type === 'chain') return 'to link the comparisons';
  if (key.type === 'testimony') return `${lexicon.describeIndividual(key.speaker)}’s statement`;
  const count = spellNumber(key.items.length);
  if (key.items.length === 1 && lexicon.isShared(key.option)) {
    const noun = lexicon.getCategoryNoun(lexicon.getCategory(key.option).id);
    return `to work out which ${noun} goes with ${lexicon.describeIndividual(key.items[0])}`;
  }
  return key.items.length > 1
    ? `to find ${count} ${lexicon.noun.plural} with only ${count} options between them`
    : `to narrow down the options for ${lexicon.describeIndividual(key.items[0])}`;
}

/** Returns the names of the items in `row`. A person, a bare number and a modifier keep their labels. */
const toLabels = (row: readonly Id[], lexicon: Lexicon): string[] =>
  row.map((item, index) => {
    const name = lexicon.getName(item);
    const label = lexicon.describeItem(item);
    if (index === 0 && lexicon.noun.isPerson) return label;
    const isModifier =
      label === `the ${name} ${lexicon.getCategoryNoun(lexicon.getCategory(item).id)}` &&
      lexicon.getCategory(item).arrangement === 'category';
    return isModifier || /^[-\d.,]+$/.test(name) ? label.replace(/^(the|an?) /, '') : name;
  });

export function createShortFrames(renderer: SentenceRenderer): ShortFrames {
  const { lexicon } = renderer;
  const joiner = new ClauseJoiner(renderer, true);
  const routeWriter = new RouteWriter(joiner);
  return {
    countWords: (text) => text.split(' ').length,
    key: (key) => joiner.finish(`the key is ${describeKey(key, joiner)}`),
    mergeKey: (key, sentence, argument) =>
      key.type === 'options' &&
      key.items.length === 1 &&
      sentence.type === 'inference' &&
      sentence.reasons.length > 0
        ? `The key is that ${decapitalize(argument)}`
        : undefined,
    route: (findings, isOpening) => routeWriter.writeRoute(findings, isOpening),
    rest(clues) {
      if (joiner.isChild && clues.length === 0) return 'The rest is easy to fill in.';
      const source = formatNumbers('clue', clues);
      if (joiner.isChild) return `Use ${source} to fill in the rest.`;
      if (clues.length === 0) return 'The rest follows.';
      if (clues.length > MAX_REST_CLUES) return 'Another pass through the clues settles the rest.';
      return joiner.finish(`${source} ${clues.length > 1 ? 'settle' : 'settles'} the rest`);
    },
    gap({ stepCount, guessCount, hypotheses, isLast }) {
      const trialCount = isLast && guessCount === 0 && !joiner.isChild ? hypotheses.length : 0;
      joiner.setContext();
      if (trialCount === 1)
        return `One more supposition, that ${joiner.join(hypotheses)}, also fails, and the rest follows.`;
      if (trialCount > 1 && trialCount <= MAX_NAMED_TRIALS)
        return joiner.finish(
          `the rest takes ${spellNumber(trialCount)} more suppositions of this kind`,
        );
      const steps = stepCount === 1 ? 'one more step' : `${stepCount} more steps`;
      const guesses =
        guessCount === 0
          ? ''
          : `, with ${guessCount === 1 ? 'one guess' : `${guessCount} guesses`}`;
      return isLast
        ? `The rest takes ${steps}${guesses}.`
        : `Reaching the hardest point takes ${steps}${guesses}.`;
    },
    answer(rows) {
      return finishSentence(
        `in full: ${rows.map((row) => joinNames(toLabels(row, lexicon))).join('; ')}`,
      );
    },
    proseAnswer(rows) {
      // With a clause such as “Ana’s day is Monday”, each name would be said twice.
      if (rows.some((row) => joiner.group(row).length > 1)) return undefined;
      // A run of clauses with the same verbs reads better as a list.
      const isTable = rows.every((row) => row.every((fact) => joiner.toClause(fact).row));
      if (isTable && !joiner.isChild && rows.flat().length > MAX_PARALLEL_CLAUSES) return undefined;
      const clauses = rows.map((row) => joiner.join(row));
      if (joiner.isChild)
        return ['Here is the answer.', ...clauses.map((clause) => joiner.finish(clause))].join(' ');
      const separator = rows.length > 2 ? '; ' : ', ';
      const parts = clauses.length > 1 ? clauses.with(-1, `and ${clauses.at(-1)}`) : clauses;
      return finishSentence(`to sum up, ${parts.join(separator)}`);
    },
  };
}
