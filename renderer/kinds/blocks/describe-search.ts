import type {
  CompletionError,
  CompletionRequest,
} from '#shared/kinds/blocks/completion/complete-design';
import type { Completion } from '#shared/kinds/blocks/completion/trials';
import { t } from '../../ui/i18n';

interface SearchState {
  readonly request: CompletionRequest;
  readonly completions: readonly Completion[];
  readonly error: CompletionError | undefined;
  readonly isRunning: boolean;
}

function describeError(error: CompletionError, size: number): string {
  const messages = t().blockDesign;
  if (error.type !== 'swappableLines') return messages[error.type];
  const [first, second] = error.lines.map((line) => (line % size) + 1);
  return messages.swappableLines(error.lines[0] < size ? 'row' : 'column', first, second);
}

/** Returns the status line of a search for completions. */
export function describeSearch({ request, completions, error, isRunning }: SearchState): string {
  const messages = t().blockDesign;
  const { grades } = t().reasoning;
  if (error) return describeError(error, request.design.size);
  if (completions.length === 0) return isRunning ? messages.searching : messages.stopped;
  const reachedGrade = completions[0].rating.grade;
  if (!request.grade || request.grade === reachedGrade)
    return isRunning ? messages.foundSoFar(completions.length) : messages.found(completions.length);
  const describeMiss = isRunning ? messages.nearestSoFar : messages.nearest;
  return describeMiss(grades[request.grade], grades[reachedGrade]);
}
