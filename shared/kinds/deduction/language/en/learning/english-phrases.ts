// Learns a puzzle's English phrases from its story and clues.
import type { Category, Id } from '../../../model';
import { addPhrases, type Phrase, type PhraseLearner } from '../../learning/phrases';
import { Lexicon } from '../../lexicon';
import { isAgentOf } from '../inflection';
import { restoreAspect } from './aspect';
import { collectEvidence } from './evidence';
import { listIndividualPhrases } from './individuals';
import { LabelLearner, listTraitPhrases } from './labels';
import { LearningContext } from './learning-context';
import { MeasureUsage } from './measure-usage';
import { MeasureLearner } from './measures';

function listCategoryPhrases(category: Category, context: LearningContext): Phrase[] {
  const { id } = category;
  const phrases =
    category.arrangement === 'category'
      ? new LabelLearner(category, context).listPhrases()
      : new MeasureLearner(new MeasureUsage(category, context)).listCategoryPhrases(category);
  // “Ana’s book is the algebra book” would repeat its noun.
  const nounPhrase = `the {} ${context.lexicon.noun.singular}`;
  const isRepetitive =
    context.namesHaveNoun &&
    phrases.length === 0 &&
    context.getDefaultPredicate(category).endsWith(nounPhrase);
  if (!isRepetitive) return phrases.map((phrase) => restoreAspect(phrase, id, context.evidence));
  return [
    { id, key: 'is', text: `${context.is} the {} one` },
    { id, key: 'who', text: nounPhrase },
  ];
}

/** Returns a default predicate in the past tense, if no other phrase would show that the clues are in it. */
function listTensePhrases(
  categories: readonly Category[],
  phrases: readonly Phrase[],
  context: LearningContext,
): Phrase[] {
  const category = categories.find(({ id }) => phrases.every((phrase) => phrase.id !== id));
  const hasTense = phrases.some(({ key }) => key !== 'who') || context.lexicon.isPast;
  if (!category || hasTense || !context.evidence.isPast) return [];
  return [{ id: category.id, key: 'is', text: context.getDefaultPredicate(category) }];
}

/** Returns `the class with {}` for a category whose verb another has, as in “collected paper” and “collected 5 kg”. */
function listVerblessNounPhrases(
  categories: readonly Category[],
  phrases: readonly Phrase[],
  { lexicon }: LearningContext,
): Phrase[] {
  const findText = (id: Id, key: Phrase['key']): string | undefined =>
    phrases.find((phrase) => phrase.id === id && phrase.key === key)?.text;
  return categories.flatMap(({ id, arrangement }): Phrase | [] => {
    const [, verb, object] =
      /^(?!is |was |ha[sd] )(\w+) ((?:the )?\{\}.*)/.exec(findText(id, 'is') ?? '') ?? [];
    const isRepeated = categories.some(
      (other) =>
        other.arrangement !== 'category' && findText(other.id, 'is')?.startsWith(`${verb} `),
    );
    // “The French teacher” has no verb to repeat.
    return verb &&
      isRepeated &&
      !isAgentOf(lexicon.noun.singular, verb) &&
      arrangement === 'category' &&
      !findText(id, 'who')
      ? { id, key: 'who', text: `the ${lexicon.noun.singular} with ${object}` }
      : [];
  });
}

export const listEnglishPhrases: PhraseLearner = (lexicon, clues, story) => {
  const evidence = collectEvidence(lexicon, clues, story);
  const individualPhrases = listIndividualPhrases(lexicon, evidence);
  const context = new LearningContext(
    new Lexicon(addPhrases(lexicon.declarations, individualPhrases), lexicon.messages),
    evidence,
  );
  const { categories, groups, traits, scales } = lexicon.declarations;
  const describedCategories = categories.filter((category) => category !== lexicon.nameCategory);
  const categoryPhrases = describedCategories.flatMap((category) =>
    listCategoryPhrases(category, context),
  );
  return [
    ...individualPhrases,
    ...categoryPhrases,
    ...listVerblessNounPhrases(describedCategories, categoryPhrases, context),
    ...listTensePhrases(describedCategories, categoryPhrases, context),
    ...[
      ...[...groups, ...traits].flatMap((trait) => listTraitPhrases(trait, context)),
      ...scales.flatMap((scale) => new MeasureUsage(scale, context).listComparisonPhrases()),
    ].map((phrase) => restoreAspect(phrase, phrase.id, evidence)),
  ];
};
