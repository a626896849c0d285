// Collects the ways in which an author's story and clues speak of each declaration.
import { groupBy } from '../../../../../core/lists';
import { escapePattern } from '../../../../../text/escape-pattern';
import type { Id } from '../../../model';
import { getConjuncts, getReferences } from '../../../references';
import type { ReadClue } from '../../learning/phrases';
import type { Lexicon } from '../../lexicon';
import { toCategoryNoun, toInlineCase } from '../categories';
import { SMALL_NUMBERS } from '../grammar/vocabulary/numbers';
import { isFiniteForm, isParticiple, isPastForm } from '../grammar/vocabulary/verbs';
import { singularizeNoun } from '../inflection';
import { listComparisons, type ComparisonUse } from './comparisons';
import { isNounWord, isPersonNoun, toReferent, type Referent } from './referents';
import { findVerbGroup, type VerbContext, type VerbGroup } from './verb-groups';
import { getText, isContentWord, joinTexts, splitSentences, type Word } from './words';

/** One mention of an item, a group or a trait, with the words around it. */
export interface MentionUse {
  readonly id: Id;
  /** The mention as the author spelled it. */
  readonly source: string;
  /** Whether `source` is the name, as opposed to a derivative such as `violinist`. */
  readonly isVerbatim: boolean;
  /** `the`, `a` or ''. It is absent if the mention cannot show which, as later in a list. */
  readonly article?: string;
  /** The word before the mention, if that is a title or a label: `Dr.`, `seat`. */
  readonly prefix: string;
  readonly isPossessor: boolean;
  /** Whether the mention, with any article, starts its sentence. */
  readonly isSubject: boolean;
  /** Whether another mention or “one” follows it directly, as its head. */
  readonly isModifier: boolean;
  /** The noun that the mention modifies or possesses, or ''. */
  readonly head: string;
  /** Whether `head` is part of a proper name, as in `Turtle Island`. */
  readonly isHeadCapitalized: boolean;
  /** The verb or noun of which the mention is the complement. */
  readonly group?: VerbGroup;
}

export interface Evidence {
  readonly isPast: boolean;
  readonly story: string;
  /** The singular nouns of which the story says that there are as many as individuals. */
  readonly countedNouns: readonly string[];
  /** The nouns after “each” at the start of a sentence of the story, as in “each kite was different”. */
  readonly describedNouns: readonly string[];
  /** By category, group or trait. */
  readonly mentions: ReadonlyMap<Id, readonly MentionUse[]>;
  readonly comparisons: ReadonlyMap<Id, readonly ComparisonUse[]>;
  /** By category: the verbs of sentences such as “each ordered a different dish”. */
  readonly storyGroups: ReadonlyMap<Id, readonly VerbGroup[]>;
}

const TITLE = /^(Mrs?|Ms|Miss|Dr)\.?$/;

/** Matches the words before a category's noun in “each sells a different kind of fruit”. */
const DISTRIBUTIVE =
  /(?:^| )((?:a )?(?:\w+ly )?different(?: one of \w+)?|the same|one|a single)((?: \w+)?(?: (?:kind|type|sort|number) of)?)$/;

function isMostlyPast(sentences: readonly (readonly Word[])[]): boolean {
  const tenses = sentences.flatMap((words) =>
    words.flatMap(({ text }, index) => {
      if (/^(is|are|does|do|has|must|can|will)$/.test(text)) return -1;
      if (/^(was|were|did)$/.test(text)) return 1;
      if (text === "'s") return [];
      const previousText = getText(words, index - 1);
      const isFinite = isPastForm(text)
        ? !/^(is|are|was|were|be|not|has|the|an?|one)$/.test(previousText) &&
          getText(words, index - 2) !== 'the'
        : /^(\{\}|who)$/.test(previousText) && isFiniteForm(text);
      return isFinite ? (isPastForm(text) ? 1 : -1) : [];
    }),
  );
  return tenses.filter((tense) => tense > 0).length * 2 > tenses.length;
}

