import { importFile } from '#shared/project/import';

/** Imports `content`, a string or bytes, as a file called `name`. */
export const importContent = (name, content) => importFile({ name, bytes: Buffer.from(content) });
