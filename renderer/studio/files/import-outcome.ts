import type { Archive } from '#shared/project/archive';
import type { Library } from '#shared/project/library';
import type { MergeReport } from '#shared/project/merge/report';
import type { AttachmentImport } from './import-attachments';

/** The result of importing project files and library files. */
export interface ArchiveImport extends AttachmentImport {
  readonly archives: readonly Archive[];
  readonly report: MergeReport;
  /** A message for each imported puzzle that does not parse. */
  readonly parseErrorMessages: readonly string[];
  /** The library as the import left it. While it is current, the import is the last undo step. */
  readonly library: Library;
}
