import { untrack } from 'svelte';
import type { HintStep } from '#shared/core/play';
import type { RunJob } from '#shared/jobs/contract';
import type { Kind, Moves } from '#shared/kinds/registry';
import type { PositionCheck } from '#shared/play/hint-jobs';
import { language } from '../ui/language';
import type { Game } from './game.svelte';

export type RunHintJob = RunJob<'checkPosition' | 'findHint'>;

/**
 * Hint stages: 1 gives the location, 2 the rule, 3 the first step. Each later stage is one more
 * step.
 */
export const FIRST_STEP_STAGE = 3;

export type HintState<K extends Kind> =
  | { readonly type: 'thinking' | 'mistakeFirst' | 'noMistake' | 'failed' }
  | {
      readonly type: 'hint';
      readonly stage: number;
      readonly steps: readonly HintStep<Moves[K]>[];
    };

/**
 * Checks each position of `game`, detects a solved one, and provides hints. Construct it in a
 * component.
 */
export class HintController<K extends Kind> {
  /** `positionCheck` and `hintState` are reset whenever the position changes. */
  positionCheck = $state.raw<PositionCheck>();
  hintState = $state.raw<HintState<K>>();
  /** Whether a teacher asked for `hintState`. */
  isFromTeacher = $state(false);
  isUnplayable = $state(false);
  private pendingCheck: Promise<PositionCheck | undefined> = Promise.resolve(undefined);
  private signal?: AbortSignal;

  constructor(
    private readonly game: Game<K>,
    private readonly runJob: RunHintJob,
  ) {
    const positionKey = $derived(
      `${game.attempt.id} ${language.value} ${JSON.stringify(game.moves)}`,
    );
    $effect(() => {
      const abortController = new AbortController();
      if (positionKey)
        this.pendingCheck = untrack(() => this.checkPosition(abortController.signal));
      return () => abortController.abort();
    });
  }

  /** Shows the next stage of a hint, or reports a mistake if the position has one. */
  async advanceHint({ isFromTeacher = false } = {}): Promise<void> {
    const { hintState, game, signal } = this;
    this.isFromTeacher = isFromTeacher;
    if (hintState?.type === 'thinking' || hintState?.type === 'mistakeFirst') return;
    if (hintState?.type === 'hint') {
      const lastStage = FIRST_STEP_STAGE + hintState.steps.length - 1;
      if (hintState.stage < lastStage) this.showHint(hintState.steps, hintState.stage + 1);
      return;
    }
    const positionCheck = await this.awaitPositionCheck();
    if (!positionCheck) return;
    if (positionCheck.mistakes.length > 0) {
      game.annotate({ type: 'hint', stage: 0 });
      this.hintState = { type: 'mistakeFirst' };
      return;
    }
    const query = { ...game.serializedPuzzle, moves: game.moves, language: language.value };
    const outcome = await this.runJob('findHint', query, { signal });
    const steps = outcome.status === 'done' ? (outcome.value as readonly HintStep<Moves[K]>[]) : [];
    if (steps.length > 0) this.showHint(steps, 1);
    else if (!signal?.aborted) this.hintState = { type: 'failed' };
  }

  async rewindMistakes(): Promise<void> {
    const positionCheck = await this.awaitPositionCheck();
    if (!positionCheck) return;
    this.game.annotate({ type: 'hint', stage: 0 });
    if (positionCheck.mistakes.length > 0) this.game.rewindTo(positionCheck.validMoveCount);
    else this.hintState = { type: 'noMistake' };
  }

  private showHint(steps: readonly HintStep<Moves[K]>[], stage: number): void {
    if (stage <= FIRST_STEP_STAGE) this.game.annotate({ type: 'hint', stage });
    this.hintState = { type: 'hint', stage, steps };
  }

  /**
   * Resolves to `undefined` if the check fails, the position changes meanwhile, or the game is
   * solved.
   */
  private async awaitPositionCheck(): Promise<PositionCheck | undefined> {
    const { signal } = this;
    this.hintState = { type: 'thinking' };
    const positionCheck = await this.pendingCheck;
    if (signal?.aborted) return undefined;
    if (!positionCheck) this.hintState = { type: 'failed' };
    return positionCheck?.solved ? undefined : positionCheck;
  }

  private async checkPosition(signal: AbortSignal): Promise<PositionCheck | undefined> {
    const { game } = this;
    this.signal = signal;
    this.positionCheck = undefined;
    this.hintState = undefined;
    this.isFromTeacher = false;
    const outcome = await this.runJob(
      'checkPosition',
      { ...game.serializedPuzzle, moves: game.moves },
      { signal },
    );
    if (signal.aborted) return undefined;
    if (outcome.status !== 'done') this.hintState = { type: 'failed' };
    else if (outcome.value.ok) this.positionCheck = outcome.value.value;
    else this.isUnplayable = true;
    if (this.positionCheck?.solved) game.annotate({ type: 'solved' });
    return this.positionCheck;
  }
}
