// The static site's service worker. A new build activates once the old build's tabs have closed.

/** Defined by the build. `version` changes whenever any file does. */
declare const SITE: {
  readonly version: string;
  readonly files: readonly string[];
  /** Typst and the fonts, which are large, and which the pupils' page does not use. */
  readonly typesettingFiles: readonly string[];
};

declare const clients: {
  matchAll(options: { includeUncontrolled: boolean }): Promise<readonly { url: string }[]>;
};

interface WorkerEvent {
  readonly request: Request;
  waitUntil(promise: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const addWorkerListener = (type: string, listener: (event: WorkerEvent) => void): void =>
  addEventListener(type, (event) => listener(event as Event & WorkerEvent));

// Includes the path, because other directories of the same origin may host other installations.
const CACHE_PREFIX = `hitotsu ${location.pathname} `;
const cacheName = CACHE_PREFIX + SITE.version;

async function cacheFiles(files: readonly string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(files.map((file) => new Request(file, { cache: 'reload' })));
}

/** Includes the typesetting files if the studio is open, or if the previous build has them. */
async function precacheFiles(): Promise<void> {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const isStudioOpen = pages.some(({ url }) => /\/(index\.html)?$/.test(new URL(url).pathname));
  const hasTypesetting = isStudioOpen || (await caches.match(SITE.typesettingFiles[0]));
  await cacheFiles(['.', ...SITE.files, ...(hasTypesetting ? SITE.typesettingFiles : [])]);
}

async function cacheTypesettingFiles(): Promise<void> {
  const isCached = await caches.match(SITE.typesettingFiles[0], { cacheName });
  if (!isCached) await cacheFiles(SITE.typesettingFiles);
}

async function deleteOldCaches(): Promise<void> {
  for (const name of await caches.keys())
    if (name.startsWith(CACHE_PREFIX) && name !== cacheName) await caches.delete(name);
}

async function handleRequest(request: Request): Promise<Response> {
  const cachedResponse = await caches.match(request, {
    cacheName,
    ignoreSearch: true,
    ignoreVary: true,
  });
  // Some servers redirect `play.html` to `play`, and a navigation rejects a redirected response.
  return cachedResponse ? new Response(cachedResponse.body, cachedResponse) : fetch(request);
}

addWorkerListener('install', (event) => event.waitUntil(precacheFiles()));
addWorkerListener('activate', (event) => event.waitUntil(deleteOldCaches()));
// The studio sends a message when it opens, as the pupils' page may have installed this worker.
addWorkerListener('message', (event) => event.waitUntil(cacheTypesettingFiles()));
addWorkerListener('fetch', (event) => event.respondWith(handleRequest(event.request)));

export {};
