import { getCategory } from '../../comparisons';
import type { Category, Id, WordingKey } from '../../model';
import type { Lexicon } from '../lexicon';
import type { Frames, PredicateOption } from './sentence-messages';
import { SPEAKER_MARKER } from './shared-wording';

/** The number of styles. It is divisible by 2, 3, 4 and 6, so that such lists are used evenly. */
export const VARIANT_COUNT = 12;

/** Selects the frames and phrases of one `variant`. Variant 0 takes the first of every list. */
export class PhrasePicker {
  readonly frames: Frames;
  private readonly individualCache = new Map<Id, string>();

  constructor(
    readonly lexicon: Lexicon,
    private readonly variant: number,
    /** The item whose individual is to be the first person. */
    readonly speaker?: Id,
  ) {
    const { level, noun, isPast, messages } = lexicon;
    this.frames = messages.createFrames({
      level,
      noun,
      isPast,
      categories: lexicon.declarations.categories.map(({ id, name, items }) => ({
        name,
        itemNames: items.map((item) => item.name),
        is: lexicon.getPhrases(id, 'is')[0],
        not: lexicon.getPhrases(id, 'not')[0],
      })),
      choose: (wordings) => this.choose(wordings[0], ...wordings.slice(1)),
    });
  }

  /** Selects `plain` or one of `alternatives`. An inapplicable alternative stands for `plain`. */
  choose<T>(plain: T, ...alternatives: readonly (T | false | undefined)[]): T {
    return [plain, ...alternatives][this.variant % (alternatives.length + 1)] || plain;
  }

  /** Whether to use an optional wording. The result is independent of `choose` with up to 3 wordings. */
  get usesIdioms(): boolean {
    return this.variant >= VARIANT_COUNT / 2;
  }

  /** Returns a phrase for `key` of `id` that matches `pattern`, or '' if it has none. */
  pickPhrase(id: Id, key: WordingKey, pattern = /^/): string {
    const phrases = this.lexicon.getPhrases(id, key).filter((phrase) => pattern.test(phrase));
    // 5 is coprime to `VARIANT_COUNT`, so this is uniform and decorrelated from the frames.
    const position = ((this.variant * 5) % VARIANT_COUNT) / VARIANT_COUNT;
    return phrases.at(Math.floor(position * phrases.length)) ?? '';
  }

  /** Returns the predicate of the item, group or trait `id`. */
  pickOption(id: Id): PredicateOption {
    const name = this.lexicon.getName(id);
    return { is: this.pickPhrase(id, 'is'), not: this.pickPhrase(id, 'not'), name };
  }

  fill(phrase: string, text?: string): string {
    return this.lexicon.messages.phraseRules.fillPhrase(phrase, text);
  }

  /** Returns the noun phrase for whoever has `item`. For a shared item, that is all of them. */
  describeIndividual(item: Id): string {
    if (item === this.speaker) return SPEAKER_MARKER;
    if (this.lexicon.isShared(item))
      return this.frames.everyone(
        this.fill(this.pickPhrase(item, 'is'), this.lexicon.getName(item)),
      );
    const phrase =
      this.individualCache.get(item) ??
      this.fill(this.pickPhrase(item, 'who'), this.lexicon.getName(item));
    this.individualCache.set(item, phrase);
    return phrase;
  }

  getCategory(id: Id): Category {
    return getCategory(this.lexicon.declarations.categories, id);
  }
}
