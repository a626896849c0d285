// Recognizes and rewrites the texts that Hitotsu wrote, in whichever language it wrote them.
import { LANGUAGES, type Language } from '../../../core/language';
import { range } from '../../../core/lists';
import { VARIANT_COUNT } from '../language/renderer/phrase-picker';
import { detectLanguage, SENTENCE_MESSAGES } from '../language/sentences';
import { getCountedClaims, type Card, type DeductionPuzzle, type Id } from '../model';
import { SentenceRenderer } from '../language/renderer/sentence-renderer';
import { deriveIntro } from '../story/intro';

/** The language and the variant of a derived text. */
export interface TextStyle {
  readonly language: Language;
  readonly variant: number;
}

/** The language, subject item and predicate of a generated decoy. */
interface Decoy {
  readonly language: Language;
  readonly item: Id;
  readonly predicate: string;
}

/** The derived texts of one state of a puzzle. */
export class TextDeriver {
  private readonly renderers = new Map<string, SentenceRenderer>();

  constructor(private readonly puzzle: DeductionPuzzle) {}

  /** Returns the sentences of the statements of `card`, without disabled assumptions. */
  deriveCard(card: Card, { language, variant }: TextStyle): string {
    const claims = getCountedClaims(this.puzzle, card);
    return this.getRenderer(language, variant).renderCard({ text: '', enabled: true, claims });
  }

  /** Returns the style in which the text of `card` is derived, or `undefined` if it is the author's. */
  findCardStyle(card: Card): TextStyle | undefined {
    const language = /。」?$/.test(card.text) ? 'ja' : 'en';
    return range(VARIANT_COUNT)
      .map((variant): TextStyle => ({ language, variant }))
      .find((style) => card.text === this.deriveCard(card, style));
  }

  /** Whether any card has a text that is not derived, and so may differ from its statements. */
  hasAuthoredCard(): boolean {
    return this.puzzle.cards.some(
      (card) => card.text !== '' && !this.findCardStyle(card) && !this.findDecoy(card),
    );
  }

  deriveIntro(language: Language): string {
    return deriveIntro(this.puzzle, language);
  }

  findIntroLanguage(): Language | undefined {
    return LANGUAGES.find((language) => this.puzzle.intro === this.deriveIntro(language));
  }

  deriveDecoy({ language, item, predicate }: Decoy): string {
    return this.getRenderer(language).renderDecoy(item, predicate);
  }

  /** Returns the parts of `card` if it is a generated decoy. */
  findDecoy({ text, claims }: Card): Decoy | undefined {
    if (claims.length > 0) return undefined;
    return LANGUAGES.flatMap((language) =>
      SENTENCE_MESSAGES[language].decoys
        .filter((predicate) => text.includes(predicate))
        .flatMap((predicate) =>
          this.puzzle.categories[0].items.map(({ id }) => ({ language, item: id, predicate })),
        ),
    ).find((decoy) => this.deriveDecoy(decoy) === text);
  }

  /** Returns the style of a sentence that replaces an author's `text`. */
  getPlainStyle(text: string): TextStyle {
    return { language: detectLanguage(text, this.puzzle), variant: 0 };
  }

  /** Returns `card` showing its derived sentence, with `text` held for its author to confirm. */
  holdText(card: Card, text: string): Card {
    const heldText = card.heldText === undefined ? text : `${text} / ${card.heldText}`;
    return { ...card, text: this.deriveCard(card, this.getPlainStyle(text)), heldText };
  }

  private getRenderer(language: Language, variant = 0): SentenceRenderer {
    const key = `${language} ${variant}`;
    const renderer =
      this.renderers.get(key) ??
      new SentenceRenderer(this.puzzle, SENTENCE_MESSAGES[language], variant);
    this.renderers.set(key, renderer);
    return renderer;
  }
}
