import {
  GRADE_PATTERN,
  matchesWholeTitle,
  ORDINAL_PATTERN,
  type TitleUpdater,
} from '../../text/generated-title';
import { getCanonicalKey } from './format';
import type { NumbersPuzzle } from './model';
import { isDefaultRules } from './rules';

/** The preset names in stored titles, in every language, and the target that each implies. */
const PRESET_TARGETS = new Map([
  ['Make 10', 10n],
  ['テンパズル', 10n],
  ['The 24 game', 24n],
  ['24 ゲーム', 24n],
]);

const NUMBERS_PATTERN = '\\d+(?: \\d+)*';

/** The end of a title, or the suffix that a duplicate adds to it. */
const TITLE_END_PATTERN = '(?=$| \\(|のコピー)';

/** `2 3 5 25 → 68 · Easy (3)`, from the generator. */
const GENERATED_TITLE_PATTERN = new RegExp(
  `^(${NUMBERS_PATTERN} → -?\\d+)( · ${GRADE_PATTERN})?(${ORDINAL_PATTERN})?`,
);

/** `Make 10: 1 1 5 8`, from the list of all hands, or the title of a duplicate of it. */
const HAND_TITLE_PATTERN = new RegExp(
  `^(${[...PRESET_TARGETS.keys()].join('|')}): ${NUMBERS_PATTERN}${TITLE_END_PATTERN}`,
);

export const formatNumbersAndTarget = ({ numbers, target }: NumbersPuzzle): string =>
  `${numbers.join(' ')} → ${target}`;

export const formatHand = (presetName: string, { numbers }: NumbersPuzzle): string =>
  `${presetName}: ${numbers.join(' ')}`;

function matchesPreset({ rules, target }: NumbersPuzzle, presetName: string): boolean {
  return (
    rules.base === 'ticket' && isDefaultRules(rules) && target === PRESET_TARGETS.get(presetName)
  );
}

/** The titles of the examples that state their target or their numbers, in every language. */
const listExampleTitles = ({ numbers, target }: NumbersPuzzle): string[] => [
  `Countdown to ${target}`,
  `${target} を作る`,
  `Divide to make ${target}`,
  `わり算で ${target}`,
  `${[...new Set(numbers)].join(' と ')} で ${target}`,
  `The ticket ${numbers.join('')}`,
  `切符の ${numbers.join('')}`,
  numbers.join('、'),
];

const updateExampleTitle: TitleUpdater<NumbersPuzzle> = (editedPuzzle, previousPuzzle) =>
  editedPuzzle.title.replace(new RegExp(`^.+?${TITLE_END_PATTERN}`), (title) => {
    const index = listExampleTitles(previousPuzzle).indexOf(title);
    return index < 0 ? title : listExampleTitles(editedPuzzle)[index];
  });

export const updateNumbersTitle: TitleUpdater<NumbersPuzzle> = (editedPuzzle, previousPuzzle) =>
  updateExampleTitle(editedPuzzle, previousPuzzle)
    .replace(
      GENERATED_TITLE_PATTERN,
      (match, numbersAndTarget: string, grade = '', ordinal = '') => {
        const describesPrevious = numbersAndTarget === formatNumbersAndTarget(previousPuzzle);
        // An author may write `4 → 24` for “four numbers make 24”.
        if (!describesPrevious && !grade && !ordinal) return match;
        const isGradeValid =
          describesPrevious && getCanonicalKey(editedPuzzle) === getCanonicalKey(previousPuzzle);
        return `${formatNumbersAndTarget(editedPuzzle)}${isGradeValid ? grade : ''}${ordinal}`;
      },
    )
    .replace(HAND_TITLE_PATTERN, (_, presetName: string) =>
      matchesPreset(editedPuzzle, presetName)
        ? formatHand(presetName, editedPuzzle)
        : formatNumbersAndTarget(editedPuzzle),
    );

export function stripGeneratedTitle(puzzle: NumbersPuzzle): string {
  const { title } = puzzle;
  const [, numbersAndTarget, grade, ordinal] = GENERATED_TITLE_PATTERN.exec(title) ?? [];
  const isFromGenerator = grade || ordinal || numbersAndTarget === formatNumbersAndTarget(puzzle);
  const pattern = isFromGenerator ? GENERATED_TITLE_PATTERN : HAND_TITLE_PATTERN;
  return matchesWholeTitle(title, pattern) ? '' : title;
}
