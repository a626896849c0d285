// The sentences that say what else a new ○ tells of its individual.
import type { Mark, Pairing } from '../../marks';
import type { Discourse } from './discourse';
import { createFacts, involves, listPairItems } from './facts';
import { createPairing, type KnownMark } from './reader-model';

/** Says who the individual of `match` is, if `match` names nobody and a name is linked to it. */
function planIdentity(discourse: Discourse, match: Pairing, isSole: boolean): void {
  const { model, lexicon, isChild } = discourse;
  const name = model.getName(match.a);
  const oldItems = model.findLinksWithout(name, match);
  const [ownItem, newItem] = oldItems.has(match.a) ? [match.a, match.b] : [match.b, match.a];
  const [link] = oldItems.get(ownItem) ?? [];
  if (ownItem === name) return;
  const mark = createPairing(name, newItem, true);
  discourse.say(
    isSole && !isChild && link.isStated
      ? { type: 'identity', name, results: createFacts([{ ...link, mark }], lexicon) }
      : {
          type: 'inference',
          reasons: createFacts([discourse.trimSources(link)], lexicon),
          isCorollary: true,
          results: discourse.conclude([mark]),
        },
    isSole,
  );
  model.addStated(link);
}

/** Returns the other ○s that `match` gives its individual, each with the ○ from which it is copied. */
function listCopies(discourse: Discourse, match: Pairing): { link: KnownMark; mark: Mark }[] {
  const { model, isChild } = discourse;
  const name = model.getName(match.a);
  const oldItems = model.findLinksWithout(name, match);
  const newItem = oldItems.has(match.a) ? match.b : match.a;
  const copies = [...model.findLinksWithout(newItem, match)].flatMap(([item, [link]]) => {
    const mark = createPairing(name, item, true);
    return item !== newItem && !oldItems.has(item) && !model.isStated(mark) ? { link, mark } : [];
  });
  // A list of copies omits those whose ○ the step has just used.
  const newCopies = copies.filter(({ link }) => isChild || !discourse.isInStep(link.mark));
  return newCopies.length > 0 ? newCopies : copies;
}

/** Says what else `matches`, which the sentence before concludes, tell of named individuals. */
export function planCorollaries(discourse: Discourse, matches: readonly Pairing[]): void {
  const { model, lexicon, isChild } = discourse;
  const namedMatches = matches.filter(({ a }) => lexicon.isName(model.getName(a)));
  const copyLists = namedMatches.map((match) => listCopies(discourse, match));
  for (const match of namedMatches) planIdentity(discourse, match, matches.length === 1);
  // A child is told the ○ from which each is copied.
  for (const copies of isChild ? copyLists : [copyLists.flat()]) {
    if (copies.length === 0) continue;
    const links = copies
      .filter(({ link }) => isChild && (matches.length > 1 || !discourse.isInStep(link.mark)))
      .map(({ link }) => discourse.trimSources(link));
    const topics = links
      .flatMap(({ mark }) => listPairItems(mark))
      .filter((item) => namedMatches.some((mark) => involves({ mark }, item)));
    const results = copies.map(({ link, mark }) =>
      isChild ? { mark, citations: [] } : { ...link, mark },
    );
    discourse.say(
      {
        type: 'inference',
        reasons: createFacts(links, lexicon, topics),
        isCorollary: true,
        results: createFacts(results, lexicon),
      },
      matches.length === 1,
    );
    for (const { link } of copies) model.addStated(link);
  }
}
