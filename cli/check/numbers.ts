import { en } from '#shared/messages/en/index';
import { checkNumbers } from '#shared/kinds/numbers/check';
import type { NumbersPuzzle } from '#shared/kinds/numbers/model';
import { describeNearest } from '../solve/numbers';
import { runWithProgress } from '../terminal/progress';
import type { CommandOutput } from '../puzzles';

export function checkNumbersPuzzle(puzzle: NumbersPuzzle): CommandOutput {
  const { answer, count, complete, rating } = runWithProgress(checkNumbers(puzzle));
  const verdict = count === 0 ? 'none' : count === 1 ? 'unique' : 'multiple';
  const countText = complete ? en.numbers.solutions(count) : en.numbers.moreThan(count);
  return {
    fields: { verdict, count, complete, grade: null, effort: null, ...rating },
    lines: rating
      ? [`${countText}. ${en.reasoning.grades[rating.grade]}, effort ${rating.effort}.`]
      : describeNearest(answer),
  };
}
