// What an elimination says of the options that other individuals have.
import { findMinBy } from '../../../../core/lists';
import type { Id } from '../../model';
import type { Fact } from './argument';
import type { Discourse } from './discourse';
import { createFacts, hasName, listPairItems, listUniqueMarks } from './facts';
import { expandMatch, listTakingMatches } from './premises';
import { createPairing, isMatch, type CitedMark } from './reader-model';
import { deriveCopiedMatch } from './lemmas';

/**
 * Returns the ○s that take `options` from `item`, and that the text has neither stated nor shown how to copy. One that is copied
 * under a hypothesis is first derived in a sentence.
 */
export function recallNewMatches(
  discourse: Discourse,
  item: Id,
  options: readonly Id[],
): CitedMark[] {
  const { model } = discourse;
  return listTakingMatches(discourse, item, options)
    .filter(({ mark }) => !model.isStated(mark))
    .flatMap((match) => {
      if (model.isDirect(match.mark)) return match;
      const isDerived = !match.isStated && hasName(match.mark, discourse.lexicon);
      if (!match.isSupposed && !discourse.isChild && !isDerived)
        return match.isStated ? [] : expandMatch(discourse, match);
      const isEvident =
        !discourse.isChild &&
        discourse.lexicon.isName(item) &&
        match.isStated &&
        expandMatch(discourse, match).length > 1;
      if (!isEvident) deriveCopiedMatch(discourse, match.mark);
      return [];
    });
}

/** Returns `matches`, which take some of `options`, as facts about those who take them. */
export function describeMatches(
  { lexicon }: Discourse,
  matches: readonly CitedMark[],
  options: readonly Id[],
): Fact[] {
  const items = matches.flatMap(({ mark }) => listPairItems(mark));
  const holders = items.filter((item) => !options.includes(item));
  // An item that two ○s have in common is the subject of both.
  const pivots = holders.filter((item, index) => holders.indexOf(item) < index);
  return createFacts(listUniqueMarks(matches), lexicon, pivots.length > 0 ? pivots : holders);
}

/** Returns the ×s between `item` and `options`, which others have, with the sources of those ○s. */
export function citeTakenOptions(
  discourse: Discourse,
  item: Id,
  options: readonly Id[],
): CitedMark[] {
  return options.flatMap((option) => {
    const match = discourse.model.findTakingMatch(option, item)?.mark;
    const links = match && isMatch(match) ? discourse.model.findPath(match) : [];
    // Of the ○s from which one is copied, the last to be made has given it.
    const source = findMinBy(links, ({ step = 0 }) => -step);
    const mark = createPairing(item, option, false);
    return source ? discourse.trimSources({ ...source, mark }) : [];
  });
}

/** Whether the last fact is a ○ between the categories of `item` and `option`, or follows from one. */
export function isAfterMatch(discourse: Discourse, item: Id, option: Id): boolean {
  const { lexicon, model } = discourse;
  const categories = [item, option].map((id) => lexicon.getCategory(id));
  return discourse
    .listRecentMarks()
    .some(
      (mark) =>
        isMatch(mark) &&
        !model.findLinks(mark.a).has(option) &&
        [mark.a, mark.b].every((id) => categories.includes(lexicon.getCategory(id))),
    );
}
