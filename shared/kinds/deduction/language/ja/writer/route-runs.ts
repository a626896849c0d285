// Decides which findings of a Japanese short solution share a sentence.
import { groupAdjacent } from '../../../../../core/lists';
import { isAdvanced, type Finding } from '../../explanation/argument';
import { findRow, isMatchRow } from '../../explanation/statement-row';
import { hasCopula } from './clause';
import type { ClauseBuilder } from './clause-builder';

/** The most findings in a list of the values in one category. */
const MAX_LIST_LENGTH = 4;

/** Neighbouring findings that one sentence states: a list of values, or any two. */
export type Run = readonly Finding[];

/** Whether `run` gives several individuals different values in one category. */
export function isValueList(builder: ClauseBuilder, run: Run): boolean {
  const { lexicon } = builder;
  const values = run.flatMap(({ statement }) => {
    const row = findRow(statement, lexicon);
    return isMatchRow(row) && !lexicon.isShared(row.options[0]) ? row.options : [];
  });
  const categories = new Set(values.map((value) => lexicon.getCategory(value)));
  return run.length > 1 && new Set(values).size === run.length && categories.size === 1;
}

function canExtend(builder: ClauseBuilder, run: Run, finding: Finding): boolean {
  if (builder.isChild)
    // Two values that one comparison gives together would seem to follow from each other.
    return (
      run.length === 1 &&
      finding.citations.length > 0 &&
      builder.cite(run[0]) === builder.cite(finding) &&
      isValueList(builder, [...run, finding])
    );
  if (isAdvanced(finding) && run[0].basis !== finding.basis) return false;
  // 消去法で must not cover a value that a clue gives.
  if (run[0].basis === 'remainder' && finding.citations.length > 0) return false;
  if (isValueList(builder, [...run, finding])) return run.length < MAX_LIST_LENGTH;
  if (finding.basis === 'given') return false;
  const [first, second] = [run[0], finding].map((entry) => builder.buildClause(entry));
  const isRelated = first.item === second.item || first.row?.options[0] === second.row?.options[0];
  // The words that open a sentence would cover an unrelated finding too.
  const hasOwnOpening =
    [run[0], finding].some(({ basis }) => basis === 'remainder' || basis === 'given') ||
    run[0].isConsequence;
  // Only another attribute can follow Aの傘は赤で, and no bare value can follow Aは山を作り.
  const changesTopic =
    first.item === second.item &&
    (first.attribute !== '' || (!hasCopula(first.predicate) && hasCopula(second.predicate))) &&
    !builder.toValueClause(second).attribute.startsWith('の');
  return (
    run.length === 1 &&
    !changesTopic &&
    isMatchRow(first.row) &&
    isMatchRow(second.row) &&
    (isRelated || !hasOwnOpening)
  );
}

export const splitIntoRuns = (builder: ClauseBuilder, findings: readonly Finding[]): Run[] =>
  groupAdjacent(findings, (run, finding, index) => {
    const next = findings.at(index + 1);
    // Two values that one clue gives together stay in one sentence.
    const startsList =
      next !== undefined &&
      builder.cite(next) === builder.cite(finding) &&
      isValueList(builder, [finding, next]) &&
      !isValueList(builder, [...run, finding]);
    return !startsList && canExtend(builder, run, finding);
  });
