// Quotes a Japanese sentence in the first person.
import { quoteJapanese } from '../../../../text/quotation';
import { EVERYONE_MARKER, SPEAKER_MARKER, type SpeechQuoter } from '../renderer/shared-wording';

export const quoteSpeech: SpeechQuoter = (speaker, sentence, { level }) => {
  const pronoun = level === 'adult' ? '私' : 'わたし';
  const speech = sentence
    .replaceAll(SPEAKER_MARKER, pronoun)
    .replaceAll(EVERYONE_MARKER, `${pronoun}たち`)
    .replace(/(?<=正直者|しょうじきもの|うそつき)の ?人(?=は[、 ]?(ちょうど ?)?\d+人)/g, '')
    .replace(/^([^、は]+)は(?= ?(犯人|はんにん)だ)/, '$1が');
  return speaker + quoteJapanese(speech);
};
