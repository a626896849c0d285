// Version 1 saved a game under a name and a puzzle only. These rules decide where it may continue.
import { replayEvents } from './game-state';
import type { Handout } from './handout';
import { isSamePuzzle } from './game-rules';
import type { SavedGame } from './saved-game';

/** The length at which version 1 began to drop links from its list. */
const MAX_V1_LINKS = 12;

/** Represents the studio's practice page where a handout id is expected. */
const PRACTICE_ID = 'practice';

/** Represents any link that version 1 dropped from its list. */
const UNKNOWN_ID = 'unknown';

/** Records that the version 1 game `gameId` was deleted in one handout, while others may need it. */
export interface Tombstone {
  readonly handoutId: string;
  readonly gameId: string;
}

const hasPuzzle = ({ puzzles }: Handout, { attempt }: SavedGame): boolean =>
  puzzles.some((puzzle) => isSamePuzzle(puzzle, attempt));

/** How `handout`, or the practice page if it is undefined, treats the named games of version 1. */
export class V1GamePolicy {
  private readonly handoutId: string;

  /** @param v1Handouts The links that version 1 opened on this device. */
  constructor(
    private readonly handout: Handout | undefined,
    private readonly v1Handouts: readonly Handout[],
    private readonly getTombstones: () => readonly Tombstone[],
  ) {
    this.handoutId = handout?.id ?? PRACTICE_ID;
  }

  /**
   * Whether a player with the name of `game` may continue it here, as a copy. A handout without
   * hints is a test, and continues only a game that cannot have been played anywhere else.
   */
  canContinue(game: SavedGame): boolean {
    if (this.isDeletedIn(this.handoutId, game)) return false;
    if (this.handout?.hints) return hasPuzzle(this.handout, game);
    const originIds = this.getOriginIds(game);
    return this.handout
      ? originIds.every((id) => id === this.handoutId)
      : originIds.includes(PRACTICE_ID);
  }

  /** Whether `game` may be this test's, and no link can continue it. It is offered for handing in only. */
  isOrphaned(game: SavedGame): boolean {
    if (!this.handout || !hasPuzzle(this.handout, game)) return false;
    if (this.isDeletedIn(this.handoutId, game)) return false;
    return ![this.handout, ...this.v1Handouts].some((handout) =>
      new V1GamePolicy(handout, this.v1Handouts, this.getTombstones).canContinue(game),
    );
  }

  createTombstone({ attempt }: SavedGame): Tombstone {
    return { handoutId: this.handoutId, gameId: attempt.id };
  }

  /** Whether deleting `game` here leaves no handout in which it may have been played. */
  canRemove(game: SavedGame): boolean {
    return this.getOriginIds(game).every(
      (id) => id === this.handoutId || this.isDeletedIn(id, game),
    );
  }

  private isDeletedIn(handoutId: string, { attempt }: SavedGame): boolean {
    return this.getTombstones().some(
      (tombstone) => tombstone.handoutId === handoutId && tombstone.gameId === attempt.id,
    );
  }

  /** Returns the ids of the handouts in which `game` can have been played. It is never empty. */
  private getOriginIds(game: SavedGame): string[] {
    const hasHints = replayEvents(game.attempt.events).hintCount > 0;
    const linkIds = this.v1Handouts
      .filter((handout) => (handout.hints || !hasHints) && hasPuzzle(handout, game))
      .map(({ id }) => id);
    const knownIds = linkIds.length > 0 ? linkIds : [PRACTICE_ID];
    return this.v1Handouts.length < MAX_V1_LINKS ? knownIds : [...knownIds, UNKNOWN_ID];
  }
}
