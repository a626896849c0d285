// Finds the words that name an item, a group or a trait: by name, by a derivative or by value.
import { groupBy } from '../../../../../../core/lists';
import type { Category } from '../../../../model';
import { getAxis } from '../../../../values/axis';
import { findItemsByAmount, findItemsByPoint } from '../../../parser/item-values';
import { containsSpan, isSameSpan, type Span } from '../../../parser/reading';
import { COMPARATIVES } from '../vocabulary/comparison-words';
import { isCommonVerb } from '../vocabulary/verbs';
import { isActivity, listAgentStems, listStems, listVerbStems } from './derivations';
import { findNeighbours, HomonymSelector, type Candidate } from './homonym-selector';
import { findImplication } from './implications';
import { getWordKey, type NameIndex, type Referent } from './name-index';
import { describeSpelling, DOUBT_COST, isPlural } from './spellings';
import type { MentionToken, ValueToken, Word } from './tokens';
import { isUnit } from './values';

function createCandidate(
  { id, kind, form, sort, measure, isRole, category }: Referent,
  { start, end }: Span,
  fields: Partial<MentionToken> = {},
): Candidate {
  return {
    type: 'mention',
    start,
    end,
    id,
    kind,
    form,
    sort,
    measure,
    isRole,
    category,
    categoryId: category?.id,
    cost: 0,
    ...fields,
  };
}

/** Whether `candidate` is only the number of a difference, as 100 is in “100 years later”. */
function isNumberOfGap(
  { start, end }: Span,
  values: readonly ValueToken[],
  words: readonly Word[],
): boolean {
  return values.some((value) => {
    if (value.type !== 'amount' || value.start !== start || value.end <= end) return false;
    const next = words.find((word) => word.start >= value.end)?.text ?? '';
    const isComparison = COMPARATIVES.has(next) || /^(before|after)$/.test(next);
    return isComparison && isUnit(value.amount.unit ?? '');
  });
}

export class MentionFinder {
  private readonly referentsById: ReadonlyMap<number, Referent>;
  private readonly referentsByStem: ReadonlyMap<string, { referent: Referent }[]>;
  private readonly numericCategories: readonly Category[];
  private readonly homonymSelector: HomonymSelector;

  constructor(private readonly names: NameIndex) {
    const { referents, declarations } = names;
    this.homonymSelector = new HomonymSelector(names);
    this.referentsById = new Map(referents.map((referent) => [referent.id, referent]));
    this.numericCategories = declarations.categories.filter(
      (category) => getAxis(category).notation !== 'rank',
    );
    const stems = referents
      .filter(({ form, sort }) => form === 'common' || (form === 'proper' && sort === 'attribute'))
      .flatMap((referent) =>
        referent.words.length === 1
          ? listStems(referent.words[0].text).map((stem) => ({ stem, referent }))
          : [],
      );
    this.referentsByStem = groupBy(stems, ({ stem }) => stem);
  }

  /** Returns the mentions in `words`, the words of `text`. They may overlap. */
  findMentions(
    text: string,
    words: readonly Word[],
    values: readonly ValueToken[],
  ): MentionToken[] {
    const named = this.findNames(text, words);
    const isNamed = (word: Word): boolean => named.some((mention) => containsSpan(mention, word));
    const candidates = [
      ...named,
      ...words.flatMap((word, index) =>
        isNamed(word)
          ? []
          : [...this.findDerivatives(word), ...this.findImpliedItem(word, words.at(index + 1))],
      ),
      ...values.flatMap((value) => this.findByValue(value, words)),
      ...words.flatMap((word, index) => this.findZero(word, words.at(index + 1))),
    ];
    const isInsideValue = (candidate: Candidate): boolean =>
      values.some(
        (value) =>
          value.start < candidate.start &&
          candidate.end <= value.end &&
          (candidate.form === 'value' || value.type === 'point'),
      );
    const outermost = candidates.filter(
      (candidate, index) =>
        !isInsideValue(candidate) &&
        !isNumberOfGap(candidate, values, words) &&
        !candidates.some((other, otherIndex) =>
          isSameSpan(other, candidate)
            ? other.id === candidate.id && other.form === candidate.form && otherIndex < index
            : other.cost === 0 && containsSpan(other, candidate),
        ),
    );
    return [...groupBy(outermost, ({ start, end }) => `${start} ${end}`).values()].flatMap(
      (homonyms) => this.homonymSelector.selectByContext(homonyms, words),
    );
  }