/** Whether `clue` pairs the item `id` with another, and does not merely compare its individual. */
const isPaired = ({ reading }: ReadClue, id: Id): boolean =>
  reading.claims
    .flatMap(({ statement, assumed }) => (assumed ? [] : getConjuncts(statement)))
    .some(
      (statement) =>
        !/^(compare|rank|distance|between|different)$/.test(statement.type) &&
        getReferences(statement).includes(id),
    );

function describeMention(
  words: readonly Word[],
  index: number,
  id: Id,
  clue: ReadClue,
  context: VerbContext & { readonly storyNouns: ReadonlySet<string> },
): MentionUse {
  const { lexicon } = context;
  const { source } = words[index];
  const heading = toInlineCase(lexicon.getCategory(id).name);
  const isLabel = (text: string): boolean => [heading, toCategoryNoun(heading)].includes(text);
  const previous = index > 0 ? words[index - 1] : undefined;
  const hasPrefix = !!previous && (TITLE.test(previous.source) || isLabel(previous.text));
  const hasAdjective =
    /^(the|an?)$/.test(getText(words, index - 2)) &&
    isContentWord(previous?.text ?? '') &&
    !isPersonNoun(previous?.text ?? '') &&
    /^\p{Ll}/u.test(source) &&
    getText(words, index + 1) !== "'s";
  const start = index - Number(hasPrefix || hasAdjective);
  const article = /^(the|a)n?$/.exec(getText(words, start - 1))?.[1] ?? '';
  const isPossessor = getText(words, index + 1) === "'s";
  const nextText = getText(words, index + (isPossessor ? 2 : 1));
  const isPluralNoun =
    nextText.endsWith('s') && /^(|,|are|were|or|and)$/.test(getText(words, index + 2));
  const isVerb =
    (isFiniteForm(nextText) || isParticiple(nextText)) && !isPossessor && !isPluralNoun;
  // With no article, as in “made plum jam”, only the story tells a noun from an adverb.
  const isNoun =
    article === ''
      ? /^\p{Ll}/u.test(source) && context.storyNouns.has(nextText)
      : nextText !== 'home';
  const hasHead = isLabel(nextText) || (isNounWord(nextText) && !isVerb && (isPossessor || isNoun));
  const group = findVerbGroup(words, start - Number(article !== ''), context);
  const isRestrictive = /\b(who|whoever|that|which|the \w+)( \w+){0,4}$/.test(
    joinTexts(words.slice(Math.max(0, start - 6), start)),
  );
  const showsArticle = article !== '' || group !== undefined || index === 0;
  return {
    id,
    source,
    isVerbatim: source.toLowerCase() === lexicon.getName(id).toLowerCase(),
    article: showsArticle ? article : undefined,
    prefix: hasPrefix ? previous.source : '',
    isPossessor,
    isSubject: start === Number(article !== ''),
    isModifier: nextText === '{}' || (nextText === 'one' && article === 'the'),
    head: hasHead ? nextText : '',
    isHeadCapitalized: hasHead && /^\p{Lu}/u.test(words[index + (isPossessor ? 2 : 1)].source),
    group: isRestrictive || isPaired(clue, id) ? group : undefined,
  };
}

/** Returns the noun of each phrase of `words` such as “five keen gardeners”, with its index. */
function listCountedNouns(words: readonly Word[], count: number): [noun: string, index: number][] {
  return words.flatMap(({ text }, index): [string, number][] => {
    if (text !== SMALL_NUMBERS[count] || getText(words, index + 1) === 'different') return [];
    const noun = words
      .slice(index + 1, index + 4)
      .map((word) => word.text)
      .find((candidate) => singularizeNoun(candidate) !== candidate);
    return noun ? [[singularizeNoun(noun), index]] : [];
  });
}

/**
 * Whether `verb` is one that the `words` before its object say of each individual.
 *
 * @param countIndex The index of the number in a phrase of `words` such as “five gardeners”.
 */
