// The headings that name the sections of a document.
import { foldWidth } from './lines';

export type Section = 'title' | 'story' | 'categories' | 'clues' | 'question' | 'answer';

const ANSWER_NAMES = [
  String.raw`(?:(?:worked|full|step.by.step|(?:last|this) \w+['’]s) )?(?:answer|solution)(?:s| is| key| \([^()]{1,20}\)|s? (?:to|for) [^:.?]{1,30})?`,
  "explanation|walkthrough|teacher['’]?s['’]? notes",
  '(?:前回の|先[週月]の|模範)?(?:答え?|こたえ|解答|正解|正答)(?:例|合わせ|[と・]解説)?|解説',
].join('|');

const SECTION_NAMES: readonly (readonly [Section, string])[] = [
  ['title', 'title|タイトル|題名'],
  [
    'story',
    'story|backstory|intro|introduction|scenario|background|setup|puzzle|problem|問題文?|もんだい|お話|おはなし|ストーリー|あらすじ',
  ],
  [
    'categories',
    String.raw`categories|categories and options|options|category\t(?:items|options|values)|(?:項目|カテゴリー?|分類)(?:\t(?:内容|候補|選択肢))?|候補`,
  ],
  [
    'clues',
    String.raw`(?:(?:#|no\.?)\t)?(?:clues?|hints?)|facts|conditions|constraints|statements|rules|evidence|what we know|ヒント|ひんと|手がかり|手掛かり|てがかり|条件|証言|[わ分]かっていること`,
  ],
  ['question', String.raw`questions?|q(?=[:.])|task|goal|challenge|問い?\d?|設問|質問|しつもん`],
  ['answer', ANSWER_NAMES],
];

const createHeadingPattern = (names: string): RegExp =>
  new RegExp(
    String.raw`^[-=■□◆◇●○★☆▼【「[<《〈〔\s]{0,9}(?:the |your )?(?:${names})(?:[-=■□◆◇●○★☆▼:.\s]*$|[】」\]>》〉〕]:?\s*|\s?:\s*|(?<=[^ -~])\s+)`,
    'i',
  );

const HEADING_PATTERNS = SECTION_NAMES.map(([section, names]) => ({
  section,
  pattern: createHeadingPattern(names),
}));

const METHOD_HEADING = createHeadingPattern(
  String.raw`how (?:to|(?:do|did) (?:you|we)) (?:solve|work)(?: (?:it|this|the puzzle|this puzzle))?(?: out)?\??|how it(?: is|['’]s) (?:solved|done)|working(?:s| out)|reasoning|solving steps|step.by.step|(?:解き方|とき方|ときかた|考え方|かんがえかた)(?:の例|と答え)?|解法`,
);

/** Whether `text` heads a method: instructions before the clues, or a worked solution after them. */
export const isMethodHeading = (text: string): boolean => METHOD_HEADING.test(foldWidth(text));

export interface Heading {
  readonly section: Section;
  /** The text that follows the heading on its line. */
  readonly remainder: string;
}

export function parseHeading(text: string): Heading | undefined {
  const foldedText = foldWidth(text);
  for (const { section, pattern } of HEADING_PATTERNS) {
    const match = pattern.exec(foldedText);
    if (match) return { section, remainder: text.slice(match[0].length) };
  }
  return undefined;
}

/** Whether `text` is a heading that, unlike `Goal` or `Title`, cannot be a category or an item. */
export const isSectionHeading = (text: string): boolean =>
  ['categories', 'clues', 'answer'].includes(parseHeading(text)?.section ?? '');
