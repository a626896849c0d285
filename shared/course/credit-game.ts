// Turns the events of a game of any kind into evidence for each rule.
import type { ElementIndex } from '../core/play';
import { collectValues, runWithBudget, type Task } from '../core/task';
import type { KindEngine, KindPosition } from '../kinds/contract';
import type { RuleCredit } from '../kinds/drill-contract';
import { ENGINES } from '../kinds/engines';
import { DEFINITIONS, type Kind, type KindTypesFor, type Moves } from '../kinds/registry';
import { PLAYER_MESSAGES } from '../messages/player';
import { parseEvent, type GameEvent, type StoredEvent } from '../play/events';
import { INITIAL_GAME_STATE, reduceEvent } from '../play/game-state';
import type { SolvedPuzzle } from '../play/solve-serialized';
import { countEvidence, type EvidenceType, type Observation, type RuleEvidence } from './evidence';

/** A hint that takes more yields than this to recompute aids only the next entry. */
const HINT_YIELD_BUDGET = 5000;

/** An entry that follows more undos than this was found by trial and error. */
const MAX_UNDO_COUNT = 3;

/** A game is guesswork if more than either fraction of its unhinted entries has these types. */
const MAX_FRACTIONS = { mistaken: 0.25, mistakenOrGuessed: 0.5 } as const;

/** This many mistaken or guessed entries are slips, whatever fraction of a short game they are. */
const MAX_SLIP_COUNT = 1;

/** A game is guesswork if the marking of mistakes prompted more entries than this. */
const MAX_PROMPTED_COUNT = 1;

/** Classifies the first entry in each element. Pass the events to `applyEvent` in order. */
class EntryObserver<K extends Kind> {
  readonly observations = new Map<ElementIndex, Observation>();
  /** The number of entries that superseded a move after the board had marked it as a mistake. */
  promptedCount = 0;
  private readonly engine: KindEngine<KindTypesFor<K>>;
  /** Indexed by move count. Positions after the current one have been undone. */
  private readonly positions: KindPosition<KindTypesFor<K>>[];
  private readonly hintedElements = new Set<ElementIndex>();
  private state = INITIAL_GAME_STATE;
  /** What has happened since the previous entry. */
  private interval = { hasHint: false, undoCount: 0 };
  /** Whether the board has marked a new mistake since the previous move. */
  private isFlagged = false;
  /** The position before the previous move, if the current move supersedes that move. */
  private supersededPosition: KindPosition<KindTypesFor<K>> | undefined;

  constructor(
    private readonly kind: K,
    solvedPuzzle: SolvedPuzzle<K>,
  ) {
    this.engine = ENGINES[kind];
    const position = DEFINITIONS[kind].rules.createPosition(solvedPuzzle.puzzle);
    this.positions = [{ ...solvedPuzzle, position }];
  }

  get current(): KindPosition<KindTypesFor<K>> {
    return this.positions[this.state.current.moveCount];
  }

  /**
   * Returns `false` if `event` is an invalid move.
   *
   * @param nextEvent The first later event that is not a `flag` or a `warning`.
   */
  *applyEvent(event: GameEvent, nextEvent: GameEvent | undefined): Task<boolean> {
    const before = this.current;
    this.state = reduceEvent(this.state, event);
    if (event.type === 'back') this.interval.undoCount++;
    if (event.type === 'hint') yield* this.recordHint(event.stage);
    if (event.type === 'warning') this.interval.hasHint = true;
    if (event.type === 'flag') this.isFlagged = true;
    if (event.type !== 'move') return true;

    const isPrompted = this.isFlagged && this.supersededPosition !== undefined;
    this.isFlagged = false;
    if (isPrompted) this.promptedCount++;
    const move = this.parseMove(event);
    const position =
      move && DEFINITIONS[this.kind].rules.applyMove(before.puzzle, before.position, move);
    if (!move || !position) return false;
    this.positions[this.state.current.moveCount] = { ...before, position };
    const nextMove = this.parseMove(nextEvent);
    if (nextMove && this.engine.isSupersededBy?.(move, nextMove)) {
      this.supersededPosition = before;
      return true;
    }
    const credits = yield* this.engine.creditMove(this.supersededPosition ?? before, move);
    this.recordCredits(credits, isPrompted);
    this.supersededPosition = undefined;
    return true;
  }

