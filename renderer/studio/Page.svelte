<!-- @component The page for the current route. -->
<script lang="ts">
  import JobPlaceholder from '../ui/JobPlaceholder.svelte';
  import GeneratorPage from './generator/GeneratorPage.svelte';
  import BinPage from './library/BinPage.svelte';
  import ProjectPage from './library/ProjectPage.svelte';
  import PracticePage from './PracticePage.svelte';
  import ProgressPage from './profiles/ProgressPage.svelte';
  import PastePage from './review/PastePage.svelte';
  import ReviewPage from './review/ReviewPage.svelte';
  import { getStudio } from './studio.svelte';
  import WelcomePage from './WelcomePage.svelte';
  import Workspace from './workspace/Workspace.svelte';

  const studio = getStudio();
  const { route } = $derived(studio.router);
  const { project, puzzle, review } = $derived(studio);
</script>

{#if route.page === 'generator'}
  {#key route.kind}<GeneratorPage kind={route.kind} />{/key}
{:else if review}
  {#key review}<ReviewPage {review} />{/key}
{:else if route.page === 'review'}
  <PastePage />
{:else if route.page === 'welcome'}
  <WelcomePage />
{:else if route.page === 'course' || route.page === 'lesson'}
  {#await import('./course/CoursePage.svelte') then { default: CoursePage }}
    <CoursePage {route} />
  {:catch error}
    <JobPlaceholder failure={String(error)} />
  {/await}
{:else if route.page === 'progress'}
  {#key studio.profiles.active.id}<ProgressPage />{/key}
{:else if route.page === 'classes'}
  {#await import('./results/ClassesPage.svelte') then { default: ClassesPage }}
    <ClassesPage />
  {:catch error}
    <JobPlaceholder failure={String(error)} />
  {/await}
{:else if route.page === 'live'}
  {#await import('./live/LivePage.svelte') then { default: LivePage }}
    <LivePage tab={route.tab} />
  {:catch error}
    <JobPlaceholder failure={String(error)} />
  {/await}
{:else if route.page === 'bin'}
  <BinPage />
{:else if route.page === 'practice'}
  <PracticePage />
{:else if route.page === 'puzzle' && puzzle}
  {#key puzzle.id}<Workspace kind={puzzle.kind} savedPuzzle={puzzle} {route} />{/key}
{:else}
  <!-- Also the fallback for a route whose puzzle is in the bin. -->
  {#key project?.id}
    <ProjectPage {project} tab={route.page === 'project' ? route.tab : 'puzzles'} />
  {/key}
{/if}
