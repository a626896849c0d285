import { expect, test } from 'vitest';
import { unwrap } from '../core/result';
import { encodePayload } from './codec';
import {
  createHandout,
  extractHandoutCode,
  createHandoutLink,
  createHandoutPage,
  parseHandout,
} from './handout';

const MARKUP_INJECTION = '</title></script><img src=x onerror="alert(1)">$&$`';
const PLAYER_HTML =
  '<meta name="handout" content="" /><title>Hitotsu</title><script>play()</script>';

const HANDOUT = createHandout({
  projectId: 'project-1',
  title: `宿題《しゅくだい》${MARKUP_INJECTION}`,
  hints: false,
  puzzles: [{ kind: 'numbers', text: `title: ${MARKUP_INJECTION}\nnumbers: 2 3\ntarget: 6` }],
});

test('a page carries the handout, and an author’s text adds no markup to it', () => {
  const page = createHandoutPage(PLAYER_HTML, HANDOUT);
  expect(page.match(/<[/\w]+/g)).toEqual(PLAYER_HTML.match(/<[/\w]+/g));
  expect(page).toContain('<title>宿題&lt;/title&gt;');
  expect(unwrap(parseHandout(/content="([\w.-]+)"/.exec(page)[1]))).toEqual(HANDOUT);
});

test('a handout is rejected if it is newer, or if a puzzle in it does not parse', () => {
  expect(parseHandout(encodePayload({ ...HANDOUT, version: 3 })).error).toBe('newer');
  const puzzles = [{ kind: 'blocks', text: 'a b' }];
  expect(parseHandout(encodePayload({ ...HANDOUT, version: 1, puzzles })).error).toBe('damaged');
});

test.each([
  ['school.example', 'https://school.example/'],
  [' school.example/maths ', 'https://school.example/maths/'],
  ['school.example:8443/v1.2', 'https://school.example:8443/v1.2/'],
  ['ｈｔｔｐｓ：／／ｓｃｈｏｏｌ．ｅｘａｍｐｌｅ／ａ／', 'https://school.example/a/'],
  ['HTTP://School.example/a/INDEX.HTML?b=1#c', 'http://school.example/a/'],
  ['https://school.example/a/play.html#old', 'https://school.example/a/'],
  ['http:/school.example', 'http://school.example/'],
  ['http-server.example/算数', 'https://http-server.example/%E7%AE%97%E6%95%B0/'],
])('the address %j links to the player in %s', (address, baseUrl) => {
  const [page, code] = createHandoutLink(address, HANDOUT).split('#');
  expect([page, unwrap(parseHandout(code))]).toEqual([`${baseUrl}play.html`, HANDOUT]);
});

test.each([
  '',
  'our school',
  'file:///studio/index.html',
  'C:\\studio',
  '/studio',
  'https//school.example',
  'javascript:alert(1)',
  'teacher@school.example',
])('%j is not an address', (address) => {
  expect(createHandoutLink(address, HANDOUT)).toBeUndefined();
});

test('the id is stable, and changes with the project, title, hints or puzzles', () => {
  const { id, ...contents } = HANDOUT;
  expect(createHandout(contents).id).toBe(id);
  const changes = [{ projectId: 'project-2' }, { title: 'Test' }, { hints: true }, { puzzles: [] }];
  for (const change of changes) expect(createHandout({ ...contents, ...change }).id).not.toBe(id);
});

test.each([
  ['whole', (link) => link],
  ['in a sentence', (link) => `Homework #3 is at <${link}>. Have fun`],
  ['wrapped and quoted', (link) => link.replace(/.{50}(?=.{12})/g, '$&\n> ')],
  ['as its code alone', (link) => ` ${link.split('#')[1]}\n`],
])('a link is read when pasted %s', (_, transform) => {
  const pastedText = transform(createHandoutLink('school.example', HANDOUT));
  expect(unwrap(parseHandout(extractHandoutCode(pastedText)))).toEqual(HANDOUT);
});
