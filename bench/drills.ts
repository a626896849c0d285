import { collectBatch } from '#shared/core/batch';
import type { Grade } from '#shared/core/explanation';
import { range } from '#shared/core/lists';
import { MAX_SEED } from '#shared/core/random';
import { finish } from '#shared/core/task';
import type { Drill } from '#shared/course/drill';
import { generateDrills, generateRulePuzzles } from '#shared/course/drill-generation';
import { createDrillGuide, judgeDrillAnswer } from '#shared/course/drill-jobs';
import { runBlockTrials } from '#shared/kinds/blocks/generator/generate';
import { getPracticeSettings } from '#shared/kinds/blocks/generator/practice';
import { RULE_NAMES, type Rule } from '#shared/kinds/blocks/reasoning/step';
import { DEFINITIONS, KINDS, type Kind } from '#shared/kinds/registry';
import { random } from './inputs';
import { LESSON_PAGE_BENCHMARK } from './lesson-pages';
import { STATISTICS, type Benchmark, type Measurement } from './measurement';

const DRILLS_PER_RULE = 50;
const WARM_UP_DRILL_COUNT = 10;
const ANSWERS_PER_RULE = 5;
const PUZZLES_PER_RULE = 3;

/** Returns the CPU time of all threads in ms. It includes the JIT compiler's. */
function measureCpuTime(run: () => unknown): number {
  const start = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const generateDrill = (kind: Kind, rule: string): Drill =>
  finish(
    generateDrills({
      kind,
      rule,
      seed: random(MAX_SEED),
      count: 1,
      language: 'en',
      includesChildren: true,
    }),
  )[0];

const createDrillBenchmark = (kind: Kind, grade: Grade): Benchmark => ({
  title: `${DEFINITIONS[kind].name.en}: generate a drill, ${grade} rules`,
  target: { worst: 300 },
  measure() {
    const rules = DEFINITIONS[kind].teachableRules
      .filter((rule) => rule.grade === grade)
      .map(({ id }) => id);
    for (const rule of rules) range(WARM_UP_DRILL_COUNT).forEach(() => generateDrill(kind, rule));
    const timesByRule = rules.map((rule) =>
      range(DRILLS_PER_RULE).map(() => measureCpuTime(() => generateDrill(kind, rule))),
    );
    const notes = timesByRule.flatMap((times, index): [string, number][] => [
      [`${rules[index]} median`, STATISTICS.median(times)],
      [`${rules[index]} worst`, STATISTICS.worst(times)],
    ]);
    return { times: timesByRule.flat(), notes: Object.fromEntries(notes) };
  },
});

function measureJudging(kind: Kind, rule: string): number {
  const query = { drill: generateDrill(kind, rule), language: 'en' } as const;
  const moves = finish(createDrillGuide(query)).steps.flatMap((step) => step.moves);
  return measureCpuTime(() => finish(judgeDrillAnswer({ ...query, moves })));
}

function generateBlockPuzzle(rule: Rule): void {
  const goal = { type: 'rule', rule } as const;
  const options = {
    ...getPracticeSettings(rule),
    goal,
    noSingles: false,
    symmetry: 'none',
  } as const;
  const { error } = finish(
    collectBatch(runBlockTrials, { options, count: 1, seed: random(MAX_SEED) }),
  );
  if (error) throw new Error(`No puzzle needs the rule "${rule}": ${error.code}.`);
}

function createKindBenchmarks(kind: Kind): Benchmark[] {
  const { name, teachableRules } = DEFINITIONS[kind];
  const measureRules = (count: number, measureRule: (rule: string) => number): Measurement => ({
    times: teachableRules.flatMap(({ id }) => range(count).map(() => measureRule(id))),
  });
  const measurePuzzle = (rule: string): number =>
    measureCpuTime(() =>
      finish(generateRulePuzzles({ kind, rule, seed: random(MAX_SEED), count: 1, language: 'en' })),
    );
  return [
    ...[...new Set(teachableRules.map(({ grade }) => grade))].map((grade) =>
      createDrillBenchmark(kind, grade),
    ),
    {
      title: `${name.en}: judge a drill’s worked answer`,
      measure: () => measureRules(ANSWERS_PER_RULE, (rule) => measureJudging(kind, rule)),
    },
    {
      title: `${name.en}: generate a lesson’s puzzle`,
      measure: () => measureRules(PUZZLES_PER_RULE, measurePuzzle),
    },
  ];
}

export const DRILL_BENCHMARKS: Benchmark[] = [
  ...KINDS.flatMap(createKindBenchmarks),
  LESSON_PAGE_BENCHMARK,
  {
    title: 'Blocks: generate with --rule',
    measure: () => ({
      times: RULE_NAMES.flatMap((rule) =>
        range(PUZZLES_PER_RULE).map(() => measureCpuTime(() => generateBlockPuzzle(rule))),
      ),
    }),
  },
];
