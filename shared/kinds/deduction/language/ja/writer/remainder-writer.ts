// Words in Japanese the conclusion that one option is left.
import type { Elimination } from '../../explanation/argument';
import { COUNT, hasCopula, isCleft, startsLikeParticle, type Clause } from './clause';
import type { ClausePosition } from './clause-writer';
import { SentenceWriter } from './writing-tools';

/** The words before a last option that call it the remaining one. */
const REMAINDER_OPENINGS = ['残る', '残りは一つなので、', 'のこりは ひとつだから、'];

export class RemainderWriter extends SentenceWriter {
  /** Concludes `elimination`, which has no reasons to state. */
  writeLastOption(elimination: Elimination): string {
    const { builder, style, history, resultWriter } = this;
    const { item, context } = elimination;
    const isRepeated = history.followsRemainder;
    const previousRow = history.previous?.row;
    if (context === 'listed')
      return style.connectives.openConclusion() + this.writeMatch(elimination, 'required');
    if (
      previousRow?.negated &&
      previousRow.item === item &&
      !isRepeated &&
      !COUNT.test(builder.lexicon.describeItem(elimination.candidate))
    )
      return resultWriter.writeRemainder(elimination.item, elimination.candidate);
    if (context === 'denied' || (context === 'matched' && isRepeated))
      return (
        style.connectives.pick('これで、', ...(builder.isChild ? [] : ['すると、'])) +
        this.writeDecision(elimination, 'required')
      );
    history.forgetTopic();
    const opening = this.pickOpening(elimination);
    const text = opening + this.writeAfterOpening(opening, elimination);
    history.followsRemainder = REMAINDER_OPENINGS.includes(opening);
    return text;
  }

  writeMatch(elimination: Elimination, position: ClausePosition, modifier = ''): string {
    const clause = this.buildMatchClause(elimination);
    return this.resultWriter.writeResultClauses(
      [hasCopula(clause.predicate) ? { ...clause, modifier } : clause],
      elimination.results[0].isSupposed,
      position,
    );
  }

  /** As `writeMatch`, ending in に決まる or とわかる, which imply that other options were open. */
  writeDecision(elimination: Elimination, position: ClausePosition): string {
    const { builder, style, joiner } = this;
    const clause = this.buildMatchClause(elimination);
    if (elimination.results[0].isSupposed) return this.writeMatch(elimination, position);
    const inflect = (predicate: string): string =>
      style.endSentence(
        predicate.endsWith('である') && !isCleft(clause) && !builder.isChild
          ? predicate.replace(/である$/, 'に決まる')
          : builder.spell`${predicate.replace(/である$/, 'だ')}と わかる`,
        'ね',
      );
    return `${joiner.join([clause], inflect, position)}。`;
  }

  private pickOpening(elimination: Elimination): string {
    const { builder, style, history } = this;
    const isRepeated = history.followsRemainder;
    if (builder.isChild) return isRepeated ? 'そして、' : 'のこりは ひとつだから、';
    return style.connectives.pick(
      ...(!isRepeated && this.isLastName(elimination) ? ['残る'] : []),
      ...(style.isFormal ? ['消去法で、'] : []),
      ...(isRepeated ? [] : ['残りは一つなので、']),
      'これで、',
    );
  }

  private writeAfterOpening(opening: string, elimination: Elimination): string {
    if (opening === '残る') return this.writeMatch(elimination, 'required');
    return opening === 'これで、'
      ? this.writeDecision(elimination, 'required')
      : this.resultWriter.writeResults(elimination.results);
  }

  /** Whether 残る can modify the name in `elimination`. */
  private isLastName(elimination: Elimination): boolean {
    const { lexicon } = this.builder;
    const { item, candidate, context, takers } = elimination;
    return (
      takers?.length === lexicon.getCategory(candidate).items.length - 1 &&
      lexicon.isName(item) &&
      !startsLikeParticle(lexicon.describeIndividual(item)) &&
      context !== 'denied' &&
      hasCopula(this.buildMatchClause(elimination).predicate)
    );
  }

  /** Returns the ○ of `elimination` with its candidate as the predicate, where it can be. */
  private buildMatchClause({ item, candidate, results }: Elimination): Clause {
    const { builder } = this;
    const clause = builder.buildRowClause({ item, options: [candidate], negated: false });
    return { ...builder.toValueClause(clause), citation: builder.cite(results[0]) };
  }
}
