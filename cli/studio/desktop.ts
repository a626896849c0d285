import { execFile, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { promisify } from 'node:util';
import { err, ok, type Result } from '#shared/core/result';
import { WINDOW_READY } from '#shared/desktop';
import { printLine } from '../terminal/output';

const DOWNLOAD_TIMEOUT_MS = 10 * 60_000;
const WINDOW_TIMEOUT_MS = 60_000;

/** Returns the line of a failed process's `output` that most likely states the cause. */
function extractCause(output: string): string | undefined {
  const lines = output.split('\n').map((line) => line.replace(/^\[.*?\]/, '').trim());
  const cause =
    lines.find((line) => /^\w*Error\b|error while/.test(line)) ?? lines.findLast(Boolean);
  return cause?.slice(0, 160);
}

/** Asks the `electron` package for the path of its binary, which it downloads on first use. */
async function findElectron(packageRoot: string): Promise<Result<string, string>> {
  // Use a child process, so that a failed download does not flood the terminal.
  const pathQuery = promisify(execFile)(process.execPath, ['--print', 'require("electron")'], {
    cwd: packageRoot,
    timeout: DOWNLOAD_TIMEOUT_MS,
  });
  const noticeTimer = setTimeout(() => printLine('Downloading Electron, once only…'), 5000);
  try {
    const path = (await pathQuery).stdout.trim().split('\n').at(-1) ?? '';
    return existsSync(path) ? ok(path) : err(`there is no Electron binary at ${path}`);
  } catch (error) {
    const { stderr = '' } = error as { stderr?: string };
    return stderr.includes("Cannot find module 'electron'")
      ? err('the electron package is not installed')
      : err(`Electron could not be downloaded: ${extractCause(stderr) ?? 'no answer'}`);
  } finally {
    clearTimeout(noticeTimer);
  }
}

/** Runs the desktop app until it quits. Fails with the reason if it never opens a window. */
export async function runDesktop(
  packageRoot: string,
  files: readonly string[],
): Promise<Result<void, string>> {
  const { platform, env } = process;
  if (platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY)
    return err('there is no display');
  const electronPathResult = await findElectron(packageRoot);
  if (!electronPathResult.ok) return electronPathResult;

  return new Promise((resolve) => {
    // Electron-based editors set this variable in their terminals, which would launch plain Node.
    const child = spawn(electronPathResult.value, [packageRoot, ...files], {
      env: { ...env, ELECTRON_RUN_AS_NODE: undefined },
    });
    const windowTimer = setTimeout(() => child.kill(), WINDOW_TIMEOUT_MS);
    let hasOpened = false;
    let errorOutput = '';
    child.stdout.on('data', (data: Buffer) => {
      hasOpened ||= data.includes(WINDOW_READY);
      if (hasOpened) clearTimeout(windowTimer);
    });
    child.stderr.on('data', (data: Buffer) => {
      errorOutput = (errorOutput + String(data)).slice(-4000);
    });
    child.on('error', ({ message }) => {
      errorOutput = message;
    });
    child.on('close', (exitCode, signal) => {
      clearTimeout(windowTimer);
      // A second instance forwards its files to the first and exits with status 0.
      if (hasOpened || exitCode === 0) resolve(ok(undefined));
      else
        resolve(
          err(`Electron stopped: ${extractCause(errorOutput) ?? signal ?? `status ${exitCode}`}`),
        );
    });
  });
}
