// Builds the draft of a liar puzzle, whose roles and culprit are seldom listed as categories.
import type { Language } from '../../../../core/language';
import { joinAlternatives } from '../../model';
import { findNamedVeracity } from '../../testimony';
import { SENTENCE_MESSAGES } from '../sentences';
import type { DraftCategory, DraftClue, ProseDraft } from './draft';
import { findDeclaredLists } from './splitter/categories';
import { isRequest } from './splitter/clue-evidence';
import { completeList } from './splitter/counted-lists';
import { foldWidth, removeLines, type ProseLine } from './splitter/lines';
import { readPassages } from './splitter/passages';
import { joinTexts } from './splitter/sentences';
import {
  constrainsLiars,
  findSpeaker,
  mentionsLying,
  splitAtTestimony,
} from './splitter/testimony';
import { findStoryLists } from './story-lists/find-lists';

interface LiarVocabulary {
  readonly headings: Readonly<Record<'names' | 'roles' | 'verdict', string>>;
  /** The truthful and the lying role. The first pair whose lying role the text names is used, or else the last. */
  readonly roles: readonly (readonly [string, string])[];
  readonly unconstrainedRoles: readonly (readonly [pattern: RegExp, name: string])[];
  readonly verdicts: readonly [guilty: string, innocent: string];
  readonly culprit: RegExp;
  /** Returns the predicate, such as `is the thief`, by which `text` names the culprit. */
  readonly findEpithet?: (text: string) => string | undefined;
  /** Returns the deed, if `question` asks who did something. `text` is the whole puzzle. */
  readonly findDeed: (question: string, text: string) => string | undefined;
}

