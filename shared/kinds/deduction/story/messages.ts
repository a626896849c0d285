// The sentences of a story that its theme or its author does not supply.
import type { Language } from '../../../core/language';
import { delimitNames, joinWithAnd } from '../../../text/english-lists';
import { spellNumber } from '../language/en/frames';
import type { ReadingLevel } from '../model';

export interface StoryMessages {
  formatCount(count: number): string;
  listNames(names: readonly string[]): string;
  joinSentences(sentences: readonly string[]): string;
  /** Returns `text`, which may be written for younger readers, as it is spaced at `level`. */
  adjustSpacing(text: string, level: ReadingLevel): string;
  introduceTrait(predicate: string): string;
  introduceScale(name: string): string;
  /** @param thingNoun What the individuals are called, if they are not people. */
  askWho(predicate: string, thingNoun?: string): string;
  readonly reveal: string;
  /** The `{who}` of a reveal if no individual has the sought item. */
  readonly nobody: string;
}

const en: StoryMessages = {
  formatCount: spellNumber,
  listNames: (names) => joinWithAnd(delimitNames(names)),
  joinSentences: (sentences) => sentences.join(' '),
  adjustSpacing: (text) => text,
  introduceTrait: (predicate) => `Some clues tell you who ${predicate}.`,
  introduceScale: (name) => `No two of them are equal in ${name}.`,
  askWho: (predicate, thingNoun) => `${thingNoun ? `Which ${thingNoun}` : 'Who'} ${predicate}?`,
  reveal: 'The answer is {who}.',
  nobody: 'nobody',
};

const ja: StoryMessages = {
  formatCount: String,
  listNames: (names) => names.join('、'),
  joinSentences: (sentences) => sentences.join(''),
  adjustSpacing: (text, level) =>
    level === 'child' ? text : text.replace(/(?<![a-z]) | (?![a-z])/gi, ''),
  introduceTrait: (predicate) => `${predicate}かどうかも、手がかりになります。`,
  introduceScale: (name) => `${name}も、みんなちがいます。`,
  askWho: (predicate, thingNoun) =>
    `${predicate.replace(/だ$/, (ending) => (/[んい]だ$/.test(predicate) ? ending : 'な'))}のは、${thingNoun ? 'どれ' : 'だれ'}でしょう？`,
  reveal: '答えは、{who}です。',
  nobody: '「だれもいない」',
};

export const STORY_MESSAGES: Readonly<Record<Language, StoryMessages>> = { en, ja };
