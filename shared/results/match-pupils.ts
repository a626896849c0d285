// Matches records to the members of classes by name, and groups matched records by pupil.
import { disambiguateNames, listMembers, type ClassList, type Pupil } from '../classes/class-list';
import { createNameIndex, type NameIndex } from '../classes/name-index';
import { groupBy } from '../core/lists';
import { normalizePlayerName } from '../play/attempt';
import type { AttemptSummary } from './attempt-summary';
import { identifyPlayers, type PlayerIdentity } from './identity';

/** The `pupilId` of a record that the teacher has said is no class member's. */
export const NO_PUPIL = '';

export interface PupilMatch {
  readonly summary: AttemptSummary;
  readonly pupilId: string;
}

/** One player's records of one handout. */
type Submission = readonly AttemptSummary[];

/** Returns the name under which `summary` was played, or the teacher's correction of it. */
export const getTypedName = ({ assignedPlayer, player }: AttemptSummary): string =>
  assignedPlayer ?? player;

export class PupilMatcher {
  /** Includes removed pupils. Names are unique within a class. */
  private readonly pupilsById: ReadonlyMap<string | undefined, Pupil & { classId: string }>;
  private readonly indexByClassId: ReadonlyMap<string | undefined, NameIndex>;

  constructor(classes: readonly ClassList[]) {
    this.pupilsById = new Map(
      classes.flatMap(({ id: classId, pupils }) =>
        [
          ...disambiguateNames(pupils.filter(({ isRemoved }) => !isRemoved)),
          ...pupils.filter(({ isRemoved }) => isRemoved),
        ].map((pupil) => [pupil.id, { ...pupil, classId }] as const),
      ),
    );
    this.indexByClassId = new Map(classes.map((list) => [list.id, createNameIndex(list)]));
  }

  /** Returns `undefined` if `summary` is unmatched, or its pupil's class has been deleted. */
  getClassId({ pupilId }: AttemptSummary): string | undefined {
    return this.pupilsById.get(pupilId)?.classId;
  }

  /** Returns the class of the pupil of `summary` or, if that is undecided, of its handout. */
  getExpectedClassId(summary: AttemptSummary): string | undefined {
    if (this.isDecided(summary)) return this.getClassId(summary);
    const classId = summary.handout?.classId;
    return this.indexByClassId.has(classId) ? classId : undefined;
  }

  /**
   * Returns the matches of those `summaries` that have no pupil yet and exactly one candidate.
   *
   * @param ownerId The project or class that stores `summaries`.
   */
  findMatches(summaries: readonly AttemptSummary[], ownerId: string): PupilMatch[] {
    if (this.pupilsById.size === 0 || summaries.every((summary) => this.isDecided(summary)))
      return [];
    const submissions = identifyPlayers(summaries).flatMap((player) => [
      ...groupBy(player.summaries, ({ handout }) => handout?.id).values(),
    ]);
    return [...groupBy(submissions, ([{ handout }]) => handout?.id).values()].flatMap((group) =>
      this.matchSubmissions(group, group[0][0].handout?.classId ?? ownerId),
    );
  }

  /** Groups `summaries` by pupil, and the rest by typed name. */
  identifyPlayers(summaries: readonly AttemptSummary[]): PlayerIdentity[] {
    const summariesByPupil = groupBy(summaries, ({ pupilId }) => this.pupilsById.get(pupilId));
    return [...summariesByPupil].flatMap(([pupil, group]) =>
      pupil ? createPupilIdentity(pupil, group) : identifyPlayers(group),
    );
  }

  private isDecided({ pupilId }: AttemptSummary): boolean {
    return pupilId === NO_PUPIL || this.pupilsById.has(pupilId);
  }

  /** @param submissions Those of one handout, which went to the class `classId` if that exists. */
  private matchSubmissions(submissions: readonly Submission[], classId: string): PupilMatch[] {
    const findPupil = this.createPupilFinder(submissions, classId);
    const submissionsByName = groupBy(submissions, ([summary]) =>
      normalizePlayerName(getTypedName(summary)),
    );
    return [...submissionsByName.values()].flatMap((homonyms) =>
      homonyms.flatMap((submission) => {
        // Two players under one name cannot both be the pupil who has that name.
        const namedPupil =
          homonyms.length === 1 ? findPupil(getTypedName(submission[0])) : undefined;
        const decidedSummaries = submission.filter((summary) => this.isDecided(summary));
        return submission.flatMap((summary) => {
          if (this.isDecided(summary)) return [];
          const sibling = decidedSummaries.findLast(
            ({ playerId }) => playerId === summary.playerId,
          );
          const pupilId = sibling?.pupilId ?? namedPupil?.id;
          return pupilId === undefined ? [] : { summary, pupilId };
        });
      }),
    );
  }

  /**
   * A number or a part of a name identifies a pupil only in a known class. A full name that several
   * classes have goes to the class that has the most names of `submissions`.
   */
  private createPupilFinder(
    submissions: readonly Submission[],
    classId: string,
  ): (typedName: string) => Pupil | undefined {
    const getOnly = (pupils: readonly Pupil[]): Pupil | undefined =>
      pupils.length === 1 ? pupils[0] : undefined;
    const classIndex = this.indexByClassId.get(classId);
    if (classIndex) return (typedName) => getOnly(classIndex.findCandidates(typedName));

    const typedNames = submissions.map(([summary]) => getTypedName(summary));
    const rankedIndices = Array.from(this.indexByClassId.values(), ({ findByFullName }) => ({
      findByFullName,
      matchCount: typedNames.filter((name) => findByFullName(name).length > 0).length,
    })).sort((a, b) => b.matchCount - a.matchCount);
    return (typedName) => {
      const matching = rankedIndices.filter((index) => index.findByFullName(typedName).length > 0);
      const best = matching.filter(({ matchCount }) => matchCount === matching[0].matchCount);
      return getOnly(best.flatMap(({ findByFullName }) => findByFullName(typedName)));
    };
  }
}

export const createPupilIdentity = (
  { id, name }: Pupil,
  summaries: readonly AttemptSummary[],
): PlayerIdentity => ({
  // A normalized name has no space before a letter, so it cannot equal this key.
  key: `pupil id${id}`,
  name,
  pupilId: id,
  summaries: summaries.toSorted((a, b) => a.start - b.start),
});

/** Returns the pupils with none of `summaries`, in each of `classes` that their handouts were for. */
export function listMissingPupils(
  classes: readonly ClassList[],
  summaries: readonly AttemptSummary[],
): PlayerIdentity[] {
  const classIds = new Set(summaries.map(({ handout }) => handout?.classId));
  const pupilIds = new Set(summaries.map(({ pupilId }) => pupilId));
  return classes
    .filter(({ id }) => classIds.has(id))
    .flatMap(listMembers)
    .filter(({ id }) => !pupilIds.has(id))
    .map((pupil) => createPupilIdentity(pupil, []));
}
