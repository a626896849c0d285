import { DEFINITIONS, type Kind } from '#shared/kinds/registry';
import { serializeProjectFile } from '#shared/project/archive';
import {
  isTheme,
  parseSource,
  getEditorText,
  type PuzzleSource,
} from '#shared/project/puzzle-source';
import { PROJECT_EXTENSION } from '#shared/project/envelope';
import { isPuzzle, type LibraryItem } from '#shared/project/library';
import { loadPictures } from '#shared/text/picture-set';
import { createFileName } from '../../host/files';
import type { PuzzleExport } from '../../kinds/contract';
import { VIEWS } from '../../kinds/views';
import { t } from '../../ui/i18n';
import { fetchPictureSet } from '../../ui/pictures.svelte';
import { getItemName } from '../commands';
import { notices } from '../notices.svelte';
import { saveFile } from './save-file';
import type { Studio } from '../studio.svelte';

function listPuzzleExports<K extends Kind>(kind: K, source: PuzzleSource): PuzzleExport[] {
  const { puzzle, parseError } = parseSource(kind, source.text, source.draft);
  const nativeExport = {
    extension: DEFINITIONS[kind].format.extension,
    text: getEditorText(source),
  };
  if (!puzzle || parseError || isTheme(source)) return [nativeExport];
  const { listPictures, renderSvg } = DEFINITIONS[kind];
  const svgExport = {
    extension: 'svg',
    text: async () =>
      renderSvg(
        puzzle,
        undefined,
        await loadPictures(listPictures?.(puzzle) ?? [], fetchPictureSet),
      ),
  };
  return [nativeExport, ...(VIEWS[kind].getOtherExports?.(puzzle) ?? []), svgExport];
}

/** Returns the files that `item` can be exported as, with its native format first. */
export function listExports(studio: Studio, item: LibraryItem): PuzzleExport[] {
  if (isPuzzle(item)) return listPuzzleExports(item.kind, item);
  const text = serializeProjectFile(studio.store.library, item);
  return [{ extension: PROJECT_EXTENSION, text }];
}

/** Passes the `text` of an export to `send`. */
export async function sendExport(
  { text }: PuzzleExport,
  send: (text: string) => Promise<unknown>,
): Promise<void> {
  try {
    await send(typeof text === 'string' ? text : await text());
  } catch (cause) {
    notices.post({ text: t().studio.exportFailed((cause as Error).message), isError: true });
  }
}

export const saveExport = (item: LibraryItem, puzzleExport: PuzzleExport): Promise<void> =>
  sendExport(puzzleExport, (text) =>
    saveFile(createFileName(getItemName(item), puzzleExport.extension), text),
  );
