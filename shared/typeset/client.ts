import { createBirpc } from 'birpc';
import type { SpawnThread } from '../jobs/pool';
import type { Typesetter } from './typesetter';

export interface TypesetterClient extends Typesetter {
  /** Ends the worker, and rejects the calls that are waiting for it. */
  readonly terminate: () => void;
}

/** Starts a worker that runs `serveTypesetter`. If it crashes, every call rejects. */
export function startTypesetter(spawnThread: SpawnThread): TypesetterClient {
  const thread = spawnThread((reason) => server.$close(new Error(reason)));
  const server = createBirpc<Typesetter>({}, { post: thread.post, on: thread.on, timeout: -1 });
  return {
    layOut: server.layOut,
    renderPages: server.renderPages,
    renderPreview: server.renderPreview,
    exportPdf: server.exportPdf,
    terminate() {
      thread.terminate();
      server.$close();
    },
  };
}
