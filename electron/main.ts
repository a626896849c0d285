import { join, resolve } from 'node:path';
import { app } from 'electron';
import { createBackupApi } from './backups';
import { installCloseGuard } from './close-guard';
import { FileQueue } from './file-queue';
import { chooseFiles, createSaveApi } from './files';
import { connectPage } from './ipc';
import { createJobPool, serveWindowJobs } from './jobs';
import { serveWindowLessons } from './lessons';
import { installMenus } from './menu';
import { registerScheme, serveRenderer } from './protocol';
import { createWindow, disableDictionaryDownloads, loadStudio } from './window';

// This path and the page's origin identify the saved projects. Neither may ever change.
if (!app.commandLine.hasSwitch('user-data-dir')) {
  app.setPath('userData', join(app.getPath('appData'), 'Hitotsu'));
}

/** Unpackaged, the first argument that is not a switch is the app itself. */
const launchPaths = process.argv
  .slice(1)
  .filter((argument) => !argument.startsWith('-'))
  .slice(app.isPackaged ? 0 : 1);

const fileQueue = new FileQueue(launchPaths);

// macOS passes files through this event, possibly before the app is ready.
app.on('open-file', (event, path) => {
  event.preventDefault();
  fileQueue.addPaths([path]);
});

async function startApp(): Promise<void> {
  serveRenderer();
  const window = createWindow();
  const runJob = createJobPool();
  serveWindowJobs(window, runJob);
  serveWindowLessons(window, runJob);
  const setLanguage = installMenus(window, {
    runCommand: (command) => void page.runMenuCommand(command),
    openFiles: () =>
      void chooseFiles(window).then((chosenPaths) => fileQueue.addPaths(chosenPaths)),
  });
  const page = connectPage(window, {
    ...createSaveApi(window),
    ...createBackupApi(window),
    setLanguage,
    subscribeToFiles: () => fileQueue.subscribe((file) => void page.openFiles([file])),
  });
  installCloseGuard(window, page.flushEdits);
  app.on('second-instance', (_event, _argv, _directory, additionalData) => {
    if (window.isMinimized()) window.restore();
    window.focus();
    fileQueue.addPaths((additionalData as { paths: string[] }).paths);
  });
  await loadStudio(window);
}

// A second instance could not open the database, so it forwards its files to the first.
if (app.requestSingleInstanceLock({ paths: launchPaths.map((path) => resolve(path)) })) {
  registerScheme();
  disableDictionaryDownloads();
  app.on('window-all-closed', () => app.quit());
  // Not a top-level await, which deadlocks an ES module here.
  app
    .whenReady()
    .then(startApp)
    .catch((error: unknown) => {
      console.error(error);
      app.exit(1);
    });
} else {
  app.quit();
}
