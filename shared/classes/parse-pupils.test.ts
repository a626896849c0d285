import { expect, test } from 'vitest';
import { unwrap } from '../core/result';
import { parsePupils } from './parse-pupils';

const describePupils = (text) =>
  unwrap(parsePupils(text))
    .map(({ number, name, reading }) => [number, name, reading].filter(Boolean).join('/'))
    .join('; ');

test.each([
  ['lines', 'Ann Lee\r\n\r\n  Bob  Ray \r\n', 'Ann Lee; Bob Ray'],
  ['one row', 'Ann, Bob, Cy', 'Ann; Bob; Cy'],
  ['a numbered list', '1. Ann Lee\n2) Bob Ray\n- Cy Fox', '1/Ann Lee; 2/Bob Ray; Cy Fox'],
  ['a title', 'Class 5B\nAnn Lee\nBob Ray', 'Ann Lee; Bob Ray'],
  ['equal names', 'Name\nYuki\nYuki', 'Yuki; Yuki'],
  ['inverted names', 'Lee, Ann\nRay, Bob', 'Lee Ann; Ray Bob'],
  ['quoted names', 'No,Name\n1,"Lee, Ann"\n2,"Ray, Bob"', '1/Lee, Ann; 2/Ray, Bob'],
  [
    'a title, a heading, name parts and a total',
    'Autumn term\t\t\t\n\t\t\t\nNo.\tSurname\tFirst name\tEmail\n01\tLee\tAnn\ta@x.org\n02\tRay\tBob\t\n3\t\t\t\nTotal\t2\t\t',
    '1/Ann Lee; 2/Bob Ray',
  ],
  ['subheadings', 'Boys\n1. Ben\nGirls:\n2. Ann', '1/Ben; 2/Ann'],
  ['a total in the name columns', 'No.\tSurname\tForename\n1\tLee\tAnn\n\tTotal\t1', '1/Ann Lee'],
  [
    'other columns and no heading',
    '5B;1;Ann;Lee;F;2015-04-01\n5B;2;Bob;Ray;M;2015-06-11\n5B;3;Cy;Fox;M;2015-09-30',
    '1/Ann Lee; 2/Bob Ray; 3/Cy Fox',
  ],
  [
    'Japanese headings',
    '５年２組　名簿\r\n出席番号\t氏　名\tふりがな\t性別\r\n１\t山田　太郎\tやまだ　たろう\t男\r\n２\t佐藤　花子\tさとう　はなこ\t女',
    '1/山田 太郎/やまだ たろう; 2/佐藤 花子/さとう はなこ',
  ],
  [
    'Japanese name parts and no heading',
    '1\t山田\t太郎\tﾔﾏﾀﾞ\tﾀﾛｳ\n2\t佐藤\t花子\tｻﾄｳ\tﾊﾅｺ',
    '1/山田 太郎/ヤマダ タロウ; 2/佐藤 花子/サトウ ハナコ',
  ],
  [
    'given names in kana and no heading',
    '1\t山田\tさくら\n2\t佐藤\tひなた',
    '1/山田 さくら; 2/佐藤 ひなた',
  ],
  [
    'inline readings',
    '1番 山田太郎（やまだたろう）\n2佐藤花子',
    '1/山田太郎/やまだたろう; 2/佐藤花子',
  ],
  [
    'two lists side by side',
    'No\t氏名\tNo\t氏名\n1\t青木\t3\t上田\n2\t井上\t\t',
    '1/青木; 2/井上; 3/上田',
  ],
  ['a variant kanji', '\ufa19田 一郎\n\ufa11山 次郎', '\ufa19田 一郎; \ufa11山 次郎'],
  ['circled numbers', '①青木\n㉑井上', '1/青木; 21/井上'],
  ['head counts', 'No\tName\n1\tAnn\nBoys: 0\tGirls: 1\n\t1 pupils\nNumber on roll\t1', '1/Ann'],
  ['Japanese head counts', '1 青木\n2 井上\n男子1名 女子1名 計2名\n以上2名', '1/青木; 2/井上'],
  ['numbered placeholders', 'Pupil 1\nPupil 2', 'Pupil 1; Pupil 2'],
  ['an error value', 'No,Name\n#N/A,Ann\n2,#REF!\n3,Bob\0', 'Ann; 3/Bob'],
  ['markup and formulas', '<b>Ann</b>\n=Bob', '<b>Ann</b>; =Bob'],
])('reads a list with %s', (_, text, expected) => {
  expect(describePupils(text)).toBe(expected);
});

test.each([
  ['noNames', 'Name\n\n'],
  ['ambiguousColumns', 'Ann,Bob,Cy\nDi,Ed,Flo'],
  ['unclosedQuote', 'Name,No\n"Ann,1\nBob,2'],
  ['nameTooLong', 'Ann Lee Bob Ray Cy Fox Di Kim Ed Cole Flo Park'],
  ['undecodable', 'Zo\ufffd\nAnn'],
  ['tooManyPupils', 'Ann\n'.repeat(1001)],
])('refuses a list with %s', (code, text) => {
  expect(parsePupils(text)).toMatchObject({ ok: false, error: { code } });
});
