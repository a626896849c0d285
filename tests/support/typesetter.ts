import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { DocumentRequest } from '#shared/typeset/documents';
import { createTypesetter } from '#shared/typeset/typesetter';

export const typesetter = createTypesetter((path) => readFile(join('node_modules', path)));

export async function createPdf(request: DocumentRequest): Promise<Uint8Array> {
  const { id } = await typesetter.layOut(request);
  return typesetter.exportPdf(id);
}
