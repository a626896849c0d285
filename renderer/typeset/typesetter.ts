import { startTypesetter, type TypesetterClient } from '#shared/typeset/client';
import { wrapWorker } from '../host/worker-thread';
// Not inline: a worker with a URL of its own does not inherit the page's content security policy,
// so the page itself need not be allowed to evaluate code.
import TypesetWorker from './worker?worker';

let typesetter: TypesetterClient | undefined;

/** Returns the page's one typesetter. The first call starts its worker, which loads Typst. */
export function getTypesetter(): TypesetterClient {
  typesetter ??= startTypesetter((onCrash) => wrapWorker(new TypesetWorker(), onCrash));
  return typesetter;
}

/** Ends the worker, whose state is unknown after a failure. The next use starts another. */
export function discardTypesetter(): void {
  typesetter?.terminate();
  typesetter = undefined;
}
