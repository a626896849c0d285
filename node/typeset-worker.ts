import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { getSitePath } from '#shared/typeset/assets';
import { serveTypesetter } from '#shared/typeset/typesetter';
import { PARENT_PORT } from './parent-port';

const SITE_DIRECTORY = join(import.meta.dirname, '..', 'renderer');

serveTypesetter(PARENT_PORT, (path) => readFile(join(SITE_DIRECTORY, getSitePath(path))));
