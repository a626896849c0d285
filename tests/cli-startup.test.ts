import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import { sum } from '#shared/core/lists';
import { BIN } from './support/cli';

/** Runs the command line, and returns the URL of each module that it loads. */
function listLoadedModules(args) {
  const env = { ...process.env, NODE_DEBUG: 'esm' };
  const { stderr, status } = spawnSync(process.execPath, [BIN, ...args], { env, encoding: 'utf8' });
  expect(status).toBe(0);
  return Array.from(stderr.matchAll(/Translating \w+Module (\S+)/g), ([, url]) => url);
}

test.each([
  ['--version', 3, 130],
  ['solve examples/seven-sums.blocks', 7, 450],
  ['solve examples/countdown.numbers', 7, 470],
  ['solve examples/baseball.logic', 7, 520],
])('%s loads at most %i files and %i kB', (commandLine, maxFileCount, maxKilobytes) => {
  const urls = listLoadedModules(commandLine.split(' '));
  const paths = urls.filter((url) => url.startsWith('file:')).map((url) => fileURLToPath(url));
  expect(paths).toContain(BIN);
  expect(paths.length).toBeLessThanOrEqual(maxFileCount);
  expect(sum(paths.map((path) => statSync(path).size))).toBeLessThan(maxKilobytes * 1000);
  expect(urls).not.toContain('node:crypto');
});
