// Inflects and punctuates Japanese sentences in the style that suits their reader.
import { Rotation } from '../../explanation/rotation';
import type { Lexicon } from '../../lexicon';
import { isNegative, toContinuative, toPoliteForm, toWrittenContinuative } from '../inflection';
import { getClueText, hasPoliteStory } from '../register';
import { Connectives } from './connectives';

/** The length from which a clause takes a comma after its topic. */
const MIN_LENGTH_FOR_COMMA = 20;

/** The length of the longest predicate that needs no comma before it. */
const MAX_UNSEPARATED_LENGTH = 7;

export class SentenceStyle {
  /** Readers other than a child are addressed in the style of the story. */
  readonly isPolite: boolean;
  /** Whether words such as 消去法 and 仮定 suit the reader. A polite story is told to the young. */
  readonly isFormal: boolean;
  readonly connectives: Connectives;
  readonly rotation = new Rotation();
  private readonly isChild: boolean;

  constructor(private readonly lexicon: Lexicon) {
    this.isChild = lexicon.level === 'child';
    this.isPolite = !this.isChild && hasPoliteStory(lexicon.declarations);
    this.isFormal = lexicon.level === 'adult' && !this.isPolite;
    this.connectives = new Connectives(lexicon.level, this.isPolite);
  }

  /** Returns the canonical `predicate` as it ends a sentence. A child's ends in `particle`. */
  endSentence(predicate: string, particle = 'よ'): string {
    const { isChild, lexicon } = this;
    if (this.isPolite) return toPoliteForm(predicate, getClueText(lexicon.declarations));
    const text = predicate.replace(/である$/, 'だ');
    return isChild ? text.replace(/では ?(?=ない$)/, 'じゃ') + particle : text;
  }

  /** Returns `text`, which ends in a canonical predicate, as a sentence. */
  finishSentence(text: string, citation = ''): string {
    return `${this.endSentence(text)}${citation}。`;
  }

  /** Returns the canonical `predicate` with a particle for “because”. */
  toCause(predicate: string): string {
    const { isChild, rotation } = this;
    if (this.isPolite || (!isChild && rotation.pickWording('ので', 'から') === 'ので'))
      return `${predicate.replace(/である$/, 'な')}ので`;
    // だから must not open the sentence after one that has it.
    this.connectives.recordUse('だから、');
    return `${predicate.replace(/である$/, 'だ')}から`;
  }

  /** Returns the continuative form of `predicate`: the spoken one for a child, or else the written. */
  connect(predicate: string): string {
    // おり is too stiff for the young readers of a polite story.
    const form = toWrittenContinuative(predicate);
    if (!this.isChild)
      return this.isPolite && form.endsWith('おり') ? toContinuative(predicate) : form;
    return isNegative(predicate) ? `${predicate}し` : toContinuative(predicate);
  }

  /** Returns `topic` with `particle`, and with a comma if `comment` would otherwise run into it. */
  markTopic(topic: string, particle: string, comment: string): string {
    if (topic === '' || this.isChild) return topic && `${topic}${particle} `;
    const isRunOn = /^[ぁ-ん]/.test(comment) && !/^(うそ|しょうじき)/.test(comment);
    const isLong =
      topic.length >= MIN_LENGTH_FOR_COMMA ||
      (comment.length > MAX_UNSEPARATED_LENGTH && (topic + comment).length >= MIN_LENGTH_FOR_COMMA);
    return topic + particle + (isRunOn || isLong ? '、' : '');
  }
}
