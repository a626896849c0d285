import { ignoreProgress } from '../../../core/task';
import type { DrillJudge } from '../../drill-contract';
import { formatEquation, isOperation, serializeExpression, type Expression } from '../expression';
import type { NumberMessages } from '../messages';
import type { NumbersPuzzle } from '../model';
import { createTypeMove, findSolvedTile, type NumbersMove, type NumbersPosition } from '../play';
import { createSolutionSteps } from '../reasoning/explain';
import { describeLocation, narrateSteps } from '../reasoning/narrate';
import { classifySolution, listStrategies, type StrategyId } from '../reasoning/strategies';
import { NumbersSolver } from '../solver/solver';
import { getCombinedExpressions, solveFromTiles } from '../tile-search';
import { formatValue, fromInteger } from '../value';

export const drillJudge: DrillJudge<
  NumbersPuzzle,
  NumbersPosition,
  NumbersMove,
  Expression,
  NumberMessages
> = {
  getPrompt: ({ target }, strategy: StrategyId, { numberDrills }) =>
    numberDrills.prompt(numberDrills.strategies[strategy].name, formatValue(target)),

  *describeAnswer({ puzzle }, strategy: StrategyId, messages) {
    const { numberDrills, numberSteps } = messages;
    const { name, account } = numberDrills.strategies[strategy];
    const { solutions } = yield* ignoreProgress(
      new NumbersSolver(puzzle).listSolutions(puzzle.target, Infinity),
    );
    const solution = solutions.find(
      ({ expression }) => classifySolution(expression) === strategy,
    )?.expression;
    if (!solution) throw new Error(`No solution of the drill uses the strategy "${strategy}".`);
    const steps = createSolutionSteps(solution);
    const answerMove = createTypeMove(serializeExpression(solution, 'exact'));
    const hintSteps = narrateSteps(steps, numberSteps).map((narration, index) => ({
      ...narration,
      locationText: describeLocation(steps[index], messages),
      elements: [],
      moves: narration.rule === 'check' ? [answerMove] : [],
    }));
    return [
      { ...hintSteps[0], rule: strategy, heading: name, text: account, isGeneral: true },
      ...hintSteps,
    ];
  },

  *judgeAnswer({ puzzle }, strategy: StrategyId, answer, { numberDrills }) {
    const { name } = numberDrills.strategies[strategy];
    const target = formatValue(puzzle.target);
    const solvedTile = findSolvedTile(puzzle, answer);
    if (solvedTile) {
      const { expression } = solvedTile;
      const equation = formatEquation(expression);
      const elements = [answer.indexOf(solvedTile)];
      if (listStrategies(expression).includes(strategy))
        return { verdict: 'correct', text: numberDrills.correct(equation, name), elements };
      const otherName = numberDrills.strategies[classifySolution(expression)].name;
      return {
        verdict: 'otherRule',
        text: numberDrills.otherStrategy(equation, otherName, name),
        elements,
      };
    }
    const expressions = getCombinedExpressions(answer);
    if (expressions.some(({ value }) => value === fromInteger(puzzle.target)))
      return { verdict: 'incomplete', text: numberDrills.unusedTiles(target), elements: [] };
    if (expressions.length === 0 || (yield* solveFromTiles(puzzle, answer, 0)))
      return { verdict: 'incomplete', text: numberDrills.incomplete(target), elements: [] };
    const text =
      answer.length === 1
        ? numberDrills.wrongValue(formatEquation(expressions[0]), target)
        : numberDrills.deadEnd(
            answer.map(({ expression }) => formatValue(expression.value)),
            target,
          );
    const elements = answer.flatMap(({ expression }, index) =>
      isOperation(expression) ? index : [],
    );
    return { verdict: 'false', text, elements };
  },
};