  private findNames(text: string, allWords: readonly Word[]): Candidate[] {
    const words = allWords.filter((word) => word.text !== '.');
    const keys = words.map((word) => getWordKey(word.text));
    return words.flatMap((first, index) =>
      this.names.spellings.findMatches(keys, index).flatMap(({ value: spelling, endIndex }) => {
        const last = words[endIndex - 1];
        const fields = describeSpelling(spelling, words.slice(index, endIndex), text);
        if (!fields) return [];
        return createCandidate(spelling.referent, { start: first.start, end: last.end }, fields);
      }),
    );
  }

  private findDerivatives(word: Word): Candidate[] {
    const { text, wordClass } = word;
    if (!/^\p{L}{3}/u.test(text) || this.names.sortsByNoun.has(getWordKey(text))) return [];
    const findReferents = (stems: readonly string[]): Referent[] => [
      ...new Set(
        stems
          .flatMap((stem) => this.referentsByStem.get(stem) ?? [])
          .map(({ referent }) => referent),
      ),
    ];
    const negatedTraits = findReferents(listStems(/^(?:un|non)(.+)/.exec(text)?.[1] ?? '')).filter(
      ({ kind }) => kind === 'trait',
    );
    if (negatedTraits.length > 0)
      return negatedTraits.map((trait) => createCandidate(trait, word, { isNegated: true }));
    if (wordClass !== 'open') return [];
    const agentFields = { form: 'common', sort: 'person', isPlural: isPlural(text) } as const;
    const agents = findReferents(listAgentStems(text));
    if (agents.length > 0) return agents.map((agent) => createCandidate(agent, word, agentFields));
    return findReferents(listVerbStems(text)).flatMap((referent) => {
      const name = referent.words[0].text;
      const isVerb = isActivity(name, referent.sort) || referent.kind === 'trait';
      const cost = name.endsWith('ing') || !isCommonVerb(text) ? 0 : DOUBT_COST;
      return [
        ...(isVerb ? [createCandidate(referent, word, { form: 'verb', cost })] : []),
        ...(referent.form === 'common' && (isVerb || !isCommonVerb(text))
          ? [createCandidate(referent, word, { cost: DOUBT_COST })]
          : []),
      ];
    });
  }

  /** Returns the item that `word` implies, as “flew” does a plane, if it implies only one. */
  private findImpliedItem(word: Word, next: Word | undefined): Candidate[] {
    const implication = findImplication(word, next);
    if (!implication) return [];
    const referents = this.names.referents.filter(
      ({ name, category }) =>
        implication.item.test(name) && implication.category.test(category?.name ?? ''),
    );
    return referents.length === 1 ? [createCandidate(referents[0], word, implication.fields)] : [];
  }

  /** Returns the item 0 that “no children” names, in a category `Children`. */
  private findZero(word: Word, noun: Word | undefined): Candidate[] {
    if (word.text !== 'no' || !noun) return [];
    const categories = this.numericCategories.filter((category) =>
      this.names.nounsByCategory.get(category)?.has(getWordKey(noun.text)),
    );
    return findItemsByAmount(categories, { value: 0 }).flatMap((id) => {
      const referent = this.referentsById.get(id);
      return referent ? createCandidate(referent, { start: word.start, end: noun.end }) : [];
    });
  }

  private findByValue(token: ValueToken, words: readonly Word[]): Candidate[] {
    const categories = this.numericCategories;
    const findDays = (day: number): number[] =>
      categories
        .filter((category) => getAxis(category).notation === 'date')
        .flatMap(({ items }) => items.filter(({ name }) => Number(/\d+/.exec(name)?.[0]) === day))
        .map(({ id }) => id);
    const findIds = (): number[] => {
      if (token.type === 'point') return findItemsByPoint(categories, token.text);
      if (token.type === 'amount') return findItemsByAmount(categories, token.amount);
      const isLabelled = (category: Category): boolean =>
        getAxis(category).notation === 'ordinal' ||
        this.homonymSelector.isLabelled(category, token, words);
      const days =
        findNeighbours(token, words).before.at(-1)?.text === 'the' ? findDays(token.value) : [];
      return [...findItemsByAmount(categories.filter(isLabelled), { value: token.value }), ...days];
    };
    return findIds().flatMap((id) => {
      const referent = this.referentsById.get(id);
      return referent ? createCandidate(referent, token) : [];
    });
  }
}