function isDistributed(verb: string, words: readonly Word[], countIndex = Infinity): boolean {
  const text = joinTexts(words);
  // In “ran lemonade stands on different corners”, “stands” only looks like a verb.
  const nounUse = new RegExp(
    `(?<!\\b(each|every)( \\w+| of them)?|\\b(and|who)|,) ${escapePattern(verb)} `,
  );
  const isVerb = !/^\w+[^s]s$/.test(verb) || !nounUse.test(` ${text}`);
  return isVerb && (countIndex <= 1 || /\b(each|every\w*|no two|they|all)\b/.test(text));
}

/** Returns the verb groups of `story` whose object is a category's noun, and the counted nouns. */
function analyzeStory(
  story: string,
  context: VerbContext,
): Pick<Evidence, 'countedNouns' | 'describedNouns' | 'storyGroups'> {
  const { lexicon } = context;
  const { categories } = lexicon.declarations;
  const countedNouns: string[] = [];
  const describedNouns: string[] = [];
  const storyGroups = new Map(categories.map(({ id }): [Id, VerbGroup[]] => [id, []]));
  const headings = categories.map(({ name }) => toCategoryNoun(name).split(' ').at(-1));
  // “A different number of minutes” is about the category whose items have that unit.
  const units = categories.map(({ items }) => /\d (\w+)s$/.exec(items[1].name)?.[1]);
  /** The subject of the last clause to name one, to which “each” refers. */
  let topic: Referent | undefined;
  for (const words of splitSentences(story, [], lexicon)) {
    const nouns = listCountedNouns(words, categories[0].items.length);
    countedNouns.push(...nouns.map(([noun]) => noun));
    if (nouns.length > 0) topic = toReferent(nouns[0][0]);
    const [quantifier, subject, verb] = [0, 1, 2].map((index) => getText(words, index));
    if (
      /^(each|every)$/.test(quantifier) &&
      isNounWord(subject) &&
      /^(is|was|has|had|got)$/.test(verb)
    )
      describedNouns.push(subject);
    for (const [index, { text }] of words.entries()) {
      if (
        /^(each|every)$/.test(getText(words, index - 1)) &&
        isNounWord(text) &&
        !isFiniteForm(text)
      )
        topic = [...countedNouns, ...describedNouns, ...headings].includes(text)
          ? toReferent(text)
          : topic;
      const noun = singularizeNoun(text);
      const categoryIndex = headings.includes(noun) ? headings.indexOf(noun) : units.indexOf(noun);
      if (categoryIndex < 0) continue;
      const match = DISTRIBUTIVE.exec(joinTexts(words.slice(Math.max(0, index - 8), index)));
      const group =
        match && findVerbGroup(words, index - match[0].trim().split(' ').length, context);
      if (group?.verb && isDistributed(group.verb, words.slice(0, index), nouns.at(0)?.[1]))
        storyGroups.get(categories[categoryIndex].id)?.push({ ...group, subject: topic });
    }
  }
  return { countedNouns, describedNouns, storyGroups };
}

export function collectEvidence(
  lexicon: Lexicon,
  clues: readonly ReadClue[],
  story: string,
): Evidence {
  const sentences = clues.flatMap((clue) =>
    splitSentences(clue.text, clue.reading.mentions, lexicon).map((words) => ({ clue, words })),
  );
  const context = { lexicon, isPast: isMostlyPast(sentences.map(({ words }) => words)) };
  const storyNouns = new Set(story.match(/(?<=\b(of|different) )[a-z]+/g));
  const mentions = sentences.flatMap(({ clue, words }) =>
    words.flatMap(({ id }, index) =>
      id === undefined ? [] : describeMention(words, index, id, clue, { ...context, storyNouns }),
    ),
  );
  const comparisons = sentences.flatMap(({ clue, words }) =>
    listComparisons(words, clue.reading, context),
  );
  const getOwnerId = ({ id }: MentionUse): Id => {
    const category = lexicon.getCategory(id);
    return category.items.some((item) => item.id === id) ? category.id : id;
  };
  return {
    isPast: context.isPast,
    story,
    mentions: groupBy(mentions, getOwnerId),
    comparisons: groupBy(comparisons, ({ measure }) => measure),
    ...analyzeStory(story, context),
  };
}
