// Generates the puzzles and drills for a rule, by rejection sampling from the rule's presets.
import type { PuzzleGenerator } from '../../../core/generator';
import { pickRandom, type Random } from '../../../core/random';
import { ignoreProgress, type Task } from '../../../core/task';
import type { Audience, RuleGenerator } from '../../drill-contract';
import { solveDeduction } from '../check';
import { listDrillPositions } from '../drills/positions';
import { createMarkMoves } from '../drills/mark-moves';
import type { DeductionMove } from '../game-rules';
import { toCrossTable } from '../marks';
import type { DeductionPuzzle } from '../model';
import { RULES, type TeachableRuleId } from '../reasoning/step';
import { CHILD_THEMES, type ThemeName } from '../themes/names';
import { createGenerator } from './generate';
import { createLiarGenerator } from './generate-liars';
import type { GeneratorOptions } from './options';
import { GUESS_PRESET, LIAR_PRESETS, RULE_PRESETS } from './rule-presets';

const JUNIOR_THEMES: readonly ThemeName[] = ['school', 'festival', 'space'];

/** One in this many puzzles is of testimony, for a rule that has such a preset. */
const LIAR_INTERVAL = 3;

/** In an easy puzzle, `lastOne` or `filled` usually applies wherever `lastFew` does. */
const DRILL_OVERRIDES: Readonly<Partial<Record<TeachableRuleId, Partial<GeneratorOptions>>>> = {
  lastFew: { grade: 'hard', rule: undefined, clueTypes: ['identity'] },
};

function createLessonGenerator(
  rule: TeachableRuleId,
  random: Random,
  { language, includesChildren }: Audience,
  overrides: Partial<GeneratorOptions> | undefined,
): PuzzleGenerator<DeductionPuzzle> {
  if (rule === 'guess')
    return createLiarGenerator(GUESS_PRESET, { grade: 'search', language }, random);
  const { clueTypes, usesHiddenAttributes, ...size } = RULE_PRESETS[rule];
  const liarSetting = random(LIAR_INTERVAL) === 0 ? LIAR_PRESETS[rule] : undefined;
  const { grade } = RULES[rule];
  const themes = includesChildren && grade === 'easy' ? CHILD_THEMES : JUNIOR_THEMES;
  const setting = liarSetting ?? { ...size, theme: pickRandom(themes, random) };
  return createGenerator(
    { setting, language, grade, rule, clueTypes, usesHiddenAttributes, decoys: 0, ...overrides },
    random,
  );
}

function* generatePuzzle(
  rule: TeachableRuleId,
  random: Random,
  audience: Audience,
  overrides?: Partial<GeneratorOptions>,
): Task<DeductionPuzzle> {
  for (;;) {
    const result = yield* ignoreProgress(
      createLessonGenerator(rule, random, audience, overrides).runTrial(random, 0),
    );
    if (result && 'puzzle' in result) return result.puzzle;
  }
}

export const deductionRuleGenerator: RuleGenerator<DeductionPuzzle, DeductionMove> = {
  generatePuzzle,
  *generateDrill(rule: TeachableRuleId, random, audience) {
    for (;;) {
      const puzzle = yield* generatePuzzle(rule, random, audience, DRILL_OVERRIDES[rule]);
      const { solutions } = yield* solveDeduction(puzzle);
      const solutionTable = toCrossTable(puzzle.categories, solutions[0]);
      const positions = yield* listDrillPositions(puzzle, solutionTable, rule, random);
      if (positions.length > 0)
        return { puzzle, moves: createMarkMoves(puzzle, pickRandom(positions, random)) };
    }
  },
};
