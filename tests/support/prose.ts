// Writes one puzzle in the many layouts in which people paste them.
import { range } from '#shared/core/lists';
import { unwrap } from '#shared/core/result';
import { splitProse } from '#shared/kinds/deduction/language/prose/split-prose';
import { readCaseText } from './cases';

export const PROSE_ANSWERS = JSON.parse(readCaseText('prose/answers.json'));

const isJapanese = (text) => /[ぁ-ん]/.test(text);

/** Returns the parts of the draft of `text` that do not depend on its layout. */
export function splitIntoParts(text) {
  const { title, intro, question, categories, clues } = unwrap(splitProse(text));
  return {
    title,
    story: [intro, question].filter(Boolean).join(isJapanese(intro) ? '' : ' '),
    categories: categories.map(({ name, items }) => ({ name, items })),
    clues: clues.map((clue) => clue.text),
  };
}

const toRows = (categories) => categories.map(({ name, items }) => [name, ...items]);
const toColumns = (categories) =>
  range(categories[0].items.length + 1).map((row) => toRows(categories).map((cells) => cells[row]));
const joinItems = (items, language) => items.join(language === 'ja' ? '、' : ', ');
const joinRows = (rows, separator) => rows.map((row) => row.join(separator)).join('\n');
const formatEach = (separator, format) => (categories, language) =>
  categories.map((category) => format(category, language)).join(separator);

export const CATEGORY_LAYOUTS = {
  fields: formatEach(
    '\n',
    ({ name, items }, language) =>
      `${name}${language === 'ja' ? '：' : ': '}${joinItems(items, language)}`,
  ),
  conjunctions: formatEach('\n', ({ name, items }, language) =>
    language === 'ja'
      ? `【${name}】${items.join('・')}`
      : `${name}: ${items.slice(0, -1).join(', ')} and ${items.at(-1)}.`,
  ),
  bulletedFields: formatEach(
    '\n',
    ({ name, items }, language) => `- **${name}:** ${joinItems(items, language)}`,
  ),
  semicolons: formatEach('\n\n', ({ name, items }) => `${name} – ${items.join('; ')}`),
  headedLines: formatEach(
    '\n',
    ({ name, items }, language) => `${name}:\n${joinItems(items, language)}`,
  ),
  headedLists: formatEach('\n\n', ({ name, items }) => [name, ...items].join('\n')),
  markdownLists: formatEach('\n\n', ({ name, items }) => `### ${name}\n\n* ${items.join('\n* ')}`),
  nestedLists: formatEach('\n', ({ name, items }) => `- ${name}\n  - ${items.join('\n  - ')}`),
  tabColumns: (categories) => joinRows(toColumns(categories), '\t'),
  tabRows: (categories) => joinRows(toRows(categories), '\t'),
  alignedColumns: (categories) => joinRows(toColumns(categories), '    '),
  markdownTable: (categories) =>
    toColumns(categories)
      .toSpliced(
        1,
        0,
        categories.map(() => '---'),
      )
      .map((row) => `| ${row.join(' | ')} |`)
      .join('\n'),
};

const numberClues =
  (getMarker, separator = '\n') =>
  (clues) =>
    clues.map((clue, index) => getMarker(index + 1) + clue).join(separator);
const pickLabel = (labels) => (number) => labels.split(' ')[number - 1];

export const CLUE_LAYOUTS = {
  periods: numberClues((number) => `${number}. `),
  brackets: numberClues((number) => `(${number}) `),
  closers: numberClues((number) => `${number}) `, '\n\n'),
  bareNumbers: numberClues((number) => `${number}\t`),
  circled: numberClues((number) => String.fromCharCode(0x245f + number)),
  kana: numberClues(pickLabel('ア　 イ　 ウ　 エ　 オ　 カ　 キ　 ク　 ケ　 コ　 サ　 シ　')),
  letters: numberClues((number) => `${String.fromCharCode(64 + number)}. `),
  nouns: numberClues((number) => `Clue ${number}: `),
  bullets: numberClues(() => '• '),
  numberedParagraph: numberClues((number) => `${number}. `, ' '),
  lines: numberClues(() => ''),
  paragraphs: numberClues(() => '', '\n\n'),
};

/** Breaks each line of `text` as a mail program would. */
export function wrapLines(text, width) {
  const pattern = isJapanese(text)
    ? new RegExp(`.{1,${width >> 1}}[。、」）.:)]*`, 'g')
    : new RegExp(`\\S.{0,${width - 1}}(?= |$)`, 'g');
  return text.replace(/.+/g, (line) => line.match(pattern).join('\n'));
}

export function formatDocument(
  { title, story, categories, clues },
  { categoryLayout, clueLayout, hasHeading, areCluesFirst, width },
) {
  const language = isJapanese(story) ? 'ja' : 'en';
  const wrap = (text) => (width ? wrapLines(text, width) : text);
  const heading = hasHeading ? { en: 'Clues:\n', ja: '【ヒント】\n' }[language] : '';
  const sections = [
    CATEGORY_LAYOUTS[categoryLayout](categories, language),
    heading + wrap(CLUE_LAYOUTS[clueLayout](clues)),
  ];
  return [title, wrap(story), ...(areCluesFirst ? sections.toReversed() : sections)].join('\n\n');
}
