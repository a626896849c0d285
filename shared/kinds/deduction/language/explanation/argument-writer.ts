// The part of wording an argument that is the same in every language.
import type { Lexicon } from '../lexicon';
import type { SentenceRenderer } from '../renderer/sentence-renderer';
import type { Sentence, SentenceOf } from './argument';

/** The text around a sentence. */
export interface Context {
  /** The sentence before it in the same paragraph. */
  readonly previous: Sentence | undefined;
  /** The sentence after it in the same paragraph. */
  readonly next: Sentence | undefined;
  /** The text that was written last, in this paragraph or an earlier one. */
  readonly previousText: string;
  /** The number of hypotheses that have been opened before it. */
  readonly hypothesisCount: number;
}

/** A text that starts with a comma replaces the full stop of the text before it. */
export type SentenceWriters = {
  readonly [T in Sentence['type']]: (sentence: SentenceOf<T>, context: Context) => string;
};

/** Returns `sentence` without its full stop, unless that belongs to an item such as “6 a.m.”. */
export function removeFullStop(sentence: string, { declarations }: Lexicon): string {
  const endsWithItem = declarations.categories.some(({ items }) =>
    items.some(({ name }) => sentence.endsWith(name)),
  );
  return endsWithItem ? sentence : sentence.slice(0, -1);
}

/** Puts the sentences of one explanation into words, in order. */
export abstract class ArgumentWriter {
  protected readonly lexicon: Lexicon;
  protected abstract readonly writers: SentenceWriters;
  private previousText = '';
  private hypothesisCount = 0;

  /** @param isBrief Whether the sentences are those of a short solution. */
  constructor(
    renderer: SentenceRenderer,
    protected readonly isBrief: boolean,
  ) {
    this.lexicon = renderer.lexicon;
  }

  /** Returns `sentences`, which belong together, as one paragraph. */
  write(sentences: readonly Sentence[]): string {
    this.beginParagraph();
    const texts: string[] = [];
    for (const [index, sentence] of sentences.entries()) {
      const { previousText, hypothesisCount } = this;
      const previous = index > 0 ? sentences[index - 1] : undefined;
      const next = sentences.at(index + 1);
      const context = { previous, next, previousText, hypothesisCount };
      const text = this.dispatch(sentence.type, sentence, context);
      // A writer may omit a sentence that only repeats.
      if (text === '') continue;
      const extendedText = /^[,、]/.test(text) ? texts.pop() : undefined;
      this.previousText = extendedText ? removeFullStop(extendedText, this.lexicon) + text : text;
      texts.push(this.previousText);
      if (sentence.type === 'suppose' || sentence.type === 'guess') this.hypothesisCount++;
    }
    return this.lexicon.messages.paragraph(texts);
  }

  protected abstract beginParagraph(): void;

  private dispatch<T extends Sentence['type']>(
    type: T,
    sentence: SentenceOf<T>,
    context: Context,
  ): string {
    return this.writers[type](sentence, context);
  }
}

export type ArgumentWriterFactory = (
  renderer: SentenceRenderer,
  isBrief: boolean,
) => Pick<ArgumentWriter, 'write'>;
