import { mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { WINDOW_READY } from '#shared/desktop';
import { findFreePort, ROOT, startStudio } from './support/cli';

async function startOnFreePort(args, env) {
  const port = await findFreePort();
  const studio = await startStudio(['--port', String(port), ...args], env);
  onTestFinished(studio.stop);
  return { ...studio, port };
}

/**
 * Returns environment variables under which the Electron binary is the shell `script`, or is
 * missing.
 */
function createElectronEnv(script) {
  const directory = mkdtempSync(join(tmpdir(), 'hitotsu-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  if (script) {
    writeFileSync(join(directory, 'electron'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  }
  return { ELECTRON_OVERRIDE_DIST_PATH: directory, DISPLAY: ':99' };
}

const getStatusCode = (port, path, headers) =>
  new Promise((resolve) =>
    get({ host: '127.0.0.1', port, path, headers }, (response) =>
      resolve(response.resume().statusCode),
    ),
  );

test('--browser serves the studio and nothing else', async () => {
  const { url, port, output } = await startOnFreePort(['--browser']);
  expect(output).toBe(`Hitotsu is at http://127.0.0.1:${port}/ (Ctrl+C stops it)\n`);
  expect(await (await fetch(url)).text()).toContain('<title>Hitotsu</title>');
  for (const traversal of ['/../', '/%2e%2e/', '/..%2f', '/..%5c', '/assets/../../'])
    expect(await getStatusCode(port, `${traversal}cli/hitotsu.js`)).toBe(404);
  expect(await getStatusCode(port, '/%')).toBe(404);
  expect(await getStatusCode(port, '/', { host: `localhost:${port}` })).toBe(307);
});

test('a browser must revalidate the studio, so that it runs an update at once', async () => {
  const { url } = await startOnFreePort(['--browser']);
  expect((await fetch(url)).headers.get('cache-control')).toBe('no-cache');
});

test('the server outlives a build that replaces its files', async () => {
  const [oldPath, newPath] = ['old', 'new'].map((name) => join(ROOT, `out/renderer/${name}.txt`));
  onTestFinished(() => [oldPath, newPath].forEach((path) => rmSync(path, { force: true })));
  writeFileSync(oldPath, 'text');
  const { port } = await startOnFreePort(['--browser']);
  renameSync(oldPath, newPath);
  expect(await getStatusCode(port, '/old.txt')).toBe(404);
  expect(await getStatusCode(port, '/new.txt')).toBe(200);
});

test.runIf(process.platform === 'linux')('the server listens on loopback only', async () => {
  const { port } = await startOnFreePort(['--browser']);
  const hexPort = port.toString(16).toUpperCase().padStart(4, '0');
  const listeningSocketPattern = new RegExp(`(\\w+):${hexPort} 0+:0000 0A`);
  expect(listeningSocketPattern.exec(readFileSync('/proc/net/tcp', 'utf8'))?.[1]).toBe('0100007F');
});

test('a port that is taken is reported, and no other is tried', async () => {
  const { port } = await startOnFreePort(['--browser']);
  expect(await startStudio(['--browser', '--port', String(port)])).toMatchObject({
    status: 1,
    url: undefined,
    output: expect.stringContaining(`Port ${port} is taken.`),
  });
});

test('a file that cannot be read stops the launch', async () => {
  expect(await startOnFreePort(['--browser', 'missing.logic'])).toMatchObject({
    status: 2,
    url: undefined,
  });
});

describe.runIf(process.platform === 'linux')('without --browser', () => {
  test.each([
    ['there is no display', () => ({ ...createElectronEnv(), DISPLAY: '', WAYLAND_DISPLAY: '' })],
    ['there is no Electron binary', () => createElectronEnv()],
    [
      'Electron stopped: No usable sandbox',
      () => createElectronEnv('echo "[1:FATAL] No usable sandbox" >&2; exit 133'),
    ],
  ])('says in one line that %s, and serves the studio', async (reason, createEnv) => {
    const { output, url } = await startOnFreePort([], createEnv());
    expect(output.trim().split('\n')).toEqual([
      expect.stringContaining(reason),
      expect.stringContaining(url),
    ]);
    expect((await fetch(url)).ok).toBe(true);
  });

  test('serves nothing once a window has opened, however the app ends', async () => {
    expect(
      await startOnFreePort([], createElectronEnv(`echo "${WINDOW_READY}"; exit 1`)),
    ).toMatchObject({
      output: '',
      status: 0,
    });
  });
});
