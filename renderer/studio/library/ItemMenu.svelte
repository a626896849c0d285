<!-- @component The action menu of a puzzle or a project. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import ClipboardCopy from '@lucide/svelte/icons/clipboard-copy';
  import Copy from '@lucide/svelte/icons/copy';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import FileOutput from '@lucide/svelte/icons/file-output';
  import Folder from '@lucide/svelte/icons/folder';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Send from '@lucide/svelte/icons/send';
  import Trash from '@lucide/svelte/icons/trash';
  import { isPuzzle, type LibraryItem } from '#shared/project/library';
  import { isTheme } from '#shared/project/puzzle-source';
  import type { Component } from 'svelte';
  import type { PuzzleExport } from '../../kinds/contract';
  import type { MenuGroups, MenuItem } from '../../ui/menu';
  import Menu from '../../ui/Menu.svelte';
  import { t } from '../../ui/i18n';
  import { copyPng, copySvg, copyText } from '../files/clipboard';
  import { duplicateItem, moveToBin, getItemName, requestRename } from '../commands';
  import { moveToTarget, listSiblings } from './reorder';
  import { getStudio } from '../studio.svelte';
  import { sendExport, listExports, saveExport } from '../files/export-item';

  const { item }: { item: LibraryItem } = $props();
  const studio = getStudio();

  function createMoveActions(movedItem: LibraryItem): MenuItem[] {
    const { moveUp, moveDown, moveTo } = t().studio;
    const siblings = listSiblings(studio, movedItem);
    const index = siblings.findIndex(({ id }) => id === movedItem.id);
    const createAction = (
      label: string,
      icon: Component,
      target: LibraryItem | undefined,
    ): MenuItem => ({
      label,
      icon,
      disabled: !target,
      action: () => target && moveToTarget(studio, movedItem, target),
    });
    const reorderActions = [
      createAction(moveUp, ArrowUp, siblings[index - 1]),
      createAction(moveDown, ArrowDown, siblings[index + 1]),
    ];
    if (!isPuzzle(movedItem)) return reorderActions;
    const projectActions = studio.store.projects
      .filter(({ id }) => id !== movedItem.projectId)
      .map((project) => createAction(getItemName(project), Folder, project));
    return [
      ...reorderActions,
      {
        label: moveTo,
        icon: Folder,
        disabled: projectActions.length === 0,
        action: projectActions,
      },
    ];
  }

  function createCopyActions(puzzleExport: PuzzleExport): MenuItem[] {
    const { extension, copyLabel, error } = puzzleExport;
    const createAction = (label: string, copy: (text: string) => Promise<void>): MenuItem => ({
      label,
      icon: ClipboardCopy,
      disabled: error !== undefined,
      action: () => void sendExport(puzzleExport, copy),
    });
    if (extension === 'svg')
      return [createAction(t().print.copySvg, copySvg), createAction(t().print.copyPng, copyPng)];
    return copyLabel ? [createAction(copyLabel, copyText)] : [];
  }

  function createMenuGroups(): MenuGroups {
    const libraryItem = item;
    const messages = t().studio;
    const puzzleExports = listExports(studio, libraryItem);
    return [
      [
        { label: messages.rename, icon: Pencil, action: () => requestRename(studio, libraryItem) },
        { label: messages.duplicate, icon: Copy, action: () => duplicateItem(studio, libraryItem) },
      ],
      createMoveActions(libraryItem),
      [
        {
          label: t().handOut.name,
          icon: Send,
          disabled: isPuzzle(libraryItem) && isTheme(libraryItem),
          action: () => studio.router.openDialog({ type: 'handOut', item: libraryItem }),
        },
      ],
      puzzleExports.map((puzzleExport) => ({
        label: isPuzzle(libraryItem)
          ? messages.exportAs(puzzleExport.extension)
          : messages.exportProject,
        icon: FileOutput,
        disabled: puzzleExport.error !== undefined,
        description: puzzleExport.error,
        action: () => void saveExport(libraryItem, puzzleExport),
      })),
      puzzleExports.flatMap(createCopyActions),
      [{ label: messages.moveToBin, icon: Trash, action: () => moveToBin(studio, [libraryItem]) }],
    ].filter((group) => group.length > 0);
  }
</script>

<Menu
  icon={Ellipsis}
  label={t().studio.actionsFor(getItemName(item))}
  side="right"
  groups={createMenuGroups}
/>
