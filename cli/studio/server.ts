import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { LAUNCH_FILES_PATH } from '#shared/desktop';
import type { OpenedFile } from '#shared/project/import';
import { serveControlSocket } from '../../node/lesson/control-socket';
import { createLessonHost } from './lessons';

const LOOPBACK_ADDRESS = '127.0.0.1';

/** Serves `rootDirectory` and the control of live lessons on the loopback interface only, and resolves to its URL. */
export async function serveStudio(
  rootDirectory: string,
  port: number,
  files: OpenedFile[],
): Promise<string> {
  const url = new URL(`http://${LOOPBACK_ADDRESS}:${port}/`);
  // A build or an update may replace the files meanwhile. With `dev`, each request looks its file up
  // and a browser revalidates its copy.
  const serveFile = sirv(rootDirectory, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (request.headers.host !== url.host) {
      // Another host name would have its own, empty storage, and would allow DNS rebinding.
      response.writeHead(307, { location: url.href }).end();
    } else if (request.method === 'DELETE' && request.url === `/${LAUNCH_FILES_PATH}`) {
      // The files are returned only once, so that a reload does not import them again.
      const encodedFiles = files.splice(0).map(({ name, bytes }) => ({
        name,
        base64: Buffer.from(bytes).toString('base64'),
      }));
      response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify(encodedFiles));
    } else {
      serveFile(request, response);
    }
  });
  await once(server.listen(port, LOOPBACK_ADDRESS), 'listening');
  serveControlSocket(server, url.host, createLessonHost(rootDirectory, port));
  return url.href;
}
