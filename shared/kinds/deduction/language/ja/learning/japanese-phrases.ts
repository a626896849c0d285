// Chooses, among the phrases of a puzzle's clues, those that can describe any of its individuals.
// A category without such a phrase keeps its defaults, which have no verb that could be wrong.
import { uniqueBy } from '../../../../../core/lists';
import { addPhrases, type Phrase, type PhraseLearner } from '../../learning/phrases';
import { Lexicon } from '../../lexicon';
import { listContexts } from './contexts';
import { listLabelPhrases } from './labels';
import { MeasureLearner } from './measures';
import { listNamePhrases, listNounPhrases, listOwnerPhrases } from './names';
import { hasVerb } from './templates';
import { findThing } from './things';

export const listJapanesePhrases: PhraseLearner = (authorLexicon, clues, story) => {
  const { declarations, messages, nameCategory } = authorLexicon;
  const contexts = clues.flatMap(listContexts);
  const evidence = { clues, contexts, story };
  const thing = findThing(authorLexicon, contexts, clues, story);
  const individualPhrases: Phrase[] = [
    ...listNamePhrases(authorLexicon, contexts, story, thing?.noun),
    ...(thing && nameCategory
      ? [{ id: nameCategory.id, key: 'thing', text: thing.noun } as const]
      : listNounPhrases(authorLexicon, contexts, story)),
  ];
  const lexicon = new Lexicon(addPhrases(declarations, individualPhrases), messages);
  const categories = declarations.categories.filter((category) => category !== nameCategory);
  const thingPhrases = thing?.listPhrases(lexicon) ?? [];
  const labelPhrases = categories
    .filter(({ arrangement }) => arrangement === 'category')
    .flatMap((category) => [
      ...thingPhrases.filter(({ id }) => id === category.id),
      ...listOwnerPhrases(category, lexicon, contexts),
      ...listLabelPhrases(category, lexicon, evidence),
    ]);
  const learner = new MeasureLearner(
    new Lexicon(addPhrases(lexicon.declarations, labelPhrases), messages),
    evidence,
  );
  const phrases = [
    ...individualPhrases,
    ...labelPhrases,
    ...categories.flatMap((category) =>
      category.arrangement === 'category' ? [] : learner.listPhrases(category),
    ),
  ];
  // A verb of the measure gives its values a better predicate than the copula.
  const hasVerbs = ({ id }: Phrase): boolean =>
    phrases.some((phrase) => phrase.id === id && phrase.key !== 'who' && hasVerb(phrase.text));
  return uniqueBy(
    [...phrases, ...thingPhrases.filter((phrase) => !hasVerbs(phrase))],
    ({ id, key }) => `${id} ${key}`,
  );
};
