// Words in English the sentences in which several individuals use up some options.
import { mergeSources, type SentenceOf } from '../../explanation/argument';
import { getOtherItem, involves } from '../../explanation/facts';
import { isMatch } from '../../explanation/reader-model';
import { spellNumber } from '../frames';
import { addModal, getAuxiliary, pluralizePredicate } from '../inflection';
import { joinIndividuals, joinItems, sortNamesFirst } from '../label-lists';
import { toConsequence } from './clause';
import type { ClauseJoiner } from './clause-joiner';
import { statePremises } from './premises';

export class SubsetWriter {
  constructor(private readonly joiner: ClauseJoiner) {}

  writeFilled({ item, reasons, results }: SentenceOf<'filled'>): string {
    const { joiner } = this;
    const { lexicon, relativePronoun } = joiner;
    const singularPredicate = lexicon.describePhrase(item, 'is');
    const predicate = pluralizePredicate(singularPredicate) ?? singularPredicate;
    const count = spellNumber(lexicon.countHolders(item));
    const isSole = lexicon.countHolders(item) === 1;
    const marks = reasons.flatMap((fact) => fact.marks.map(({ mark }) => mark));
    const holders = marks
      .flatMap((mark) =>
        isMatch(mark) && involves({ mark }, item) ? getOtherItem(mark, item) : [],
      )
      .sort((a, b) => a - b);
    if (marks.length === 0 || holders.length < marks.length) {
      const premises = joiner.state(joiner.group(reasons));
      const limit = isSole
        ? `only one ${lexicon.noun.singular} ${singularPredicate}`
        : `only ${count} ${lexicon.noun.plural} ${predicate}`;
      return premises + joiner.finish(`${limit}, so ${joiner.join(results)}`);
    }
    const copula = isSole ? joiner.copula : lexicon.isPast ? 'were' : 'are';
    const verb = reasons.some(({ isSupposed }) => isSupposed) ? 'would be' : copula;
    const group = isSole
      ? `only one ${relativePronoun} ${singularPredicate}`
      : `${count} ${relativePronoun} ${predicate}`;
    const cause = `${joinIndividuals(holders, lexicon)} ${verb} the ${group}`;
    joiner.setContext();
    return joiner.finish(
      `${cause}${joiner.cite(mergeSources(reasons))}, so ${joiner.join(results)}`,
    );
  }

  writeSubset(subset: SentenceOf<'subset'>): string {
    const { joiner } = this;
    const premises = joiner.isChild ? statePremises(joiner, subset.takingMatches) : '';
    const text = this.writePair(subset) ?? premises + joiner.finish(this.joinLimit(subset));
    joiner.setContext();
    return subset.results.length > 0 ? `${text} ${joiner.finish(this.joinResults(subset))}` : text;
  }

  /** Says why each of two individuals has one of two options, and that they use up both. */
  private writePair({
    items,
    candidates,
    reasons,
    results,
  }: SentenceOf<'subset'>): string | undefined {
    const { joiner } = this;
    const { lexicon } = joiner;
    if (items.length !== 2 || reasons.length < 2 || results.length === 0) return undefined;
    const [first, second] = reasons.map((fact) => joiner.toClause(fact));
    if (first.subject !== lexicon.describeIndividual(items[0])) return undefined;
    const citation = first.citation === second.citation ? '' : first.citation;
    const choice = `${joiner.joinGroups([[{ ...first, citation }]])}, and so ${getAuxiliary(first.predicate)} ${lexicon.describeIndividual(items[1])}${second.citation}`;
    const distinctions = reasons.slice(2);
    const cause =
      distinctions.length > 0
        ? `they ${lexicon.isPast ? 'were' : 'are'} not the same ${lexicon.noun.singular}${joiner.cite(mergeSources(distinctions))}, so`
        : 'so';
    const verb = lexicon.isPast ? 'accounted' : 'account';
    const claim = `between them they ${verb} for ${joinItems(candidates, lexicon)}`;
    return `${joiner.finish(choice)} ${joiner.finish(`${cause} ${claim}`)}`;
  }

  /** Returns the words that say which options are left, and for whom. */
  private joinLimit(subset: SentenceOf<'subset'>): string {
    const { joiner } = this;
    const { lexicon } = joiner;
    const { items, candidates, takingMatches, reasons, isContinued } = subset;
    const source = joiner.cite(mergeSources(reasons));
    const options = joinItems(candidates, lexicon);
    const sortedItems = sortNamesFirst(items, lexicon);
    // In “Ana, the cat owner and the dog owner”, the second would seem to describe Ana.
    const isApposition = items.length > 2 && !lexicon.isName(sortedItems[1]);
    const individuals = joinIndividuals(
      isApposition ? sortedItems.toReversed() : sortedItems,
      lexicon,
    );
    const isSupposed = [...takingMatches, ...reasons].some((fact) => fact.isSupposed);
    if (lexicon.isName(candidates[0]))
      return `${individuals} can only be ${options}, in some order${source}`;
    const isOneEach = candidates.length === items.length;
    const hasCause = reasons.length === 0 && (takingMatches.length > 0 || isContinued);
    if (!hasCause && isOneEach) {
      const modal = isSupposed ? 'would' : 'must';
      const predicate = lexicon.describePhrase(candidates[0], 'is');
      const label = lexicon.describeItem(candidates[0]);
      const claim = predicate.endsWith(` ${label}`)
        ? addModal(predicate.slice(0, -label.length) + options, modal)
        : `${modal} ${lexicon.isPast ? 'have been' : 'be'} ${joinIndividuals(candidates, lexicon)}`;
      return `${individuals} ${claim}, in some order${source}`;
    }
    if (!hasCause) return `only ${options} are open to ${individuals}${source}`;
    const isOwnSentence = takingMatches.length === 0 || joiner.isChild;
    const subject = isOwnSentence ? 'that' : `${joiner.join(takingMatches)}, which`;
    const order = joiner.isChild ? 'one each' : 'in some order';
    const remainder = isOneEach
      ? `${options} for ${individuals}, ${order}`
      : `only ${options} open to ${individuals}`;
    return `${subject} ${isSupposed ? 'would leave' : 'leaves'} ${remainder}`;
  }

  private joinResults({ items, candidates, distinctions, results }: SentenceOf<'subset'>): string {
    const { joiner } = this;
    const [group, ...otherGroups] = joiner.group(results);
    const [{ subject }] = group;
    const isPair = items.length === 2;
    const source = joiner.cite(mergeSources(distinctions));
    if (
      !subject ||
      otherGroups.length > 0 ||
      distinctions.length === 0 ||
      joiner.lexicon.isName(candidates[0])
    )
      return `this means that ${joiner.join(results)}${source}`;
    const cause = `${subject} ${joiner.copula} ${isPair ? 'neither' : 'none'} of them`;
    return `${cause}${source}, ${toConsequence(joiner.joinPredicates(group))}`;
  }
}
