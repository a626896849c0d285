// Reads and replaces the studio's storage directly, without using the studio's code.

/** Returns every IndexedDB database with its version, key paths and rows. */
export const dumpDatabases = (page) =>
  page.evaluate(async () => {
    const awaitRequest = (request) =>
      new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
    const dump = {};
    for (const { name, version } of await indexedDB.databases()) {
      const database = await awaitRequest(indexedDB.open(name));
      dump[name] = { version, stores: {} };
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        dump[name].stores[storeName] = {
          keyPath: store.keyPath,
          rows: await awaitRequest(store.getAll()),
        };
      }
      database.close();
    }
    return dump;
  });

/** Replaces IndexedDB with `databases` and localStorage with `local`, and reloads `page`. */
export async function replaceStorage(page, { databases = {}, local = {} }) {
  await page.getByRole('main').waitFor();
  await page.evaluate(
    async ([newDatabases, localItems]) => {
      const awaitRequest = (request) =>
        new Promise((resolve) => {
          request.onsuccess = () => resolve(request.result);
        });
      for (const { name } of await indexedDB.databases())
        await awaitRequest(indexedDB.deleteDatabase(name));
      for (const [name, { version, stores }] of Object.entries(newDatabases)) {
        const openRequest = indexedDB.open(name, version);
        openRequest.onupgradeneeded = () => {
          for (const [storeName, { keyPath, rows }] of Object.entries(stores)) {
            const store = openRequest.result.createObjectStore(storeName, { keyPath });
            for (const row of rows) store.put(row);
          }
        };
        (await awaitRequest(openRequest)).close();
      }
      localStorage.clear();
      for (const [key, value] of Object.entries(localItems))
        localStorage.setItem(key, JSON.stringify(value));
    },
    [databases, local],
  );
  await page.reload();
}
