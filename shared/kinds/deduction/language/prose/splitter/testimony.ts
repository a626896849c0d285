// Recognises the sentences of a liar puzzle: who speaks, and what the story says about lying.
import { ENGLISH_SAYS } from '../../en/grammar/speech';
import { isRequest } from './clue-evidence';
import { foldWidth } from './lines';
import { endsSentence, isClause, splitSentences } from './sentences';

const NAME = String.raw`(?<name>(?:(?:Mrs?|Ms|Dr)\. )?\p{Lu}[\p{L}'’-]*)`;
const JAPANESE_NAME = String.raw`(?<name>[^\s、。「」:]{1,10}?)(?:さん|くん|ちゃん|君)?`;

const QUOTED_ATTRIBUTIONS = [
  `^${NAME} (?:then )?(?:${ENGLISH_SAYS}|tells you)\\b`,
  `["”] (?:${ENGLISH_SAYS}) ${NAME}\\.?$`,
  `["”] ${NAME} (?:${ENGLISH_SAYS})\\.?$`,
  `^According to ${NAME},`,
  `^${JAPANESE_NAME}[はが]、? ?「.+」 ?と`,
  `^${JAPANESE_NAME}(?:の(?:発言|証言))? ?[:…]* ?「.+」。?$`,
].map((source) => new RegExp(source, 'u'));

const LABELLED_SPEECH = new RegExp(`^${JAPANESE_NAME}(?:の(?:発言|証言))? ?: ?(?<speech>.+)`, 'u');

/** Labels that are not names. */
const HEADING = /^(?:note|hint|rules?|clue|fact|ただし|条件|ヒント|注意?)$/i;

/** Returns the name of the speaker, if `text` is a testimony. */
export function findSpeaker(text: string): string | undefined {
  const foldedText = foldWidth(text);
  const { name = '', speech = '' } = LABELLED_SPEECH.exec(foldedText)?.groups ?? {};
  const isSpeech =
    isClause(speech) || (endsSentence(speech) && !/[,、]/.test(speech)) || /^["“「]/.test(speech);
  if (isSpeech && !HEADING.test(name) && !isRequest(speech)) return name;
  return QUOTED_ATTRIBUTIONS.map((pattern) => pattern.exec(foldedText)?.groups?.name).find(Boolean);
}

/** Splits `text` into sentences, keeping each testimony whole. */
export function splitAtTestimony(text: string): string[] {
  const sentences = splitSentences(text).flatMap((sentence) =>
    sentence.split(/(?<=」)\s*(?=[^\s、。「」と]{1,10}「)/),
  );
  const isOneSpeech =
    LABELLED_SPEECH.test(foldWidth(text)) &&
    findSpeaker(text) &&
    !sentences.slice(1).some(findSpeaker);
  return isOneSpeech && !/^[^:：]+[:：] ?["“「]/.test(text) ? [text] : sentences;
}

const LYING =
  /\b(?:liars?|knaves?|lied|(?:is|are|was|were) lying(?! (?:on|in|under|down)\b)|(?:always|who|only|them|one|two|three) lies?(?! (?:between|to the|next)\b)|(?:tells?|telling|told) (?:the truth|lies|a lie)|statements? (?:is|are) (?:true|false))\b|うそ|ウソ|嘘|正直|しょうじき|本当の ?こと/i;

/** A sentence in which every speaker is believed. */
const NO_LYING =
  /\b(?:every\w+|all(?: \w+){0,3}|each(?: \w+){0,3}) (?:is|are|always) ?(?:tell\w* the truth|honest|truthful)[.,;]|\b(?:every\w+|all) (?:tells?|told) the truth|\b(?:nobody|no one|none of \w+) (?:is lying|lie[sd])|(?:全員|みんな).{0,6}(?:本当のこと|正直)(?!.*(?:うそ|ウソ|嘘))|(?:だれも|誰も).{0,3}(?:うそ|ウソ|嘘)|(?:うそ|ウソ|嘘).{0,8}(?:いない|いません)/i;

/** Whether the narration `sentence` says that some speakers lie. */
export const mentionsLying = (sentence: string): boolean =>
  LYING.test(sentence) && !NO_LYING.test(sentence);

const NUMBER_OR_CULPRIT =
  /\b(?:one|two|three|four|five|\d+|culprit|thief|guilty)\b|[\d一二三四五]人(?:だけ|は|が|いる|です|だ|以)|ひとり|ふたり|犯人|[ただ] ?[人子者](?:だけ|のみ)/i;

/** A sentence that only explains the roles. */
const DEFINITION =
  /\b(?:always|either|never|inhabit\w+|islands?|one\b.*\bone\b.*\bone)\b|[1１一]人ずつ|いつも|常に|必ず|かならず|どちらか|島|村/i;

/** Whether the narration `sentence` says how many lie, or who does, and so is a clue. */
export const constrainsLiars = (sentence: string): boolean =>
  mentionsLying(sentence) &&
  !isRequest(sentence) &&
  NUMBER_OR_CULPRIT.test(foldWidth(sentence)) &&
  (!DEFINITION.test(sentence) || /culprit|thief|guilty|犯人/i.test(sentence));

const ROLE_DEFINITION = new RegExp(
  [
    String.raw`\b(?:knight|truth-teller)s?,? (?:who )?(?:always tells? the truth|never lies?)\b`,
    String.raw`\b(?:knave|liar)s?,? (?:who )?(?:always lies?|never tells? the truth)\b`,
    '(?:騎士|正直者)は、? ?(?:いつも|常に|必ず|かならず) ?(?:本当|ほんとう)の ?ことを ?[言い]',
    '(?:悪党|(?:うそ|ウソ|嘘)つき)は、? ?(?:いつも|常に|必ず|かならず) ?(?:うそ|ウソ|嘘)を ?[つ言い]',
  ].join('|'),
  'gi',
);

/** Returns `sentence` without the clauses that give a role its usual meaning, which testimony already has. */
export const removeRoleDefinitions = (sentence: string): string =>
  sentence.replace(ROLE_DEFINITION, '');
