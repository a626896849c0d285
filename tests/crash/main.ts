// Kills the studio at random moments while it is being edited, and checks that every edit that was
// shown as saved is there afterwards. `npm run test:kills -- 10` makes ten kills in each shell.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom } from '#shared/core/random';
import { unwrap } from '#shared/core/result';
import { importFile } from '#shared/project/import';
import { isBackupName } from '#shared/project/rotation';
import { findBrowser } from '../e2e/find-browser';
import { findElectronBinary } from '../e2e/shells';
import { findFreePort, startStudio } from '../support/cli';
import { editUntilKilled } from './edit-loop';

/** Long enough that some kills interrupt the first backup. */
const MAX_KILL_DELAY_MS = 2500;

const seed = Number(process.env.HITOTSU_SEED ?? 1);
const random = createRandom(seed);

function killProcess(pid) {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}

/**
 * Runs the edit loop until a random kill. Resolves to the edit numbers loaded at startup and last
 * shown as saved.
 */
async function runUntilKilled(config) {
  const child = fork(process.argv[1], [JSON.stringify(config)]);
  const report = {};
  child.on('message', (message) => {
    Object.assign(report, message);
    if (message.pids)
      setTimeout(
        () => [...message.pids, child.pid].forEach(killProcess),
        random(MAX_KILL_DELAY_MS),
      );
  });
  await once(child, 'exit');
  assert(report.pids, `The studio did not open in the ${config.shell} shell.`);
  return report;
}

function countValidBackups(directory) {
  const names = existsSync(directory) ? readdirSync(directory).filter(isBackupName) : [];
  for (const name of names)
    unwrap(importFile({ name, bytes: readFileSync(join(directory, name)) }));
  return names.length;
}

async function testShell(config, killCount) {
  const dataDirectory = mkdtempSync(join(tmpdir(), 'hitotsu-kills-'));
  let lastSavedEdit = 0;
  let backupCount = 0;
  for (let runIndex = 0; runIndex <= killCount; runIndex++) {
    const report = await runUntilKilled({ ...config, data: dataDirectory });
    assert(
      report.loadedEdit >= lastSavedEdit,
      `Edit ${lastSavedEdit} was shown as saved, but ${report.loadedEdit} is the last.`,
    );
    lastSavedEdit = report.savedEdit ?? report.loadedEdit;
    backupCount = countValidBackups(join(dataDirectory, 'Backups'));
  }
  console.log(
    `${config.shell}: ${killCount} kills, ${lastSavedEdit} edits, none lost; ${backupCount} whole backups`,
  );
  rmSync(dataDirectory, { recursive: true, force: true, maxRetries: 3 });
}

if (process.send) {
  await editUntilKilled(JSON.parse(process.argv[2]));
} else {
  const launchOptions = await findBrowser();
  const server = await startStudio(['--browser', '--port', `${await findFreePort()}`]);
  const killCount = Number(process.argv[2] ?? 100);
  try {
    for (const shell of ['browser', findElectronBinary() ? 'electron' : 'double'])
      await testShell({ shell, launch: launchOptions, url: server.url }, killCount);
  } finally {
    server.stop();
  }
}
