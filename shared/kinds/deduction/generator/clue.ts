import { getListedItems, type Claim, type Id, type Statement } from '../model';
import type { CompiledFormula } from '../reasoning/compile';
import type { LiteralIndex } from '../reasoning/literal-index';

export type Clue = Claim & CompiledFormula;

/** Returns the subject of an “is” or “is not” clue, and the category that it speaks of. */
function getTopic(
  statement: Statement,
  literalIndex: LiteralIndex,
): { subject: Id; category: number } | undefined {
  if (
    statement.type !== 'is' ||
    statement.subject.type !== 'item' ||
    statement.target.type === 'trait'
  )
    return undefined;
  const [target] = getListedItems(statement.target, []) ?? [];
  return {
    subject: statement.subject.id,
    category: literalIndex.getCategory(literalIndex.getItem(target)),
  };
}

const getTraitId = (statement: Statement): Id | undefined =>
  statement.type === 'is' && statement.target.type === 'trait' ? statement.target.id : undefined;

/**
 * Whether a reader would take `clue` for the second half of one of `clues`, because that relates two
 * of the same items, gives one of them the same trait, or has the same topic.
 */
export function isRepetitive(
  clue: Clue,
  clues: readonly Clue[],
  literalIndex: LiteralIndex,
): boolean {
  const topic = getTopic(clue.statement, literalIndex);
  const traitId = getTraitId(clue.statement);
  return clues.some(({ statement, items }) => {
    const sharedCount = items.filter((item) => clue.items.includes(item)).length;
    const hasSameTrait = traitId !== undefined && traitId === getTraitId(statement);
    if (sharedCount > (hasSameTrait ? 0 : 1)) return true;
    const otherTopic = topic && getTopic(statement, literalIndex);
    return (
      otherTopic !== undefined &&
      otherTopic.subject === topic?.subject &&
      otherTopic.category === topic.category
    );
  });
}
