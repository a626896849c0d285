// The sentences that copy a mark from other marks, through a ○.
import { groupBy, splitIntoChunks } from '../../../../core/lists';
import type { Mark } from '../../marks';
import type { Id } from '../../model';
import type { Fact } from './argument';
import type { Discourse } from './discourse';
import {
  createFacts,
  getSubject,
  hasName,
  involves,
  listPairItems,
  listUniqueMarks,
} from './facts';
import {
  getMarkKey,
  isMatch,
  listSupportMarks,
  type CitedMark,
  type KnownMark,
  type Support,
} from './reader-model';

/** The most marks that one sentence copies from other rows. */
const MAX_LEMMAS_PER_SENTENCE = 2;

/** A mark that is copied from other marks. */
export interface Lemma extends Support {
  readonly mark: Mark;
  readonly subject: Id;
}

/** Whether the source of `lemma` is a mark of the same kind, on another item of its subject. */
function isCopiedFromAlias({ mark, subject, links, source }: Lemma): boolean {
  if (source?.mark.type !== mark.type || isMatch(source.mark) !== isMatch(mark)) return false;
  return mark.type !== 'pair' || links.every((link) => involves(link, subject));
}

/** Whether a citation of `source` covers one of `link`, with the reading that it assumes. */
const citesSameCard = (link: CitedMark, source: CitedMark): boolean =>
  link.citations.some(({ card, isAssumed }) =>
    source.citations.some((other) => other.card === card && (!isAssumed || other.isAssumed)),
  );

/** Whether `lemma` is worded as a consequence of its link alone. A supposed source must be shown. */
const isCitedAlias = (lemma: Lemma, { isChild }: Discourse): boolean =>
  isCopiedFromAlias(lemma) && !isChild && !lemma.source?.isSupposed;

/** Returns a key that lemmas share if one sentence can derive them. */
function getSentenceKey(lemma: Lemma, discourse: Discourse, topics: readonly Id[]): string {
  const { lexicon } = discourse;
  const { mark, subject, links, source } = lemma;
  const linkKey = links.map((link) => getMarkKey(link.mark)).join();
  if (isCitedAlias(lemma, discourse)) return `${subject} as ${linkKey}`;
  // Several names are ruled out for one topic by the same ○.
  if (source && topics.length === 1 && topics[0] !== subject) return `names by ${linkKey}`;
  const reasons = listSupportMarks(lemma);
  const pivot = reasons
    .flatMap((reason) => listPairItems(reason.mark))
    .find((item) => !involves({ mark }, item));
  if (reasons.length !== 2 || pivot === undefined)
    return reasons.map((reason) => getMarkKey(reason.mark)).join();
  return `${subject} via ${lexicon.isName(pivot) ? pivot : lexicon.getCategory(pivot).id}`;
}

/** Returns `reasons` for `conclusions` as facts. A ○ that no sentence has made is given as its two sources. */
function describeReasons(
  discourse: Discourse,
  reasons: readonly CitedMark[],
  topics: readonly Id[],
  conclusions: readonly Mark[],
): Fact[] {
  const { model, lexicon, isChild } = discourse;
  const mark = reasons.length === 1 && !isChild ? reasons[0].mark : undefined;
  const isUnseen =
    mark !== undefined &&
    isMatch(mark) &&
    model.isLink(mark) &&
    !model.isDirect(mark) &&
    !hasName(mark, lexicon);
  const path = isUnseen ? model.findPath(mark) : [];
  const trim = (reason: CitedMark): CitedMark => discourse.trimSources(reason);
  if (path.length !== 2) return createFacts(reasons.map(trim), lexicon, topics);
  const pivots = listPairItems(path[0].mark).filter((item) => involves(path[1], item));
  // The ○ that the conclusions speak of comes first, so that the other can be contrasted.
  const isConcluded = (link: CitedMark): boolean =>
    conclusions.flatMap(listPairItems).some((item) => involves(link, item));
  return path
    .filter((link) => !discourse.isHypothesis(link.mark))
    .toSorted((a, b) => Number(isConcluded(b)) - Number(isConcluded(a)))
    .flatMap((link, index) => {
      const isAlias = index === 0 && link.isStated && lexicon.isName(pivots[0]);
      return createFacts([{ ...trim(link), isAlias }], lexicon, pivots);
    });
}

const isOnSubject = (reason: KnownMark, lemmas: readonly Lemma[]): boolean =>
  lemmas.some(({ subject }) => involves(reason, subject));

