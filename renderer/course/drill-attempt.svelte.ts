import type { Drill } from '#shared/course/drill';
import { RESULT_BY_VERDICT, type OutcomeResult } from '#shared/course/outcomes';
import type { DrillJudgement } from '#shared/kinds/drill-contract';
import type { Kind, Moves } from '#shared/kinds/registry';
import { language } from '../ui/language';
import type { RunLessonJob } from './lesson-source';

/** A learner's answer to one drill, and its judgement. */
export class DrillAttempt<K extends Kind> {
  moves = $state.raw<readonly Moves[K][]>([]);
  /** Of the current `moves`. Any change to them resets it. */
  judgement = $state.raw<DrillJudgement>();
  hasCheckFailed = $state(false);
  isAnswerShown = $state(false);
  readonly isCorrect: boolean = $derived(this.judgement?.verdict === 'correct');
  readonly isWrong: boolean = $derived(this.judgement?.verdict === 'false');
  /** Whether the answer is complete, and is false or does not follow by the drill's rule. */
  readonly needsRetry: boolean = $derived(
    this.judgement !== undefined && !this.isCorrect && this.judgement.verdict !== 'incomplete',
  );
  private pendingCheck: AbortController | undefined;

  constructor(
    private readonly drill: Drill<K>,
    private readonly runJob: RunLessonJob,
    private readonly onresult: (result: OutcomeResult) => void,
  ) {}

  play(move: Moves[K]): void {
    this.setMoves([...this.moves, move]);
  }

  undo(): void {
    this.setMoves(this.moves.slice(0, -1));
  }

  reset(): void {
    this.setMoves([]);
  }

  showAnswer(): void {
    this.cancelCheck();
    this.isAnswerShown = true;
    this.onresult('shown');
  }

  async check(): Promise<void> {
    if (this.pendingCheck) return;
    this.pendingCheck = new AbortController();
    const { signal } = this.pendingCheck;
    const query = { drill: this.drill, moves: this.moves, language: language.value };
    const outcome = await this.runJob('judgeDrillAnswer', query, { signal });
    if (signal.aborted) return;
    this.pendingCheck = undefined;
    this.hasCheckFailed = outcome.status !== 'done';
    if (outcome.status !== 'done') return;
    this.judgement = outcome.value;
    const result = RESULT_BY_VERDICT[outcome.value.verdict];
    if (result) this.onresult(result);
  }

  cancelCheck(): void {
    this.pendingCheck?.abort();
    this.pendingCheck = undefined;
  }

  private setMoves(moves: readonly Moves[K][]): void {
    if (this.isCorrect || this.isAnswerShown) return;
    this.cancelCheck();
    this.moves = moves;
    this.judgement = undefined;
    this.hasCheckFailed = false;
  }
}
