<!-- @component An open puzzle of any kind: its verdict, its editor and its text. -->
<script lang="ts" generics="K extends Kind">
  import Presentation from '@lucide/svelte/icons/presentation';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { tick, untrack } from 'svelte';
  import type { TextChange } from '#shared/core/kind';
  import type { SourceLocation } from '#shared/core/parse-error';
  import { DEFINITIONS, type Kind, type Puzzles } from '#shared/kinds/registry';
  import { serializeForPlay, deserializePuzzle } from '#shared/play/game-rules';
  import {
    isTheme,
    parseSource,
    updateSourceText,
    createSourceFromPuzzle,
    getEditorText,
  } from '#shared/project/puzzle-source';
  import type { SavedPuzzle } from '#shared/project/library';
  import { host } from '../../host/host';
  import { createCheckJob } from '../../host/reactive-job.svelte';
  import type { VerdictLine } from '../../kinds/contract';
  import { VIEWS } from '../../kinds/views';
  import Play from '../../player/Play.svelte';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import { shareUnchangedParts } from '../../ui/debounce.svelte';
  import Delayed from '../../ui/Delayed.svelte';
  import { describeCause, describeParseError, t } from '../../ui/i18n';
  import Placeholder from '../../ui/Placeholder.svelte';
  import { getAnnotatedName, getItemName, openGenerator } from '../commands';
  import { focusFirstProblem } from '../focus';
  import EditorFrame from './EditorFrame.svelte';
  import Explainer from './Explainer.svelte';
  import PageHeader from '../PageHeader.svelte';
  import SpoilerGuard from '../present/SpoilerGuard.svelte';
  import Presenter from '../present/Presenter.svelte';
  import { hidesAnswers } from '../present/state';
  import Worksheets from '../print/Worksheets.svelte';
  import type { PuzzleRoute } from '../route';
  import ProfileButton from '../profiles/ProfileButton.svelte';
  import { getStudio } from '../studio.svelte';
  import VerdictBar from './VerdictBar.svelte';

  const props: { kind: K; savedPuzzle: SavedPuzzle; route: PuzzleRoute } = $props();
  const kind = untrack(() => props.kind);
  const views = VIEWS[kind];
  const studio = getStudio();

  const savedPuzzle = $derived(props.savedPuzzle);
  const parsedSource = shareUnchangedParts(() =>
    parseSource(kind, savedPuzzle.text, savedPuzzle.draft),
  );
  const { puzzle, parseError } = $derived(parsedSource.current);
  const themeViews = $derived(isTheme(savedPuzzle) ? views.theme : undefined);
  const Editor = $derived((themeViews ?? views).Editor);
  const getCheckedPuzzle = (): Puzzles[K] | undefined => (themeViews ? undefined : puzzle);
  const checkJob =
    views.wording?.createCheckJob(getCheckedPuzzle) ?? createCheckJob(kind, getCheckedPuzzle);
  const { value: report, isSettled, failure, isStopped } = $derived(checkJob.current);

  const repair = $derived(report && puzzle && views.suggestRepair?.(report, puzzle));

  const COMMON_MODES = ['edit', 'explain', 'play', 'print'] as const;
  const modes = $derived(themeViews ? [] : [...COMMON_MODES, ...Object.keys(views.modes)]);
  const mode = $derived(modes.find((name) => name === props.route.mode) ?? 'edit');
  const customMode = $derived(views.modes[mode]);

  $effect(() => {
    if (mode === 'edit') studio.isAuthor.value = true;
  });

  const { syntax: kindSyntax } = views;
  const syntax = kindSyntax && {
    highlightLine: kindSyntax.highlightLine,
    listCompletions: () => kindSyntax.listCompletions(puzzle),
  };

  const defaultTab = untrack(() => (parseError ? 'text' : 'panel'));
  const panelTab = $derived(props.route.panelTab ?? defaultTab);
  let textEditor = $state<{ revealLocation(sourceLocation: SourceLocation): void }>();
  let pendingLocation = $state.raw<SourceLocation>();

  const verdictLine = $derived.by((): VerdictLine => {
    const { hasMistake, checkFailed, checking, stopped } = t().studio;
    if (parseError) {
      // A line number means nothing beside a form, where the text is not in view.
      const describe = puzzle && panelTab !== 'text' ? describeCause : describeParseError;
      return { verdict: 'error', headline: hasMistake, detail: describe(parseError) };
    }
    if (themeViews && puzzle)
      return {
        verdict: 'theme',
        headline: t().studio.puzzleTheme,
        detail: themeViews.describeTheme(puzzle),
      };
    if (failure) return { verdict: 'error', headline: checkFailed, detail: failure };
    const reportedLine = report && puzzle && views.describeReport(report, puzzle, isSettled);
    if (isStopped && (reportedLine?.verdict ?? 'pending') === 'pending')
      return { verdict: 'stopped', headline: stopped, detail: reportedLine?.headline };
    return reportedLine ?? { verdict: 'pending', headline: checking };
  });

  const isValid = $derived(
    verdictLine.verdict === 'unique' ||
      (verdictLine.verdict === 'multiple' && !DEFINITIONS[kind].requiresUniqueSolution),
  );
  const hidesSpoilers = $derived(hidesAnswers.value || mode === 'play');
  const serializedPuzzle = $derived(puzzle && serializeForPlay(kind, puzzle));

  function updateRoute(change: Partial<Omit<PuzzleRoute, 'page' | 'id'>>): void {
    studio.router.navigate({ ...props.route, ...change });
  }

  const getModeName = (name: string): string =>
    views.modes[name]?.getName() ?? t().reasoning[name as (typeof COMMON_MODES)[number]];

  function updateText(text: string, field?: string): void {
    studio.store.updateSource(savedPuzzle.id, updateSourceText(savedPuzzle, text), field);
  }

  function updatePuzzle(editedPuzzle: Puzzles[K], field?: string): void {
    const reconciledPuzzle = puzzle && views.wording?.reconcile(puzzle, editedPuzzle);
    studio.store.updateSource(
      savedPuzzle.id,
      createSourceFromPuzzle(kind, reconciledPuzzle ?? editedPuzzle),
      field,
    );
  }

  function createAmender(): (inputText: string) => TextChange[] {
    const amendText = views.wording?.createTextAmender();
    return (inputText) => (puzzle && amendText?.(puzzle, inputText)) ?? [];
  }

  function prefetchCheck(editedPuzzle: Puzzles[K]): void {
    const nextPuzzle = parseSource(
      kind,
      createSourceFromPuzzle(kind, editedPuzzle).text,
      null,
    ).puzzle;
    if (nextPuzzle) checkJob.prefetch(nextPuzzle);
  }

  function generateFromTheme(): void {
    themeViews?.selectTheme(savedPuzzle.id);
    openGenerator(studio, kind);
  }

  async function showFirstProblem(): Promise<void> {
    updateRoute({ mode: 'edit', panelTab: 'panel' });
    await tick();
    focusFirstProblem();
  }

  const loadTextEditor = (): Promise<typeof import('../../ui/TextEditor.svelte')> =>
    import('../../ui/TextEditor.svelte');

  async function showInText(sourceLocation: SourceLocation): Promise<void> {
    updateRoute({ mode: 'edit', panelTab: 'text' });
    await tick();
    pendingLocation = sourceLocation;
  }

  // The text editor mounts some time after a change of mode.
  $effect(() => {
    if (!textEditor || !pendingLocation) return;
    textEditor.revealLocation(pendingLocation);
    pendingLocation = undefined;
  });
