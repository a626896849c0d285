import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..', '..');
export const BIN = join(ROOT, 'out', 'cli', 'hitotsu.js');

export async function findFreePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/**
 * Spawns `hitotsu studio`, and resolves once it has printed its URL or exited. Its lessons listen on
 * loopback only, and are stored in a temporary directory unless `env` names another.
 */
export async function startStudio(args, env = {}) {
  const dataDirectory = mkdtempSync(join(tmpdir(), 'hitotsu-data-'));
  const child = spawn(process.execPath, [BIN, 'studio', '--no-open', ...args], {
    env: {
      ...process.env,
      HITOTSU_LESSON_ADDRESSES: '127.0.0.1',
      HITOTSU_DATA_DIRECTORY: dataDirectory,
      ...env,
    },
  });
  child.on('close', () => rmSync(dataDirectory, { recursive: true }));
  let output = '';
  const parseUrl = () => /is at (\S+)/.exec(output)?.[1];
  await new Promise((resolve) => {
    const handleOutput = (data) => {
      output += data;
      if (parseUrl()) resolve();
    };
    child.stdout.on('data', handleOutput);
    child.stderr.on('data', handleOutput);
    child.on('close', resolve);
  });
  return {
    output,
    url: parseUrl(),
    status: child.exitCode,
    stop: () => child.kill(),
    /** Sends SIGKILL, and resolves once the process has gone. */
    kill: () => (child.kill('SIGKILL') ? once(child, 'close') : Promise.resolve()),
  };
}

export function runCli(args, input) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args.split(' ')], {
    input,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

export const runCliJson = (args, input) =>
  runCli(`${args} --json`, input)
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