  private parseMove(event: GameEvent | undefined): Moves[K] | undefined {
    return event?.type === 'move' ? DEFINITIONS[this.kind].rules.parseMove(event.move) : undefined;
  }

  /** A hint aids the next entry, and the entries that it leads to whenever they are made. */
  private *recordHint(stage: number): Task<void> {
    this.interval.hasHint = true;
    // Stage 0 is help with a mistake, and later stages continue the hint of stage 1.
    if (stage === 1) yield* runWithBudget(HINT_YIELD_BUDGET, this.addHintedElements());
  }

  private *addHintedElements(): Task<void> {
    const { engine, current } = this;
    if (engine.isSolved(current) || (yield* engine.findMistakes(current)).length > 0) return;
    const steps = yield* engine.findHint(current);
    const hintSteps = yield* collectValues(
      engine.describeSteps(current, steps, PLAYER_MESSAGES.en),
    );
    const moves = hintSteps.flatMap((step) => step.moves);
    for (const move of moves)
      for (const { element } of yield* engine.creditMove(current, move))
        this.hintedElements.add(element);
  }

  private recordCredits(credits: readonly RuleCredit[], isPrompted: boolean): void {
    const firstCredits = credits.filter(({ element }) => !this.observations.has(element));
    for (const credit of firstCredits)
      this.observations.set(credit.element, {
        rule: credit.rule,
        type: this.classify(credit, isPrompted),
      });
    if (credits.length > 0) this.interval = { hasHint: false, undoCount: 0 };
  }

  private classify(
    { element, isCorrect, skippedEntryCount }: RuleCredit,
    isPrompted: boolean,
  ): EvidenceType {
    // After a savepoint the player is testing a case, in which incorrect entries are expected.
    if (!isCorrect) return this.state.savepoint === undefined ? 'mistaken' : 'guessed';
    if (this.interval.hasHint || this.hintedElements.has(element)) return 'hinted';
    const isDerived =
      !isPrompted && skippedEntryCount === 0 && this.interval.undoCount <= MAX_UNDO_COUNT;
    return isDerived ? 'unaided' : 'guessed';
  }
}

function isGuesswork(observations: readonly Observation[]): boolean {
  const countType = (type: EvidenceType): number =>
    observations.filter((observation) => observation.type === type).length;
  const unhintedCount = observations.length - countType('hinted');
  const suspectCount = countType('mistaken') + countType('guessed');
  if (suspectCount <= MAX_SLIP_COUNT) return false;
  return (
    countType('mistaken') > MAX_FRACTIONS.mistaken * unhintedCount ||
    suspectCount > MAX_FRACTIONS.mistakenOrGuessed * unhintedCount
  );
}

/**
 * Credits the first entry in each element to the simplest rule that gives it. A correct entry is
 * `guessed` if it skips entries that it depends on, follows trial and error, is prompted by the marking
 * of mistakes, or is in a game that is guesswork as a whole. Returns `undefined` if `events` has an invalid move.
 */
export function* creditGame<K extends Kind>(
  { kind, events }: { readonly kind: K; readonly events: readonly StoredEvent[] },
  solvedPuzzle: SolvedPuzzle<K>,
): Task<RuleEvidence | undefined> {
  const observer = new EntryObserver(kind, solvedPuzzle);
  const gameEvents = events.map(parseEvent);
  for (const [index, event] of gameEvents.entries()) {
    if (ENGINES[kind].isSolved(observer.current)) break;
    const nextEvent = gameEvents
      .slice(index + 1)
      .find(({ type }) => type !== 'flag' && type !== 'warning');
    const isValid = yield* observer.applyEvent(event, nextEvent);
    if (!isValid) return undefined;
  }
  const observations = [...observer.observations.values()];
  if (observer.promptedCount <= MAX_PROMPTED_COUNT && !isGuesswork(observations))
    return countEvidence(observations);
  return countEvidence(
    observations.map(({ rule, type }) => ({ rule, type: type === 'unaided' ? 'guessed' : type })),
  );
}
