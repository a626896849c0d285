// Words in Japanese the sentences in which some individuals use up some options.
import { getReferences } from '../../../references';
import { mergeSources, type SentenceOf } from '../../explanation/argument';
import type { Context } from '../../explanation/argument-writer';
import { removeCopula, toAttributive } from '../inflection';
import { POSITION } from './clause';
import { followsHypothesis } from './inference-writer';
import { findThingCategory } from './measured-things';
import { mergeDescriptions } from './short-descriptions';
import { SentenceWriter } from './writing-tools';

export class SubsetWriter extends SentenceWriter {
  writeSubset(sentence: SentenceOf<'subset'>, context: Context): string {
    const { builder, style, history, joiner } = this;
    const { items, takingMatches, isContinued, distinctions, results } = sentence;
    const matches = builder.buildClauses(takingMatches);
    let opening = followsHypothesis(context) ? 'すると、' : 'これで、';
    if (matches.length > 0)
      opening =
        !builder.isChild && matches.every(({ category }) => category === matches[0].category)
          ? joiner.writeCauses(matches)
          : joiner.state(matches) + style.connectives.openConclusion();
    else if (!isContinued) opening = '';
    const limit =
      opening +
      this.stateSubset(
        sentence,
        matches.length === 0 && isContinued && !builder.isChild ? builder.spell`に なる` : 'である',
      );
    history.recordClause();
    if (results.length === 0) return limit;
    const count = this.builder.countIndividuals(items.length);
    const cause =
      items.length > 2
        ? `${style.toCause(builder.spell`この ${count}で ${`${items.length}`}つとも ${style.isFormal ? '埋まる' : 'うまる'}`)}、`
        : style.connectives.openConclusion();
    const citedResults = results.with(-1, {
      ...results[results.length - 1],
      ...mergeSources(distinctions),
    });
    return limit + cause + this.resultWriter.writeResults(citedResults);
  }

  writeFilled({ item, reasons, results }: SentenceOf<'filled'>): string {
    const { builder, style, history, joiner, resultWriter } = this;
    const { lexicon, spell } = builder;
    const holders = reasons
      .flatMap(({ statement }) => getReferences(statement))
      .filter((id) => lexicon.isItem(id) && !lexicon.isShared(id));
    const modifier = toAttributive(lexicon.describePhrase(item, 'is'));
    const group = spell`${modifier} ${this.builder.countIndividuals(lexicon.countHolders(item))}`;
    const holderCount = lexicon.countHolders(item);
    const completion =
      holderCount === 1
        ? spell`${modifier} ${lexicon.noun.singular}は ${builder.countIndividuals(1)}だけである`
        : spell`これで ${group}が そろった`;
    const cause =
      holders.length === holderCount && holderCount > 1
        ? style.toCause(
            spell`${group}は、${builder.joinPhrases(builder.listIndividuals(holders))}である`,
          ) + builder.cite(mergeSources(reasons))
        : joiner.state(builder.buildClauses(reasons)) + style.toCause(completion);
    history.recordClause();
    history.lastSharing = undefined;
    return `${cause}、${resultWriter.writeResults(results)}`;
  }

  /**
   * Says which options are left for `items`.
   *
   * @param ending The copula, or a verb in its place.
   */
  private stateSubset(
    { items, candidates, reasons }: SentenceOf<'subset'>,
    ending: string,
  ): string {
    const { builder, style } = this;
    const { lexicon, spell } = builder;
    const [item] = items;
    const { attribute, predicate } = builder.toValueClause(
      builder.buildRowClause({ item, options: candidates, negated: false }),
    );
    // A thing stands for itself where its price or size is meant: 図鑑と詩集は.
    const things = findThingCategory(lexicon.getCategory(candidates[0]).id, lexicon);
    const areThings = items.every((id) => lexicon.getCategory(id).id === things);
    const subjects = mergeDescriptions(
      builder.joinPhrases(
        areThings ? items.map((id) => lexicon.getName(id)) : builder.listIndividuals(items),
      ),
      items,
      lexicon,
    );
    const citation = builder.cite(mergeSources(reasons));

    if (items.length > 2 || candidates.length > 2)
      return style.finishSentence(
        spell`${subjects}${POSITION.test(predicate) && attribute.endsWith('の') ? '' : attribute}は、${items.length > 2 ? 'それぞれ' : 'どちらも'} ${removeCopula(predicate)}${ending}`,
        citation,
      );
    const [first, second] = candidates.map((option) => builder.getLabel(item, option));
    const pair = builder.selectByLevel(
      `一方が${first}、もう一方が${second}${ending}`,
      `どちらかが ${first}、もう かたほうが ${second}${ending}`,
    );
    // A cleft such as 来たのは cannot take two subjects after it.
    return style.finishSentence(
      `${subjects}${attribute.endsWith('の') ? '' : attribute}は、${pair}`,
      citation,
    );
  }
}
