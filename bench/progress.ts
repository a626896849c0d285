import type { Page } from '@playwright/test';
import { median, range, sum } from '#shared/core/lists';
import { createRandom } from '#shared/core/random';
import { finish } from '#shared/core/task';
import { GUEST } from '#shared/course/profile';
import { summarizeGame } from '#shared/course/summarize-game';
import { DEFINITIONS, KINDS, type Kind } from '#shared/kinds/registry';
import { createSavedGame } from '#shared/play/saved-game';
import { serializeLibraryFile } from '#shared/project/archive';
import { EMPTY_LIBRARY } from '#shared/project/library';
import { measureGuessRate } from '#tests/support/drill-guesser';
import {
  generateGames,
  LEARNER_STYLES,
  listDrilledRules,
  listMasteredByDay,
  playGame,
  simulateLearner,
} from '#tests/support/simulated-learners';
import { importText, measureInStudio, measureWithLongTasks } from './browser';
import { SEED } from './inputs';
import { measureCall, type Benchmark, type Measurement } from './measurement';

const PLAYER_COUNT = 20;
const DAY_COUNT = 30;
const DRILLS_PER_RULE = 20;
const HOUR_MS = 3_600_000;

const createLibraryText = (contents: Partial<Parameters<typeof serializeLibraryFile>[0]>): string =>
  serializeLibraryFile({ library: EMPTY_LIBRARY, handIns: new Map(), games: [], ...contents });

async function openProgress(page: Page): Promise<void> {
  for (const name of ['Learn', 'My progress'])
    await page.getByRole('button', { name, exact: true }).click();
}

/** Times a reload of the progress page of a profile that has played a game every four hours. */
async function measureOpeningProfile(page: Page, gameCount: number): Promise<Measurement> {
  const activity = simulateLearner(generateGames('blocks', 10, SEED), LEARNER_STYLES.learner, SEED);
  const games = range(gameCount).map((index) => {
    const start = Date.now() - 4 * HOUR_MS * (gameCount - index);
    const game = activity.games[index % activity.games.length];
    return { ...game, id: `${index}`, puzzleKey: `${index}`, start, lastPlayed: start };
  });
  const profiles = [{ ...GUEST, ...activity, games }];
  await importText(page, 'library.hitotsu', createLibraryText({ profiles }));
  await page.getByText('The progress of 1 player').waitFor();
  await openProgress(page);
  const times: number[] = [];
  while (times.length < 5) {
    await page.reload();
    await page.getByRole('table', { name: 'My puzzles' }).waitFor({ state: 'attached' });
    times.push(await page.evaluate<number>('performance.now()'));
  }
  return { times };
}

async function measureCreditingInStudio(page: Page, gameCount: number): Promise<Measurement> {
  const random = createRandom(SEED);
  const games = generateGames('deduction', gameCount, SEED).map((game, dayIndex) =>
    createSavedGame(playGame(game, LEARNER_STYLES.expert, dayIndex, random)),
  );
  return measureWithLongTasks(page, async () => {
    const start = performance.now();
    await importText(page, 'library.hitotsu', createLibraryText({ games }));
    await openProgress(page);
    await page.getByRole('definition').first().getByText(`${gameCount}`).waitFor();
    return [performance.now() - start];
  });
}

function measureCrediting(kind: Kind): Measurement {
  const random = createRandom(SEED);
  const times = generateGames(kind, DAY_COUNT, SEED).map((game, dayIndex) => {
    const attempt = playGame(game, LEARNER_STYLES.learner, dayIndex, random);
    return measureCall(() => finish(summarizeGame({ attempt, lastPlayed: 0 })));
  });
  return { times };
}

function measureGuessing(kind: Kind): Measurement {
  const start = performance.now();
  const notes = DEFINITIONS[kind].teachableRules.map(({ id }): [string, number] => [
    `${id} %`,
    100 * measureGuessRate({ kind, rule: id }, DRILLS_PER_RULE, SEED),
  ]);
  return { times: [performance.now() - start], notes: Object.fromEntries(notes) };
}

function measureSimulation(kind: Kind): Measurement {
  const start = performance.now();
  const games = generateGames(kind, DAY_COUNT, SEED);
  const drilledRules = listDrilledRules(kind);
  const notes = Object.entries(LEARNER_STYLES).flatMap(([name, style]): [string, number][] => {
    const players = range(PLAYER_COUNT).map((index) =>
      listMasteredByDay(simulateLearner(games, style, SEED + index)),
    );
    const firstDays = players
      .map((days) => 1 + days.findIndex((rules) => rules.length > 0))
      .filter((day) => day > 0);
    const finalCounts = players.map(
      (days) => drilledRules.filter((rule) => days[DAY_COUNT - 1].includes(rule)).length,
    );
    return [
      [`${name}: ever master a rule`, firstDays.length],
      [`${name}: median first day`, median(firstDays) ?? 0],
      [
        `${name}: % of drilled rules`,
        (100 * sum(finalCounts)) / PLAYER_COUNT / drilledRules.length,
      ],
    ];
  });
  return { times: [performance.now() - start], notes: Object.fromEntries(notes) };
}

export const PROGRESS_BENCHMARKS: Benchmark[] = [
  ...[10, 5000].map((gameCount) => ({
    title: `Progress: launch into a profile of ${gameCount} games`,
    target: { median: 1000 },
    measure: () => measureInStudio((page) => measureOpeningProfile(page, gameCount)),
  })),
  {
    title: 'Progress: import and credit 50 deduction games in the studio',
    measure: () => measureInStudio((page) => measureCreditingInStudio(page, 50)),
  },
  ...KINDS.flatMap((kind) => [
    { title: `Progress: credit a game, ${kind}`, measure: () => measureCrediting(kind) },
    { title: `Guessing drills, ${kind}`, measure: () => measureGuessing(kind) },
    {
      title: `Simulated learners: ${PLAYER_COUNT} of each style for ${DAY_COUNT} days, ${kind}`,
      measure: () => measureSimulation(kind),
    },
  ]),
];
