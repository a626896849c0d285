import { repairGeneratedTitle } from '../../text/generated-title';
import { blocksFormat } from './format';
import { updateBlocksTitle } from './title';

/** Corrects a generated title in version 1 `text` that states the size from before a resize. */
export const migrateV1Blocks = (text: string): string =>
  repairGeneratedTitle(text, blocksFormat, updateBlocksTitle);
