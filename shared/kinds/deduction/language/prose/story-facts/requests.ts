// Separates what a question or an instruction takes as given from what it asks.
import { capitalize } from '../../../../../text/capitalize';
import { isChoicePrompt, isRequest } from '../splitter/clue-evidence';
import { isQuestion, splitSentences } from '../splitter/sentences';

const WH_WORD = 'who(?:m|se)?|what|which|where|when|why|how';
const AUXILIARY = 'is|are|was|were|do|does|did|has|have|can|could|must|will|would';
const INTERROGATIVE = new RegExp(
  String.raw`\b(?:${WH_WORD})\b|誰|だれ|何|なに|なん|ど[のれこちん]|いつ|いく[つら]`,
  'gi',
);
const ENGLISH_QUESTION_START = new RegExp(
  String.raw`^(?:\w+ )?(?:${WH_WORD})\b|^(?:${AUXILIARY}) `,
  'i',
);
const ENGLISH_CLAUSE_BOUNDARY = /(?:[,;:] | ?[—–] ?)(?:(?:and|but|so|then) )?/g;

const SUBORDINATOR =
  '(?:given|assuming|supposing|suppose|knowing|provided|remember(?:ing)?)(?: that)?|the fact that|now that|if|since|because';
const LEADING_SUBORDINATOR = new RegExp(
  `^(?:${SUBORDINATOR}|although|when(?! (?:${AUXILIARY}) )) `,
  'i',
);
const TRAILING_PREMISE = new RegExp(`^(.+?),? (?:${SUBORDINATOR}) (.+?)[.?]?$`);
const JAPANESE_PREMISE =
  /^(?:もしも?、?)?(.+)(?:(?<![こも])とき|ならば?|と(?:すると|すれば|したら)|場合|ものとして|ので(?!し|す)|けれど|けど|(?<=[すただる])(?:が|から)(?=[、，]))[、，]?(.+)$/;

/** Opens the first of a question's options: `A.`, `(1)`, `ア ` or `①`. */
const FIRST_OPTION = /(?<=^|[\s?？。：])(?:[(（]?[AaＡ1１ア][.．)）]|[1１ア]\s|①)/;

export interface SentenceParts {
  /** The part that states something, as a sentence. Empty if the sentence merely asks. */
  readonly statement: string;
  /** The part that asks or instructs, if any. */
  readonly request: string;
}

/** Returns how many items `request` may name without asserting anything: any number for yes or no. */
export function countUnknowns(request: string): number {
  const isPolarQuestion = isQuestion(request) && !/^(?:can|could) you\b/i.test(request);
  return request.match(INTERROGATIVE)?.length ?? (isPolarQuestion ? Infinity : 1);
}

/** Returns the sentences of `question` other than its options, which it does not assert. */
export function splitQuestion(question: string): string[] {
  const optionOffset = FIRST_OPTION.exec(question)?.index;
  if (optionOffset !== undefined)
    return [
      ...splitSentences(question.slice(0, optionOffset)),
      ...splitSentences(question.slice(optionOffset)).filter(isRequest),
    ];
  const sentences = splitSentences(question);
  const promptIndex = sentences.findIndex(isChoicePrompt);
  return promptIndex < 0 ? sentences : sentences.slice(0, promptIndex + 1);
}

const toEnglishSentence = (clause: string): string =>
  `${capitalize(clause.replace(LEADING_SUBORDINATOR, ''))}.`;

function splitEnglishRequest(sentence: string): SentenceParts | undefined {
  const startsRequest = (text: string): boolean =>
    (isQuestion(sentence) && ENGLISH_QUESTION_START.test(text)) ||
    isRequest(capitalize(text.slice(0, -1)));
  if (!LEADING_SUBORDINATOR.test(sentence) && startsRequest(sentence)) {
    const match = TRAILING_PREMISE.exec(sentence);
    return match ? { statement: toEnglishSentence(match[2]), request: match[1] } : undefined;
  }
  for (const { 0: boundary, index } of sentence.matchAll(ENGLISH_CLAUSE_BOUNDARY)) {
    const request = sentence.slice(index + boundary.length);
    if (startsRequest(request))
      return { statement: toEnglishSentence(sentence.slice(0, index)), request };
  }
  return undefined;
}

export function splitRequest(sentence: string): SentenceParts {
  const englishParts = splitEnglishRequest(sentence);
  if (englishParts) return englishParts;
  if (!isRequest(sentence)) return { statement: sentence, request: '' };
  const match = JAPANESE_PREMISE.exec(sentence);
  return match
    ? { statement: `${match[1]}。`, request: match[2] }
    : { statement: '', request: sentence };
}
