import { describeLesson } from '#shared/course/lessons';
import type { Suggestion } from '#shared/course/progress';
import { stripReadings } from '#shared/text/furigana';
import { getKindName, t } from '../../ui/i18n';
import { openLesson } from '../course/course-commands';
import { notices } from '../notices.svelte';
import { requestPracticePuzzle } from '../practice-games';
import type { Studio } from '../studio.svelte';

export function describeSuggestion(suggestion: Suggestion): string {
  return suggestion.type === 'puzzle'
    ? t().progress.puzzleName(getKindName(suggestion.kind), t().reasoning.grades[suggestion.grade])
    : describeLesson(suggestion.lesson, t()).name;
}

export function startSuggestion(
  { router, profiles, progress }: Studio,
  suggestion: Suggestion,
): void {
  if (suggestion.type === 'puzzle') {
    requestPracticePuzzle(profiles.session.owner, suggestion.kind, suggestion.grade);
    router.navigate({ page: 'practice' });
  } else if (suggestion.type === 'review') {
    router.navigate({ page: 'lesson', ...suggestion.lesson, stage: 'drills', isReview: true });
  } else openLesson(router, suggestion.lesson, progress.activity.outcomes);
}

/** Offers a due review to a player who returns to a game, whose page shows no suggestion. */
export async function announceDueReview(studio: Studio): Promise<void> {
  await studio.profiles.history.load();
  const { route } = studio.router;
  const { suggestion } = studio.progress;
  const isInGame = route.page === 'practice' || (route.page === 'lesson' && !route.isReview);
  if (!isInGame || suggestion?.type !== 'review') return;
  notices.post({
    text: t().progress.reviewNotice(stripReadings(describeSuggestion(suggestion))),
    action: { label: t().course.start, run: () => startSuggestion(studio, suggestion) },
  });
}