</script>

<PageHeader subject={savedPuzzle} allowsUndo={mode !== 'play'}>
  {#if modes.length > 0}
    <SegmentedControl
      label={t().reasoning.modes}
      options={modes}
      getOptionLabel={getModeName}
      bind:value={() => mode, (nextMode) => updateRoute({ mode: nextMode })}
    />
  {/if}
</PageHeader>
<VerdictBar line={hidesSpoilers ? { ...verdictLine, detail: undefined } : verdictLine} {isValid}>
  {#if parseError}
    <button class="button" onclick={() => showInText(parseError)}>{t().studio.showInText}</button>
    {#if puzzle}
      <button class="button" onclick={() => updateText(savedPuzzle.text)}>
        {t().studio.discardDraft}
      </button>
    {/if}
  {:else if themeViews}
    <button class="button" onclick={generateFromTheme}><Sparkles />{t().reasoning.generate}</button>
  {:else if failure}
    <button class="button" onclick={() => checkJob.retry()}>{t().studio.tryAgain}</button>
  {:else if repair && !hidesSpoilers}
    <button class="button" onclick={() => updatePuzzle(repair.puzzle)}>{repair.label}</button>
  {/if}
  {#if isStopped}
    <button class="button" onclick={() => checkJob.retry()}>{t().studio.checkAgain}</button>
  {:else if puzzle && !parseError && !isSettled && !themeViews}
    {#key puzzle}
      <Delayed>
        <button class="button" onclick={() => checkJob.stop()}>{t().studio.stopChecking}</button>
      </Delayed>
    {/key}
  {/if}
  <button
    class="button"
    aria-label={t().present.name}
    title={t().present.name}
    hidden={!isValid}
    onclick={() => updateRoute({ isPresenting: true })}
  >
    <Presentation /><span class="present-label">{t().present.name}</span>
  </button>
</VerdictBar>

{#if props.route.isPresenting && serializedPuzzle}
  <Presenter
    {kind}
    puzzle={deserializePuzzle(serializedPuzzle)}
    onclose={() => updateRoute({ isPresenting: false })}
  />
{:else if parseError && mode !== 'edit'}
  <Placeholder>
    {t().reasoning.invalidText}
    <button class="button" onclick={() => showInText(parseError)}>{t().reasoning.fix}</button>
  </Placeholder>
{:else if mode === 'edit' || !puzzle || !serializedPuzzle}
  <SpoilerGuard>{@render editorPane()}</SpoilerGuard>
{:else if customMode && (isValid || !customMode.requiresPlayable)}
  <SpoilerGuard>
    <customMode.View {puzzle} puzzleId={savedPuzzle.id} edit={updatePuzzle} />
  </SpoilerGuard>
{:else if verdictLine.verdict !== 'pending' && !isValid}
  <Placeholder>
    {verdictLine.verdict === 'multiple' ||
    verdictLine.verdict === 'none' ||
    verdictLine.verdict === 'unfinished'
      ? t().reasoning.unexplained[verdictLine.verdict]
      : ''}
    <button class="button" onclick={showFirstProblem}>
      {t().reasoning.fix}
    </button>
  </Placeholder>
{:else if isValid && mode === 'play'}
  {#key `${studio.profiles.active.id} ${serializedPuzzle.text}`}
    <Play {serializedPuzzle} {...studio.profiles.session.owner} runJob={host.run}>
      <ProfileButton />
    </Play>
  {/key}
{:else if isValid}
  <SpoilerGuard>
    {#if mode === 'print'}
      <Worksheets
        subjectId={savedPuzzle.id}
        title={getAnnotatedName(savedPuzzle)}
        puzzles={[serializedPuzzle]}
        names={[getItemName(savedPuzzle)]}
      />
    {:else}
      <Explainer {kind} {puzzle} />
    {/if}
  </SpoilerGuard>
{/if}

{#snippet editorPane()}
  <EditorFrame
    bind:tab={() => panelTab, (nextTab) => updateRoute({ panelTab: nextTab })}
    panelName={themeViews?.getPanelName() ?? views.getText().panel}
    hasEditor={puzzle !== undefined}
  >
    {#snippet editor(frame)}
      {#if puzzle}
        <Editor
          {puzzle}
          text={getEditorText(savedPuzzle)}
          isLocked={parseError !== undefined}
          {report}
          {isSettled}
          isStopped={isStopped ?? false}
          viewName={props.route.viewName}
          selectView={(viewName) => updateRoute({ viewName })}
          edit={updatePuzzle}
          prefetch={prefetchCheck}
          editText={updateText}
          {frame}
        />
      {/if}
    {/snippet}
    {#snippet text()}
      {#await loadTextEditor() then { default: TextEditor }}
        <TextEditor
          bind:this={textEditor}
          text={getEditorText(savedPuzzle)}
          label={t().studio.textLabel}
          {parseError}
          {syntax}
          {createAmender}
          ontype={(inputText) => updateText(inputText, 'text')}
        />
      {/await}
      <details class="drawer">
        <summary>{t().studio.syntax}</summary>
        <pre>{views.getText().syntax}</pre>
      </details>
    {/snippet}
  </EditorFrame>
{/snippet}

<style>
  pre {
    margin: 0 16px 8px;
    font: 12px/1.5 var(--mono);
    white-space: pre-wrap;
  }

  @media (width < 600px) {
    .present-label {
      display: none;
    }
  }
</style>
