import { finish } from '#shared/core/task';
import { solveDeduction } from '#shared/kinds/deduction/check';
import { createCard, createItemSet } from '#shared/kinds/deduction/model';

export function toStatement(mark) {
  if (mark.type === 'order') {
    const { scale, low, high } = mark;
    return {
      type: 'rank',
      scale,
      left: createItemSet(low),
      relation: '<',
      right: createItemSet(high),
    };
  }
  const [subject, target] =
    mark.type === 'pair'
      ? [mark.a, createItemSet(mark.b)]
      : [mark.item, { type: 'trait', id: mark.trait }];
  return { type: 'is', subject: createItemSet(subject), negated: !mark.holds, target };
}

/** Whether every solution of `cards` and the marks `premises` satisfies the marks `conclusions`. */
export function isEntailed(puzzle, cards, premises, conclusions) {
  const negation = { type: 'not', part: { type: 'and', parts: conclusions.map(toStatement) } };
  const givenCards = [...cards, createCard([...premises.map(toStatement), negation])];
  return finish(solveDeduction({ ...puzzle, cards: givenCards }, 1)).verdict === 'none';
}
