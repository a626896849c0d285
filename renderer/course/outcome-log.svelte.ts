import { SvelteMap } from 'svelte/reactivity';
import * as v from 'valibot';
import type { Lesson } from '#shared/course/lessons';
import { OutcomeSchema, type Outcome, type OutcomeResult } from '#shared/course/outcomes';
import { readLocal, writeLocal } from '../storage/local';
import { getPlayerSettingName } from '../storage/player-settings';

const SETTING_NAME = 'course-outcomes';

/** Drops an unreadable outcome and keeps the others. */
const OutcomesSchema = v.pipe(
  v.array(v.unknown()),
  v.transform((items) => items.filter((item) => v.is(OutcomeSchema, item))),
);

/** The course outcomes of every player. `playerId` is `undefined` for the anonymous one. */
class OutcomeLog {
  /** The lists that this page has written, by storage name, including any that storage rejected. */
  private readonly writtenLists = new SvelteMap<string, readonly Outcome[]>();
  /** Increases whenever this page or another tab may have changed a list. */
  revision = $state(0);

  constructor() {
    addEventListener('storage', ({ key }) => {
      if (!key?.endsWith(SETTING_NAME)) return;
      this.writtenLists.clear();
      this.revision += 1;
    });
  }

  /** Returns the outcomes of `playerId`, oldest first. */
  getOutcomes(playerId: string | undefined): readonly Outcome[] {
    void this.revision;
    const storageName = getPlayerSettingName(playerId, SETTING_NAME);
    return this.writtenLists.get(storageName) ?? readLocal(storageName, OutcomesSchema) ?? [];
  }

  /** Returns `false` if local storage rejects `outcomes`, which then stay in memory. */
  setOutcomes(playerId: string | undefined, outcomes: readonly Outcome[]): boolean {
    const storageName = getPlayerSettingName(playerId, SETTING_NAME);
    this.writtenLists.set(storageName, outcomes);
    this.revision += 1;
    return writeLocal(storageName, outcomes);
  }

  appendOutcome(playerId: string | undefined, { kind, rule }: Lesson, result: OutcomeResult): void {
    const outcome = { kind, rule, time: Date.now(), result };
    this.setOutcomes(playerId, [...this.getOutcomes(playerId), outcome]);
  }
}

export const outcomeLog = new OutcomeLog();
