<script lang="ts">
  import Archive from '@lucide/svelte/icons/archive';
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Dices from '@lucide/svelte/icons/dices';
  import FileOutput from '@lucide/svelte/icons/file-output';
  import FolderSync from '@lucide/svelte/icons/folder-sync';
  import FolderPlus from '@lucide/svelte/icons/folder-plus';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import Languages from '@lucide/svelte/icons/languages';
  import Plus from '@lucide/svelte/icons/plus';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Trash from '@lucide/svelte/icons/trash';
  import Users from '@lucide/svelte/icons/users';
  import type { Snippet } from 'svelte';
  import { LANGUAGES } from '#shared/core/language';
  import { KINDS } from '#shared/kinds/registry';
  import { CATALOGS } from '#shared/messages/catalogs';
  import { IMPORTED_EXTENSIONS } from '#shared/project/import';
  import { createSlicedValue } from '../../host/sliced-task.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import { language } from '../../ui/language';
  import type { MenuGroups } from '../../ui/menu';
  import Menu from '../../ui/Menu.svelte';
  import { getKindName, t } from '../../ui/i18n';
  import { theme, THEMES } from '../../ui/theme';
  import { getBackup } from '../files/automatic-backup.svelte';
  import BackupState from '../files/BackupState.svelte';
  import { exportLibrary } from '../files/export-library';
  import { openGenerator, createEmptyProject, createStarterPuzzle } from '../commands';
  import { openCourse } from '../course/course-commands';
  import { openPastePage, openReview } from '../review/review-commands';
  import { searchLibrary } from './search';
  import ProjectTreeItem from './ProjectTreeItem.svelte';
  import { getStudio } from '../studio.svelte';
  import { importBlobs } from '../files/import-files';

  /** `children` is rendered below the list of projects. */
  const { children }: { children: Snippet } = $props();

  const studio = getStudio();
  const backup = getBackup();
  let query = $state('');

  const listings = $derived(
    studio.store.projects.map((project) => ({
      project,
      puzzles: studio.store.listPuzzles(project.id),
    })),
  );
  const matches = createSlicedValue(() =>
    query.trim() ? searchLibrary(query, listings) : undefined,
  );

  // Clear `query` when `itemCount` changes, so that it does not hide a new item.
  const itemCount = $derived(
    studio.store.library.puzzles.size + studio.store.library.projects.size,
  );
  $effect.pre(() => {
    if (itemCount > 0) query = '';
  });

  const createNewMenu = (): MenuGroups => [
    KINDS.map((kind) => ({
      label: getKindName(kind),
      icon: Plus,
      action: () => createStarterPuzzle(studio, kind),
    })),
    [{ label: `${t().review.paste}…`, icon: ClipboardPaste, action: () => openPastePage(studio) }],
    KINDS.map((kind) => ({
      label: t().reasoning.generateKind(getKindName(kind)),
      icon: Sparkles,
      action: () => openGenerator(studio, kind),
    })),
    [{ label: t().studio.newProject, icon: FolderPlus, action: () => createEmptyProject(studio) }],
  ];

  const createSettingsMenu = (): MenuGroups => [
    LANGUAGES.map((option) => ({
      label: CATALOGS[option].play.languageName,
      checked: language.value === option,
      action: () => (language.value = option),
    })),
    THEMES.map((option) => ({
      label: t().studio.themes[option],
      checked: theme.value === option,
      action: () => (theme.value = option),
    })),
  ];

  function createLibraryMenu(): MenuGroups {
    const { exportLibrary: label, restoreBackup, chooseBackupDirectory } = t().studio;
    const exportAction = { label, icon: FileOutput, action: () => void exportLibrary(studio) };
    const restoreAction = {
      label: restoreBackup,
      icon: ArchiveRestore,
      action: () => studio.router.openDialog({ type: 'backups' }),
    };
    const chooseDirectoryAction = {
      label: chooseBackupDirectory,
      icon: FolderSync,
      action: () => void backup.chooseDirectory(),
    };
    return [
      [
        exportAction,
        ...(backup.canPickDirectory ? [chooseDirectoryAction] : []),
        ...(backup.backups ? [restoreAction] : []),
      ],
    ];
  }
