// Finds the two options of a row that a clue offers, or that an earlier sentence has listed.
import type { Mark } from '../../marks';
import type { Id } from '../../model';
import type { Citation } from '../../reasoning/step';
import { getReferences } from '../../references';
import type { Fact } from './argument';
import type { Discourse } from './discourse';
import { getOtherItem, listPairItems } from './facts';
import { createPairing, isMatch } from './reader-model';
import { createCandidatesFact, offersChoice } from './rows';
import { listOtherOptions, recallCandidates } from './row-sentences';
import { listRowOptions } from './statement-row';

/** Returns the choice of two options that the clue which gives `cross` offers `item`, if it does. */
function findClueChoice(discourse: Discourse, item: Id, cross: Mark): Fact | undefined {
  const { cards, lexicon, model } = discourse;
  const { links, source } = model.findSupport(cross);
  const citation = links.length === 0 && source?.step === undefined && source?.citations.at(0);
  if (!citation) return undefined;
  const crossedOption = getOtherItem(cross, item);
  const category = lexicon.getCategory(crossedOption);
  for (const { statement } of cards[citation.card].claims) {
    const options = [...new Set(getReferences(statement))].filter(
      (id) => lexicon.isItem(id) && lexicon.getCategory(id) === category,
    );
    if (options.length !== 2 || options.includes(crossedOption)) continue;
    if (!offersChoice(statement, item, options)) continue;
    const crosses = listOtherOptions(discourse, options).map((option) => ({
      mark: createPairing(item, option, false),
      citations: [citation],
    }));
    return createCandidatesFact({ item, crosses }, lexicon);
  }
  return undefined;
}

/** Adds the other ×s of any choice of two options that the clue which gives `mark` offers. */
export function completeChoice(discourse: Discourse, mark: Mark): void {
  for (const item of isMatch(mark) ? [] : listPairItems(mark))
    for (const cross of findClueChoice(discourse, item, mark)?.marks ?? [])
      discourse.model.addUnstated(cross.mark, cross.citations);
}

/** A list of the options of a row, and the clue that offers them, if one does. */
export interface Choice {
  readonly list: Fact;
  readonly by?: Citation;
}

/**
 * Returns the list of two options for `item` that a clue or an earlier sentence gives, if it says
 * more than the clues for `crosses`, which are the ×s on all options but `candidate`.
 */
export function recallChoice(
  discourse: Discourse,
  item: Id,
  candidate: Id,
  crosses: readonly Mark[],
): Choice | undefined {
  const { model } = discourse;
  const openCrosses = crosses.filter(
    (cross) => !model.findTakingMatch(getOtherItem(cross, item), item),
  );
  const list = discourse.lists.findLast(item, candidate);
  if (list && list === discourse.lastFact) return { list };
  const clueChoice = openCrosses
    .map((cross) => findClueChoice(discourse, item, cross))
    .find(Boolean);
  if (clueChoice) return { list: clueChoice, by: clueChoice.citations[0] };
  const options = listRowOptions(list, discourse.lexicon);
  const isDerived = (cross: Mark): boolean => {
    const { source } = model.findSupport(cross);
    return !options.includes(getOtherItem(cross, item)) && source?.citations.length === 0;
  };
  return options.length === 2 && openCrosses.some(isDerived)
    ? { list: recallCandidates(discourse, item, options) }
    : undefined;
}
