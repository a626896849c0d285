import { describeLesson } from '#shared/course/lessons';
import type { Handout } from '#shared/play/handout';
import { getFieldValue } from '#shared/text/fields';
import { stripReadings } from '#shared/text/furigana';
import { t } from '../../ui/i18n';

/** Returns the title of each puzzle of `handout`. It parses none, as there may be hundreds. */
export const listPuzzleTitles = ({ puzzles, lessons }: Handout): string[] =>
  puzzles.map(({ text }, index) => {
    const title = lessons ? describeLesson(lessons[index], t()).name : getFieldValue(text, 'title');
    return stripReadings(title ?? '') || t().play.numbered(index + 1);
  });