/** Returns those of `allReasons` for `lemmas` that the text before does not make evident. */
function selectReasons(
  discourse: Discourse,
  lemmas: readonly Lemma[],
  allReasons: readonly KnownMark[],
): KnownMark[] {
  const { lexicon } = discourse;
  const [{ subject }] = lemmas;
  const isRepeated = ({ mark }: KnownMark): boolean => discourse.isInLastFact(mark);
  const hasSubject = ({ mark }: KnownMark): boolean =>
    mark.type === 'order' || getSubject(mark, lexicon, [subject]) === subject;
  // “Ana has no cat, and so is not in row 2” can follow the ○ between the cat and row 2.
  const isBackground = (reason: KnownMark): boolean =>
    isMatch(reason.mark) && !isOnSubject(reason, lemmas) && discourse.isFresh(reason.mark);
  const hasOnlyBackground = allReasons.every(
    (reason) => isBackground(reason) || hasSubject(reason),
  );
  const followsCross = (reason: KnownMark): boolean =>
    allReasons.length === 2 &&
    isRepeated(reason) &&
    (reason.mark.type === 'order' ||
      (reason.mark.type === 'pair' &&
        (reason.mark.holds
          ? discourse.isInParagraph &&
            !discourse.isChild &&
            !lemmas.some(({ mark }) => isMatch(mark))
          : discourse.canContinue)));
  const isHypothesis = ({ mark }: KnownMark): boolean => discourse.isHypothesis(mark);
  const isImplied = (reason: KnownMark): boolean =>
    allReasons.length > 1 && allReasons.some(isHypothesis)
      ? isHypothesis(reason) && lemmas.length === 1
      : (hasOnlyBackground && isBackground(reason)) || followsCross(reason);
  const isOmitted = (reason: KnownMark): boolean =>
    allReasons.every(isRepeated) || (discourse.isChild ? followsCross(reason) : isImplied(reason));
  return allReasons.filter((reason) => !isOmitted(reason));
}

/** Says the one sentence that derives `lemmas`. */
function sayLemmaGroup(discourse: Discourse, lemmas: readonly Lemma[]): void {
  const { lexicon } = discourse;
  const [{ subject }] = lemmas;
  const marks = lemmas.map(({ mark }) => mark);
  const toFacts = (reasons: readonly CitedMark[], topics: readonly Id[]): Fact[] =>
    describeReasons(discourse, reasons, topics, marks);

  // “Ana is in row 2, and so has no cat (clue 3).”
  if (isCitedAlias(lemmas[0], discourse)) {
    const copies = lemmas.flatMap(({ mark, source, links }) =>
      source
        ? { ...source, mark, isSupposed: [source, ...links].some((known) => known.isSupposed) }
        : [],
    );
    const { links } = lemmas[0];
    const isContinued = links.every(({ mark }) => discourse.isLastConclusion(mark));
    const reasons = isContinued ? [] : toFacts(links, [subject]);
    const results = toFacts(copies, [subject]);
    return discourse.say({ type: 'inference', reasons, isContinued, results }, true);
  }

  const allReasons = listUniqueMarks(lemmas.flatMap(listSupportMarks));
  const reasons = selectReasons(discourse, lemmas, allReasons);
  const results = discourse.concludeCopies(marks, [subject]);
  const [ownReasons, otherReasons] = [true, false].map((side) =>
    reasons.filter((reason) => isOnSubject(reason, lemmas) === side),
  );
  const ownFacts = toFacts(ownReasons, [subject]);
  // A ○ that takes an option is said of whoever has that option.
  const otherFacts = toFacts(
    otherReasons,
    allReasons.length > lemmas.length ? marks.flatMap(listPairItems) : [],
  );
  const subjects = new Set(reasons.map(({ mark }) => getSubject(mark, lexicon)));
  const isContrast =
    !marks.some(isMatch) &&
    (subjects.size > 1 || ![...subjects].some((item) => lexicon.isName(item))) &&
    ownFacts.length > 0 &&
    otherFacts.length > 0 &&
    reasons.every(({ mark }) => mark.type === 'pair');
  const isContinued = reasons.length < allReasons.length;
  discourse.say(
    isContrast
      ? { type: 'contrast', reasons: otherFacts, opposites: ownFacts, results }
      : { type: 'inference', reasons: [...otherFacts, ...ownFacts], isContinued, results },
    true,
  );
}

/**
 * Says from which ○s `mark` is copied, if it is a copied ○ that is supposed or uses one that the text
 * has not stated.
 */
