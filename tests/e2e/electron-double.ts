import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { WINDOW_READY } from '../../shared/desktop';
import { ROOT } from '../support/cli';
import { decodeCollections, encodeCollections } from './collections';

/**
 * Chromium has no `hitotsu:` scheme, so the page is served at this origin and its URLs are mapped.
 */
const PAGE_ORIGIN = 'http://studio.localhost/';

const ELECTRON_EXPORTS = 'app, BrowserWindow, dialog, Menu, nativeTheme, protocol, shell';
const toModuleUrl = (source) => `data:text/javascript,${encodeURIComponent(source)}`;

// Each launch imports main under a new query, and so gets a new `electron` too.
register(
  toModuleUrl(`export function resolve(specifier, context, next) {
    if (specifier !== 'electron') return next(specifier, context);
    const url = ${JSON.stringify(toModuleUrl(`export const { ${ELECTRON_EXPORTS} } = globalThis.electronDouble; //`))};
    return { url: url + encodeURIComponent(context.parentURL), shortCircuit: true };
  }`),
);

/** Runs in the page. Like a sandboxed preload, the script is CommonJS and can require only `electron`. */
function runSandboxedPreload(preload, encode, decode) {
  const listeners = [];
  window.fromMain = (channel, message) => {
    for (const [name, listener] of listeners) if (name === channel) listener({}, decode(message));
  };
  const electron = {
    contextBridge: {
      exposeInMainWorld: (name, api) => {
        window[name] = api;
      },
    },
    ipcRenderer: {
      on: (channel, listener) => listeners.push([channel, listener]),
      send: (channel, message) => void window.toMain(channel, encode(message)),
    },
  };
  preload((name) => {
    if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}.`);
    return electron;
  }, {});
}

function createWindowClass(page, schemes, onCreated) {
  return class BrowserWindow extends EventEmitter {
    destroyed = false;
    sending = Promise.resolve();
    webContents = Object.assign(new EventEmitter(), {
      ipc: new EventEmitter(),
      setWindowOpenHandler: () => undefined,
      send: (...args) => {
        const deliverMessage = () =>
          page.evaluate(
            (sentArgs) => window.fromMain(...sentArgs),
            encodeCollections(structuredClone(args)),
          );
        // As in Electron, a message to a page that is unloading is dropped.
        this.sending = this.sending.then(deliverMessage).catch(() => undefined);
      },
    });

    constructor({ webPreferences }) {
      super();
      this.preload = readFileSync(webPreferences.preload, 'utf8');
      onCreated(this);
    }

    async loadURL(url) {
      const toAppUrl = (address) => address.replace(PAGE_ORIGIN, url);
      const protocolHandler = schemes.get(new URL(url).protocol.slice(0, -1));
      await page.route(`${PAGE_ORIGIN}**`, async (route) => {
        const response = await protocolHandler({ url: toAppUrl(route.request().url()) });
        const body = Buffer.from(await response.arrayBuffer());
        await route.fulfill({
          status: response.status,
          headers: Object.fromEntries(response.headers),
          body,
        });
      });
      await page.exposeBinding('toMain', ({ frame }, channel, message) => {
        const event = { senderFrame: { url: toAppUrl(frame.url()) } };
        this.webContents.ipc.emit(channel, event, decodeCollections(message));
      });
      const preload = `(require, exports) => {${this.preload}\n}`;
      await page.addInitScript(
        `(${runSandboxedPreload})(${preload}, ${encodeCollections}, ${decodeCollections})`,
      );
      page.on('framenavigated', () => this.webContents.emit('did-navigate'));
      await page.goto(PAGE_ORIGIN);
    }

    close() {
      let isPrevented = false;
      this.emit('close', {
        preventDefault: () => {
          isPrevented = true;
        },
      });
      this.destroyed = !isPrevented;
    }

    isDestroyed = () => this.destroyed;
    isMinimized = () => false;
    focus = () => undefined;
  };
}

const buildMenu = (template) => ({
  items: template.map((item) => ({ ...item, submenu: item.submenu && buildMenu(item.submenu) })),
});

function createSession() {
  let languages = ['en-GB'];
  return {
    getSpellCheckerLanguages: () => languages,
    setSpellCheckerLanguages: (codes) => {
      languages = codes;
    },
  };
}

// The main process runs in this one, and its lessons must listen on loopback only.
process.env.HITOTSU_LESSON_ADDRESSES = '127.0.0.1';

let launchCount = 0;

/** Runs the built main, preload and worker bundles under Node, with `page` as the window. */
export async function launchDouble(page, files, dataDirectory) {
  const schemes = new Map();
  const workers = [];
  const trackWorker = (worker) => workers.push(worker);
  process.on('worker', trackWorker);

  let window;
  let menu;
  const { log } = console;
  await new Promise((resolve, reject) => {
    // The launcher waits for the same line.
    console.log = (line) => (line === WINDOW_READY ? resolve() : log(line));
    globalThis.electronDouble = {
      app: Object.assign(new EventEmitter(), {
        commandLine: { hasSwitch: () => false },
        getPath: (name) =>
          name === 'downloads' ? join(dataDirectory, 'Downloads') : dataDirectory,
        setPath: () => undefined,
        getLocale: () => 'en-GB',
        requestSingleInstanceLock: () => true,
        // The default session is created as soon as the app is ready.
        async whenReady() {
          await Promise.resolve();
          this.emit('session-created', globalThis.electronDouble.session.defaultSession);
        },
        exit: (code) => reject(new Error(`The main process exited with code ${code}.`)),
      }),
      BrowserWindow: createWindowClass(page, schemes, (createdWindow) => {
        window = createdWindow;
      }),
      dialog: {},
      Menu: {
        buildFromTemplate: buildMenu,
        setApplicationMenu: (builtMenu) => {
          menu = builtMenu;
        },
        getApplicationMenu: () => menu,
      },
      session: { defaultSession: createSession() },
      shell: {},
      nativeTheme: {},
      protocol: {
        registerSchemesAsPrivileged: () => undefined,
        handle: (scheme, handler) => schemes.set(scheme, handler),
      },
    };
    const { argv } = process;
    process.argv = ['electron', ROOT, ...files];
    const { main } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
    launchCount++;
    import(/* @vite-ignore */ `${pathToFileURL(join(ROOT, main))}?launch=${launchCount}`)
      .catch(reject)
      .finally(() => {
        process.argv = argv;
      });
  }).finally(() => {
    console.log = log;
  });

  return {
    window,
    workers,
    evaluate: (run, argument) => run(globalThis.electronDouble, argument),
    async close() {
      window.emit('closed');
      process.off('worker', trackWorker);
      await Promise.all(workers.map((worker) => worker.terminate()));
    },
  };
}
