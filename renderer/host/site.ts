/** Whether `hitotsu studio` serves the page, as opposed to a static web server. */
export const isServedLocally = location.hostname === '127.0.0.1';

export const isOnWebServer = location.protocol.startsWith('http') && !isServedLocally;

const isInstallable = isOnWebServer && isSecureContext;

/**
 * Links `manifestUrl` and registers the service worker. Does nothing except on an HTTPS web server.
 */
export function makeInstallable(manifestUrl: string): void {
  if (!isInstallable) return;
  document.head.append(
    Object.assign(document.createElement('link'), { rel: 'manifest', href: manifestUrl }),
  );
  // If registration fails, the page still works online.
  navigator.serviceWorker.register('offline.js').catch(console.warn);
}

/** Has the service worker store Typst and the fonts, so that printing works offline too. */
export function cacheTypesetter(): void {
  if (!isInstallable) return;
  void navigator.serviceWorker.ready.then(({ active }) => active?.postMessage('cacheTypesetter'));
}