</script>

<nav aria-label={t().studio.library}>
  <header>
    <button
      class="home"
      title={t().welcome.home}
      onclick={() => studio.router.navigate({ page: 'welcome' })}
    >
      <img src="./icon.svg" alt="" width="24" height="24" />Hitotsu
    </button>
    <Menu icon={Plus} label={t().studio.new} primary groups={createNewMenu} />
  </header>
  <input
    class="field"
    type="search"
    placeholder={t().studio.search}
    aria-label={t().studio.search}
    bind:value={query}
  />

  <ul>
    {#each matches.current ?? listings as { project, puzzles } (project.id)}
      <ProjectTreeItem {project} {puzzles} isSearching={matches.current !== undefined} />
    {:else}
      {#if query}<li class="hint">{t().studio.noMatches}</li>{/if}
    {/each}
  </ul>
  {@render children()}

  {#if studio.reviewStore.reviews.length > 0}
    {const { reviews } = $derived(studio.reviewStore)}
    <button
      class="button quiet page"
      aria-current={studio.review ? 'page' : undefined}
      onclick={() => openReview(studio, studio.review ?? reviews[0])}
    >
      <ClipboardPaste />{t().review.pending(reviews.length)}
    </button>
  {/if}
  <button class="button quiet page" onclick={() => openCourse(studio.router)}>
    <GraduationCap />{t().course.name}
  </button>
  <button
    class="button quiet page"
    aria-current={studio.router.route.page === 'practice' ? 'page' : undefined}
    onclick={() => studio.router.navigate({ page: 'practice' })}
  >
    <Dices />{t().practice.name}
  </button>
  <button
    class="button quiet page"
    aria-current={studio.router.route.page === 'classes' ? 'page' : undefined}
    onclick={() => studio.router.navigate({ page: 'classes' })}
  >
    <Users />{t().classes.pageName}
  </button>
  <footer>
    <FileButton
      label={t().studio.import}
      isQuiet
      extensions={IMPORTED_EXTENSIONS}
      onselect={(files) => void importBlobs(studio, files)}
    />
    <IconButton
      icon={Trash}
      label={t().studio.bin}
      aria-current={studio.router.route.page === 'bin' ? 'page' : undefined}
      onclick={() => studio.router.navigate({ page: 'bin' })}
    />
    <Menu icon={Archive} label={t().studio.wholeLibrary} groups={createLibraryMenu} />
    <Menu icon={Languages} label={t().studio.settings} groups={createSettingsMenu} />
  </footer>
  <div class="backup"><BackupState /></div>
</nav>

<style>
  nav {
    display: flex;
    flex: none;
    flex-direction: column;
    width: clamp(236px, 19vw, 290px);
    overflow-y: auto;
    border-right: 1px solid var(--rule);
    background: var(--margin);
  }

  header {
    display: flex;
    flex: none;
    gap: 8px;
    align-items: center;
    height: 56px;
    padding: 0 12px;
  }

  .home {
    display: flex;
    flex: 1;
    gap: 8px;
    align-items: center;
    font: 600 18px var(--serif);
  }

  .field {
    margin: 0 12px 8px;
  }

  ul {
    flex: 1;
    min-height: 140px;
    margin-bottom: 6px;
    padding: 2px 6px;
    overflow-y: auto;
    border-bottom: 1px solid var(--rule);
    /* A stacking context is not painted again when only the page changes. */
    isolation: isolate;
  }

  .hint {
    padding: 8px;
  }

  .page {
    justify-content: start;
    margin: 0 6px 4px;
    padding: 0 8px;
  }

  footer {
    display: flex;
    padding: 0 6px 8px;
  }

  .backup {
    margin: -4px 10px 4px;
  }

  footer > :global(.button:first-child) {
    margin-right: auto;
    padding: 0 8px;
  }
</style>
