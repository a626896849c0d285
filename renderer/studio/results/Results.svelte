<!--
  @component The results of a project or a class, for all its players or for one. Wrap it in a
  `{#key}` on the id of `subject`.
-->
<script lang="ts">
  import FileOutput from '@lucide/svelte/icons/file-output';
  import type { ClassList } from '#shared/classes/class-list';
  import type { Project } from '#shared/project/library';
  import { hasPatternCounts, type AttemptSummary } from '#shared/results/attempt-summary';
  import { formatResultsCsv, formatRulesCsv } from '#shared/results/csv';
  import { listMissingPupils } from '#shared/results/match-pupils';
  import { joinNames } from '#shared/text/english-lists';
  import { classStore } from '../../classes/class-store.svelte';
  import { createFileName } from '../../host/files';
  import { t } from '../../ui/i18n';
  import Placeholder from '../../ui/Placeholder.svelte';
  import { getItemName } from '../commands';
  import { saveFile } from '../files/save-file';
  import { getStudio } from '../studio.svelte';
  import FollowUpButton from './FollowUpButton.svelte';
  import ForeignRecords from './ForeignRecords.svelte';
  import HandoutFilter, { getHandoutKey } from './HandoutFilter.svelte';
  import { importState } from './import-attempts.svelte';
  import ImportButtons from './ImportButtons.svelte';
  import { createLearner, type Learner } from './learner';
  import LearningCurves from './LearningCurves.svelte';
  import { loadClassResults, loadProjectResults } from './load-results';
  import MisreadClues from './MisreadClues.svelte';
  import PatternTable from './PatternTable.svelte';
  import PlayerRecords from './PlayerRecords.svelte';
  import PlayerRules from './PlayerRules.svelte';
  import PuzzleResults from './PuzzleResults.svelte';
  import { ResultsLoader } from './results-loader.svelte';
  import RuleTables from './RuleTables.svelte';
  import UnmatchedPlayers from './UnmatchedPlayers.svelte';

  const { subject }: { subject: Project | ClassList } = $props();
  const studio = getStudio();
  const messages = $derived(t().results);
  const isClass = $derived('pupils' in subject);
  const title = $derived('pupils' in subject ? subject.name : getItemName(subject));

  const loader = new ResultsLoader((options) =>
    'pupils' in subject
      ? loadClassResults(subject, options)
      : loadProjectResults(studio.store.library, subject.id, options),
  );
  const { results, progress, errorMessage } = $derived(loader);
  const players = $derived(results?.players ?? []);
  const allSummaries = $derived(players.flatMap(({ summaries }) => summaries));

  let selectedHandoutKey = $state<string>();
  /** `undefined` once the last record of the selected handout is deleted. */
  const handoutKey = $derived(
    allSummaries.some((summary) => getHandoutKey(summary) === selectedHandoutKey)
      ? selectedHandoutKey
      : undefined,
  );
  const isIncluded = (summary: AttemptSummary): boolean =>
    handoutKey === undefined || getHandoutKey(summary) === handoutKey;
  // A class also lists the members who have handed in nothing.
  const learners = $derived(
    players
      .map((player) => createLearner(player, isIncluded))
      .filter(({ summaries }) => isClass || summaries.length > 0),
  );

  let selectedPlayerKey = $state<string>();
  const selectedLearner = $derived(learners.find(({ key }) => key === selectedPlayerKey));
  const visibleLearners = $derived(selectedLearner ? [selectedLearner] : learners);
  const visibleSummaries = $derived(selectedLearner?.summaries ?? allSummaries.filter(isIncluded));
  const missingLearners = $derived(
    selectedLearner || isClass
      ? []
      : listMissingPupils(classStore.classes, visibleSummaries).map((pupil) =>
          createLearner(pupil, isIncluded),
        ),
  );
  const playerCount = $derived(
    visibleLearners.filter(({ summaries }) => summaries.length > 0).length,
  );
  const blockLearners = $derived(
    visibleLearners.filter(({ counted }) => counted.some(hasPatternCounts)),
  );
  const hasEvidence = $derived(
    visibleLearners.some((learner) => learner.getRuleResults().size > 0),
  );
  const unmatchedCount = $derived(
    visibleSummaries.filter((summary) => results?.unmatchedSummaries.has(summary)).length,
  );
  const subjectName = $derived(selectedLearner?.name ?? messages.wholeClass);

  let reportElement: HTMLElement;

  function selectLearner({ key }: Learner): void {
    selectedPlayerKey = key;
    reportElement.scrollTo(0, 0);
    reportElement.querySelector('select')?.focus();
  }

  const saveCsv = (text: string, ...nameParts: string[]): Promise<boolean> =>
    saveFile(createFileName([title, subjectName, ...nameParts].join(' - '), 'csv'), text);