const ENGLISH_DEED_QUESTION =
  /\b(?:who|which (?:one|of them|\w+)) (?!(?:is|are|was|were|lie[sd]|tells|told|did)\b)(\w+(?: [\w'’]+){1,5}?)(?:, and .*)?\?/i;

const JAPANESE_DEED_QUESTION = /([^、。]+?[ただ])(?:の|人|犯人)は、? ?(?:だれ|誰)/;

/** A question such as `割ったのはだれか` omits the object, which is then taken from `text`. */
function findJapaneseDeed(question: string, text: string): string | undefined {
  const deed = JAPANESE_DEED_QUESTION.exec(question)?.[1];
  if (!deed || deed.includes('を')) return deed;
  const verbIndex = text.indexOf(`を${deed[0]}`);
  const object = /[^\s、。がは「]+を$/.exec(text.slice(0, verbIndex + 1))?.[0];
  return object && object + deed;
}

const VOCABULARIES: Readonly<Record<Language, LiarVocabulary>> = {
  en: {
    headings: { names: 'Name', roles: 'Role', verdict: 'Verdict' },
    roles: [
      ['knight', 'knave'],
      ['honest', 'liar'],
    ],
    unconstrainedRoles: [
      [/\bsp(?:y|ies)\b/i, 'spy'],
      [/\bnormals\b/i, 'normal'],
    ],
    verdicts: ['guilty', 'innocent'],
    culprit: /\b(?:culprit|guilty|thief|murderer|did it|do it)\b/i,
    findEpithet: (text) =>
      /\bthe (?:thief|murderer|killer)\b/.exec(text.toLowerCase())?.[0].replace(/^/, 'is '),
    findDeed: (question) => ENGLISH_DEED_QUESTION.exec(question)?.[1],
  },
  ja: {
    headings: { names: '名前', roles: '役', verdict: '真相' },
    roles: [
      ['騎士', '悪党'],
      ['正直者', 'うそつき'],
    ],
    unconstrainedRoles: [
      [/スパイ/, 'スパイ'],
      [/気まぐれ/, '気まぐれ'],
    ],
    verdicts: ['犯人', '無実'],
    culprit: /犯人|はんにん/,
    findDeed: findJapaneseDeed,
  },
};

const HONORIFIC = /(?:さん|くん|ちゃん|君)$/;

/** Two names, which `findStoryLists` takes for no list. */
const NAME_PAIR =
  /(?<![\p{L}])(\p{Lu}\p{Ll}*) and (\p{Lu}\p{Ll}*)\b|([A-Z]|[ァ-ー]{2,})(?:さん|くん)?[と、]([A-Z]|[ァ-ー]{2,})/gu;

/** Returns the first list in `story` that has all of `speakers`, or else `speakers`. */
function findNames(speakers: readonly string[], story: string): readonly string[] {
  const lists = [
    ...findStoryLists(story, speakers.join('\n')).map(({ items }) => items),
    ...[...foldWidth(story).matchAll(NAME_PAIR)].map((match) => match.slice(1).filter(Boolean)),
  ].map((items) => items.map((item) => foldWidth(item).replace(HONORIFIC, '')));
  return lists.find((items) => speakers.every((speaker) => items.includes(speaker))) ?? speakers;
}

function createRoles(text: string, size: number, vocabulary: LiarVocabulary): DraftCategory {
  const { headings, roles, unconstrainedRoles } = vocabulary;
  const items = [
    ...(roles.find(([, lying]) => text.toLowerCase().includes(lying)) ?? roles[roles.length - 1]),
    ...unconstrainedRoles.flatMap(([pattern, name]) => (pattern.test(text) ? name : [])),
  ];
  const hasOneOfEach =
    size === 3 && items.length === 3 && /\bone\b.*\bone\b|[1一]人ずつ/i.test(text);
  return { name: headings.roles, items, isAttribute: !hasOneOfEach };
}

function createVerdict(
  text: string,
  question: string,
  size: number,
  vocabulary: LiarVocabulary,
): DraftCategory[] {
  const { headings, verdicts, culprit, findDeed, findEpithet } = vocabulary;
  const deed = findDeed(question, text);
  const phrases = [deed, findEpithet?.(text)].flatMap((phrase) =>
    phrase && !mentionsLying(phrase) ? phrase : [],
  );
  const firstItemPhrase = joinAlternatives(phrases) || undefined;
  if (!firstItemPhrase && !culprit.test(text)) return [];
  const items = [verdicts[0], ...Array<string>(size - 1).fill(verdicts[1])];
  return [{ name: headings.verdict, items, firstItemPhrase }];
}

/** Returns the parts of a draft, if `lines` have testimony and say that some speakers lie. */
export function findLiarDraft(
  lines: readonly ProseLine[],
): Pick<ProseDraft, 'intro' | 'question' | 'categories' | 'clues'> | undefined {
  const passageTexts = readPassages(lines).map((passage) => passage.text);
  if (!passageTexts.flatMap(splitAtTestimony).some(mentionsLying)) return undefined;
  const text = passageTexts.join(' ');
  const lists = findDeclaredLists(lines.filter((line) => !findSpeaker(line.text)));
  const sentences = readPassages(removeLines(lines, lists.lines)).flatMap((passage) => {
    // The name of a speaker called A may have been taken for the letter of a list.
    const isNameInPrefix = !findSpeaker(passage.text) && findSpeaker(passage.prefix + passage.text);
    const parts = splitAtTestimony((isNameInPrefix ? passage.prefix : '') + passage.text);
    return parts.map((part) => ({ text: part, line: passage.line, isMarked: !!passage.marker }));
  });
  const speakers = [...new Set(sentences.flatMap((sentence) => findSpeaker(sentence.text) ?? []))];
  if (speakers.length === 0) return undefined;

  const lastIndex = sentences.findLastIndex((sentence) => findSpeaker(sentence.text));
  const firstIndex = sentences.findIndex((sentence) => findSpeaker(sentence.text));
  const clues: DraftClue[] = [];
  const story: string[] = [];
  const questions: string[] = [];
  for (const [index, { text: sentence, line, isMarked }] of sentences.entries()) {
    const isAmongTestimony = index >= firstIndex && index <= lastIndex;
    if (isRequest(sentence) && !findSpeaker(sentence) && !constrainsLiars(sentence))
      questions.push(sentence);
    else if (isAmongTestimony || isMarked || constrainsLiars(sentence))
      clues.push({ text: sentence, line });
    else story.push(sentence);
  }
  const [intro, question] = [[...story, ...lists.remarks], questions].map(joinTexts);

  const vocabulary = VOCABULARIES[SENTENCE_MESSAGES.en.isNative(text) ? 'en' : 'ja'];
  const listedNames = lists.categories.find(({ items }) =>
    speakers.every((speaker) => items.includes(speaker)),
  );
  const names = listedNames ?? {
    name: vocabulary.headings.names,
    items: findNames(speakers, `${intro} ${question}`),
  };
  const size = names.items.length;
  if (size < 2) return undefined;
  const listedCategories = lists.categories
    .filter((category) => category !== listedNames)
    .map((category) => completeList(category, size, intro));
  const hasRoles = listedCategories.some(({ items }) =>
    items.some((item) => findNamedVeracity(item) === 'lying'),
  );
  const hasOtherLists = listedCategories.length > Number(hasRoles);
  const categories = [
    names,
    ...listedCategories,
    ...(hasOtherLists ? [] : createVerdict(text, question, size, vocabulary)),
    ...(hasRoles ? [] : [createRoles(text, size, vocabulary)]),
  ];
  return { intro, question, categories, clues };
}
