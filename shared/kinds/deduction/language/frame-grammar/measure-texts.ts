// Lists the texts by which the renderer can name a measure's order and its amounts.
import { memoize } from '../../../../core/memoize';
import type { Relation } from '../../../../core/relation';
import type { Category, Declaration, Id } from '../../model';
import { renderAmount } from '../renderer/orders';
import type { ClueIndex } from './clue-index';
import type { GrammarContext } from './grammar-context';
import { canonicalize } from './productions';

export type Direction = 'more' | 'less';

export interface Gap {
  readonly relation: Relation;
  readonly amount: number;
}

export const DIRECTIONS = ['more', 'less'] as const;

export const isCategory = (measure: Declaration): measure is Category => 'arrangement' in measure;

export class MeasureTexts {
  constructor(private readonly context: GrammarContext) {}

  listPhrases(id: Id, key: Direction | 'between' | 'apart'): string[] {
    const { lexicon } = this.context;
    return [
      ...new Set([...lexicon.getPhrases(id, key), lexicon.getFallbackPhrase(id, key)]),
    ].filter(Boolean);
  }

  /** Returns the wordings of `gap` for the placeholder of `phrase`: with and without `exactly`. */
  listAmountTexts(gap: Gap, category: Category, phrase: string): string[] {
    return this.context.pickers
      .slice(0, 3)
      .map((picker) => renderAmount(gap, category, phrase, picker));
  }

  private readonly listBareAmounts = memoize((id: Id, amount: number): string[] => {
    const category = this.context.pickers[0].getCategory(id);
    return [...DIRECTIONS, 'apart' as const]
      .flatMap((key) => this.listPhrases(id, key))
      .map((phrase) =>
        canonicalize(this.listAmountTexts({ relation: '=', amount }, category, phrase)[1]),
      );
  });

  /** Returns the numbers of `clue` that are written as amounts of `measure`. */
  findAmounts(measure: Declaration, { numbers, text }: ClueIndex): number[] {
    return numbers.filter(
      (amount) =>
        isCategory(measure) &&
        this.listBareAmounts(measure.id, amount).some((literal) => text.includes(literal)),
    );
  }
}
