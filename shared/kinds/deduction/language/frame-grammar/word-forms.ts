// The inflections that frames apply to their arguments, and cannot apply to a marker.
import type { Language } from '../../../../core/language';
import { hasAuxiliary, pluralizePredicate, splitVerb } from '../en/inflection';
import { toModifier } from '../en/predicates';
import { removeCopula, toAttributive, toContinuative } from '../ja/inflection';
import type { Voice } from '../phrase-rules';
import { MARKER_END, MARKER_START } from './productions';

export interface WordForms {
  /** Returns the forms of `predicate` that follow any subject. */
  listFiniteForms(predicate: string): string[];
  /** Returns the forms of `predicate` that follow only a plural subject. */
  listPluralForms(predicate: string): string[];
  /** Returns the forms of `predicate` that restrict a noun. */
  listModifierForms(predicate: string, voice: Voice): string[];
  /** Returns the forms of `clauseTail`, a clause without its subject, if that was a possessor. */
  listAttributeForms(clauseTail: string): string[];
  /** Returns the forms of a frame's output, without the affixes that the frame gave a marker. */
  listClauseForms(clause: string): string[];
  /** Matches the last character of a clause or a predicate that another may follow. */
  readonly joinableEnding: RegExp;
  /** Whether a connective quotes its clauses, so that a compound one needs no brackets. */
  readonly quotesOperands: boolean;
  /** Whether a denial before another predicate has the same words as “not X but Y”. */
  readonly hasContrastiveDenial: boolean;
}

const RELATIVE_PRONOUN = new RegExp(`(?<!true )\\b(who|that) (?=${MARKER_START})`, 'g');

const ENGLISH_FORMS: WordForms = {
  listFiniteForms: (predicate) => [predicate],
  listPluralForms(predicate) {
    const plural = pluralizePredicate(predicate) ?? predicate;
    const [adverbs, verb, rest] = splitVerb(plural);
    const floatingForms = ['both', 'all'].flatMap((quantifier) => [
      `${quantifier} ${plural}`,
      ...(hasAuxiliary(predicate) ? [`${adverbs}${verb} ${quantifier}${rest}`] : []),
    ]);
    return [plural, ...floatingForms];
  },
  listModifierForms: (predicate, voice) => [
    `${voice.noun.isPerson ? 'who' : 'that'} ${predicate}`,
    toModifier(predicate, voice),
    toModifier(predicate, voice, true),
  ],
  listAttributeForms: (clauseTail) => (clauseTail.startsWith('’s ') ? [clauseTail] : []),
  listClauseForms: (clause) => [clause.replace(RELATIVE_PRONOUN, '')],
  joinableEnding: /./,
  quotesOperands: false,
  hasContrastiveDenial: false,
};

function listJapaneseEndings(predicate: string): string[] {
  if (predicate.endsWith(MARKER_END)) return [predicate];
  const casualForm = predicate.replace(/では ?(?=ない$|なかった$)/, 'じゃ');
  const stem = removeCopula(predicate);
  return [
    predicate,
    casualForm,
    toContinuative(predicate),
    ...(stem === predicate ? [] : [stem, `${stem}だ`]),
  ];
}

const JAPANESE_FORMS: WordForms = {
  listFiniteForms: (predicate) =>
    [predicate, predicate.replace(`${MARKER_END}より`, '$&も')].flatMap(listJapaneseEndings),
  listPluralForms: () => [],
  listModifierForms: (predicate) => [predicate, toAttributive(predicate)],
  listAttributeForms: (clauseTail) =>
    /^[のが]/.test(clauseTail)
      ? listJapaneseEndings(clauseTail.replace(/だ$/, 'である').replace(/じゃ(?=ない$)/, 'では'))
      : [],
  listClauseForms: (clause) =>
    listJapaneseEndings(clause.replaceAll(`${MARKER_END}し`, MARKER_END)),
  joinableEnding: /[てでくし]/,
  quotesOperands: true,
  hasContrastiveDenial: true,
};

export const WORD_FORMS: Readonly<Record<Language, WordForms>> = {
  en: ENGLISH_FORMS,
  ja: JAPANESE_FORMS,
};