</script>

<div class="report" bind:this={reportElement}>
  <div class="toolbar">
    {#if allSummaries.length > 0}
      <select
        class="field"
        aria-label={messages.whom}
        bind:value={() => selectedLearner?.key, (key) => (selectedPlayerKey = key)}
      >
        <option value={undefined}>{messages.wholeClass}</option>
        {#each learners as { key, name } (key)}<option value={key}>{name}</option>{/each}
      </select>
      <HandoutFilter
        summaries={allSummaries}
        bind:value={() => handoutKey, (key) => (selectedHandoutKey = key)}
      />
    {/if}
    <p role="status">
      {#if importState.totalCount > 0}
        {messages.importing(importState.doneCount, importState.totalCount)}
      {:else if progress?.phase === 'rescoring'}
        {messages.rescoring(progress.doneCount, progress.totalCount)}
      {:else if allSummaries.length > 0}
        {messages.summary(playerCount, visibleSummaries.length)}
      {/if}
    </p>
    <ImportButtons ownerId={subject.id} />
    {#if allSummaries.length > 0}
      <button
        class="button"
        data-once
        onclick={() => saveCsv(formatResultsCsv(visibleLearners, t()))}
      >
        <FileOutput />{messages.exportCsv}
      </button>
    {/if}
  </div>

  {#each results?.foreignGroups ?? [] as group (group.ownerId)}
    <ForeignRecords projectId={subject.id} {group} />
  {/each}
  {#if results && !selectedLearner}<UnmatchedPlayers {results} {isClass} />{/if}

  {#if errorMessage}
    <p class="error" role="alert">{messages.failed(errorMessage)}</p>
  {:else if results && allSummaries.length > 0}
    {#if unmatchedCount > 0}<p class="hint">{messages.unmatched(unmatchedCount)}</p>{/if}
    {#if missingLearners.length > 0}
      <p class="hint">{messages.missing(joinNames(missingLearners.map(({ name }) => name)))}</p>
    {/if}
    {#each ['separated', 'merged'] as const as inference (inference)}
      {const names = $derived(
        visibleLearners.flatMap((learner) => (learner.inference === inference ? learner.name : [])),
      )}
      {#if names.length > 0}
        <p class="hint">
          {messages.identity[inference](joinNames(names))}
        </p>
      {/if}
    {/each}

    <div class="toolbar">
      <h2>{selectedLearner ? messages.byRule.ofPlayer(subjectName) : messages.byRule.title}</h2>
      <button
        class="button"
        disabled={!hasEvidence || progress !== undefined}
        data-once
        onclick={() => saveCsv(formatRulesCsv(visibleLearners, t()), messages.byRule.title)}
      >
        <FileOutput />{messages.byRule.exportCsv}
      </button>
      <FollowUpButton
        learners={[...visibleLearners, ...missingLearners]}
        subjectName={selectedLearner?.name ?? title}
        disabled={!hasEvidence || progress !== undefined}
      />
    </div>
    {#if progress?.phase === 'crediting'}
      <p class="hint">{messages.byRule.crediting(progress.doneCount, progress.totalCount)}</p>
    {/if}
    {#if selectedLearner}
      <PlayerRules learner={selectedLearner} />
    {:else}
      <RuleTables {learners} summaries={visibleSummaries} onselect={selectLearner} />
    {/if}
    <MisreadClues learners={visibleLearners} />

    {#if blockLearners.length > 0}
      <LearningCurves
        learners={blockLearners}
        {subjectName}
        isSinglePlayer={selectedLearner !== undefined}
      />
      {#if !selectedLearner}<PatternTable learners={blockLearners} />{/if}
    {/if}
    {#if selectedLearner}
      {#key selectedLearner.key}
        <PlayerRecords
          {results}
          learner={selectedLearner}
          onassign={(key) => (selectedPlayerKey = key)}
        />
      {/key}
    {:else}
      <PuzzleResults {learners} />
    {/if}
  {:else if results?.foreignGroups.length === 0}
    <Placeholder>{isClass ? messages.classInvitation : messages.invitation}</Placeholder>
  {/if}
</div>

<style>
  select {
    max-width: 14em;
  }
</style>
