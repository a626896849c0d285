<!-- @component The active profile's suggestion, mastery by rule, best times and history. -->
<script lang="ts">
  import { countSolvedPuzzles, listBestTimes } from '#shared/course/game-summary';
  import { BASICS, describeLesson } from '#shared/course/lessons';
  import { findLatestKind, isReviewDue, type RuleProgress } from '#shared/course/progress';
  import { KINDS } from '#shared/kinds/registry';
  import MasteryBadge from '../../course/MasteryBadge.svelte';
  import PupilText from '../../course/PupilText.svelte';
  import { getKindName, t } from '../../ui/i18n';
  import SegmentedControl from '../../ui/SegmentedControl.svelte';
  import { openCourse } from '../course/course-commands';
  import { getStudio } from '../studio.svelte';
  import GameTable from './GameTable.svelte';
  import ProfileButton from './ProfileButton.svelte';
  import { startSuggestion } from './suggestion-commands';
  import SuggestionCard from './SuggestionCard.svelte';
  import LearnerHeader from '../course/LearnerHeader.svelte';

  const studio = getStudio();
  const { router, profiles, progress } = studio;
  const messages = $derived(t().progress);
  const { activity, suggestion, dayIndex } = $derived(progress);

  let kind = $derived(findLatestKind(activity) ?? KINDS[0]);
  const games = $derived(activity.games.filter((game) => game.kind === kind));
  const rules = $derived(
    progress.rules.filter(({ lesson }) => lesson.kind === kind && lesson.rule !== BASICS),
  );
  /** The rules beyond the first that the player has yet to meet are hidden until requested. */
  let showsAllRules = $state(false);
  const visibleRules = $derived.by(() => {
    const nextRule = rules.find(({ level }) => level === 'new');
    return rules.filter((rule) => showsAllRules || rule.level !== 'new' || rule === nextRule);
  });

  const totals = $derived([
    [messages.solvedTotal, countSolvedPuzzles(games)],
    [
      messages.masteredTotal,
      `${rules.filter(({ level }) => level === 'mastered').length} / ${rules.length}`,
    ],
    [
      messages.drillTotal,
      activity.outcomes.filter((outcome) => outcome.kind === kind && outcome.result === 'right')
        .length,
    ],
  ]);

  function openRule({ lesson, isLearned }: RuleProgress): void {
    startSuggestion(studio, { type: isLearned ? 'review' : 'lesson', lesson });
  }
</script>

<svelte:head>
  <title>{messages.name} – Hitotsu</title>
</svelte:head>

<LearnerHeader title={messages.name}>
  <ProfileButton />
  <button class="button" onclick={() => openCourse(router, kind)}>{t().lesson.allLessons}</button>
</LearnerHeader>

<div class="page">
  {#if profiles.history.isLoaded}
    <SuggestionCard suggestion={suggestion ?? { type: 'lesson', lesson: { kind, rule: BASICS } }} />
  {/if}
  <div>
    <SegmentedControl
      label={t().course.kind}
      options={KINDS}
      getOptionLabel={getKindName}
      bind:value={kind}
    />
  </div>

  <dl>
    {#each totals as [label, value] (label)}
      <div>
        <dt>{label}</dt>
        <dd>{value}</dd>
      </div>
    {/each}
  </dl>

  <section>
    <h2>{messages.rules}</h2>
    <p class="hint">{messages.masteryHint}</p>
    <ul>
      {#each visibleRules as rule (rule.lesson.rule)}
        <li>
          <button class="rule" onclick={() => openRule(rule)}>
            <strong><PupilText text={describeLesson(rule.lesson, t()).name} /></strong>
            <MasteryBadge level={rule.level} />
            {#if isReviewDue(rule, dayIndex)}
              <span class="tag doubt">{messages.reviewDue}</span>
            {:else if rule.dueDay !== undefined}
              <span class="hint">{messages.reviewIn(rule.dueDay - dayIndex)}</span>
            {/if}
          </button>
        </li>
      {/each}
    </ul>
    {#if visibleRules.length < rules.length}
      <button class="button" onclick={() => (showsAllRules = true)}>
        {messages.showAllRules(rules.length)}
      </button>
    {/if}
  </section>

  <div class="tables">
    <GameTable
      title={messages.bestTimes}
      games={listBestTimes(games)}
      placeholder={messages.noBestTimes}
    />
    <GameTable
      title={messages.history}
      games={games.toSorted((a, b) => b.lastPlayed - a.lastPlayed)}
      placeholder={messages.noHistory}
      showsDetails
    />
  </div>
</div>

<style>
  .page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 18px;
    padding: 20px max(16px, 50% - 480px) 40px;
    overflow-y: auto;
  }

  h2 {
    font: 600 18px var(--serif);
  }

  dl {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    gap: 10px;

    div {
      display: grid;
      align-content: space-between;
      padding: 10px clamp(6px, 2vw, 14px);
      border-radius: 12px;
      background: var(--accent-wash);
      word-break: keep-all;
      overflow-wrap: anywhere;
    }
  }

  dd {
    font-size: clamp(18px, 5vw, 28px);
    font-weight: 600;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 280px), 1fr));
    gap: 10px;
    margin: 10px 0;
  }

  .rule {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    height: 100%;
    padding: 10px 14px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--sheet);

    &:hover {
      border-color: var(--accent);
    }

    strong {
      flex-basis: 100%;
      font-size: 15px;
      font-weight: 600;
    }
  }

  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 340px), 1fr));
    gap: 18px 40px;
  }
</style>