export function deriveCopiedMatch(discourse: Discourse, mark: Mark): void {
  const { model, lexicon } = discourse;
  const links = isMatch(mark) && !model.isDirect(mark) ? model.findPath(mark) : [];
  if (!links.some(({ isStated, isSupposed }) => !isStated || isSupposed)) return;
  const isSupposed = links.some((link) => link.isSupposed);
  // “Ana would have the cat, and so would be in row 2 (clue 3).”
  const citedLinks = links.filter(
    (link) =>
      (isSupposed || !hasName(link.mark, lexicon)) &&
      !discourse.isChild &&
      !link.isSupposed &&
      link.citations.length > 0,
  );
  const reasons = links
    .filter((link) => !discourse.isRecent(link.mark) && !citedLinks.includes(link))
    .map((link) => discourse.trimSources(link));
  const citations = citedLinks.flatMap((link) => link.citations);
  discourse.say({
    type: 'inference',
    reasons: createFacts(reasons, lexicon),
    results: createFacts([{ mark, citations, isSupposed }], lexicon),
  });
}

/** Whether `lemma` needs no sentence, but only the sources of its support. */
export function isEvident(lemma: Lemma, discourse: Discourse): boolean {
  const { lexicon, model, isChild } = discourse;
  const { mark, links, source } = lemma;
  // A × in the row or the column of a ○ is evident.
  if (!source) {
    const [link] = links;
    // The clue that gives another the option would seem not to mention the subject.
    const isSeen = links.length === 1 && (link.isStated || involves(link, lemma.subject));
    return isMatch(mark) || (isSeen && !isChild && model.isDirect(link.mark));
  }
  // A value of a category rules out its other values.
  if (links.length === 0) return source.mark.type === mark.type;
  const isPlain = !isChild && !listPairItems(source.mark).some((item) => lexicon.isShared(item));
  const isRemembered = (link: KnownMark): boolean =>
    citesSameCard(link, source) ||
    (!(mark.type === 'pair' && discourse.isLastConclusion(link.mark)) &&
      (discourse.isRecent(link.mark) || (discourse.isInStep(link.mark) && !link.isSupposed)));
  return isPlain && isCopiedFromAlias(lemma) && links.every(isRemembered);
}

/**
 * Returns `lemma`, if it is a × between two ○s, as a copy through the one on its subject, with the
 * sources of the other. That is done if others of `lemmas` are such copies, or the other ○ is fresh.
 */
function joinAliases(discourse: Discourse, lemma: Lemma, lemmas: readonly Lemma[]): Lemma {
  const { mark, subject, links, source } = lemma;
  const ownLink = links.find((link) => involves(link, subject));
  const otherLink = links.find((link) => link !== ownLink);
  if (source || links.length !== 2 || !ownLink || !otherLink) return lemma;
  const hasSibling = lemmas.some(
    (other) =>
      other.subject === subject &&
      isCitedAlias(other, discourse) &&
      other.links.every((link) => getMarkKey(link.mark) === getMarkKey(ownLink.mark)),
  );
  const hasSource = otherLink.citations.length > 0 || otherLink.step !== undefined;
  // A ○ of the step before would go unsaid.
  const wouldBeOmitted =
    discourse.isFresh(otherLink.mark) && !discourse.isInStep(otherLink.mark) && !discourse.isChild;
  return (hasSibling || wouldBeOmitted) &&
    hasSource &&
    !otherLink.isSupposed &&
    discourse.model.isDirect(otherLink.mark)
    ? { ...lemma, links: [ownLink], source: { ...otherLink, mark } }
    : lemma;
}

/** Says the sentences that derive `lemmas`, starting from the marks that are recent. */
export function sayLemmas(
  discourse: Discourse,
  lemmas: readonly Lemma[],
  topics: readonly Id[],
): void {
  const countRecent = (lemma: Lemma): number =>
    listSupportMarks(lemma).filter(({ mark }) => discourse.isRecent(mark)).length;
  const groups = groupBy(
    lemmas
      .map((lemma) => joinAliases(discourse, lemma, lemmas))
      .toSorted((a, b) => countRecent(b) - countRecent(a)),
    (lemma) => getSentenceKey(lemma, discourse, topics),
  );
  const chunks = [...groups.values()].flatMap((group) =>
    splitIntoChunks(
      group,
      isCitedAlias(group[0], discourse) ? group.length : MAX_LEMMAS_PER_SENTENCE,
    ),
  );
  for (const chunk of chunks) sayLemmaGroup(discourse, chunk);
}
