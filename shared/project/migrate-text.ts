import { DEFINITIONS, type Kind } from '../kinds/registry';

/**
 * Rewrites `text`, stored in a version 1 database, file or code, so that the current parser reads
 * the puzzle that version 1 read. Apply it once, and never to text of a later version.
 */
export const migrateV1Text = (kind: Kind, text: string): string =>
  DEFINITIONS[kind].migrateV1Text?.(text) ?? text;
