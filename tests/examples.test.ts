import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { GRADES } from '#shared/core/explanation';
import { KINDS } from '#shared/kinds/registry';
import { BIN, runCli, runCliJson, ROOT } from './support/cli';

test('every example can be explained with no guess, and each kind has every grade', () => {
  const files = readdirSync('examples').filter((name) => !name.includes('strict'));
  const outputs = runCliJson(`explain ${files.map((name) => `examples/${name}`).join(' ')}`);
  expect(outputs.filter(({ grade }) => !GRADES.includes(grade))).toEqual([]);
  for (const kind of KINDS) {
    const grades = outputs.filter((output) => output.kind === kind).map(({ grade }) => grade);
    expect(new Set(grades)).toEqual(new Set(GRADES));
  }
});

test
  .skipIf(process.platform === 'win32')
  .each([
    'solve',
    'numbers',
    'census',
    'check',
    'explain',
    'convert',
    'export',
    'print',
    'deal',
    'theme',
    'generate',
    'generate blocks',
    'generate logic',
    'generate numbers',
  ])('the examples in the help for %s work as they are printed', (command) => {
  const cwd = mkdtempSync(join(tmpdir(), 'hitotsu-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  cpSync(join(ROOT, 'examples'), join(cwd, 'examples'), { recursive: true });
  const [, examples] = runCli(`${command} --help`).stdout.split('Examples:\n');
  const script = `hitotsu() { "${process.execPath}" "${BIN}" "$@"; }\n${examples}`;
  const { status, stderr } = spawnSync('sh', ['-ec', script], { cwd, encoding: 'utf8' });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
});
