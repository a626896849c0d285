import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { range } from '#shared/core/lists';
import type { StoredMove } from '#shared/core/play';
import { createRandom, type Random } from '#shared/core/random';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import { DEFINITIONS, type Kind } from '#shared/kinds/registry';
import type { LessonState } from '#shared/lesson/state';
import {
  deserializePuzzle,
  serializeForPlay,
  type SerializedPuzzle,
} from '#shared/play/game-rules';
import { createHandout } from '#shared/play/handout';
import { explainPosition } from '#shared/play/hint-jobs';
import { connectTeacher, PupilTab, waitUntil } from '#tests/support/lesson';
import { measureInStudio, measureWithLongTasks } from './browser';
import { SEED } from './inputs';
import type { Benchmark, Measurement } from './measurement';

/** With a move every one to three seconds, the run outlasts the period at which Results is updated. */
const MOVES_PER_PUPIL = 18;

const READ_PROJECT_ID_SCRIPT = `new Promise((resolve) => {
  indexedDB.open('hitotsu').onsuccess = ({ target: { result } }) => {
    result.transaction('projects').objectStore('projects').getAllKeys().onsuccess = ({ target }) => {
      result.close();
      resolve(target.result[0]);
    };
  };
})`;

/** Records, for each tile, when its board changes and when the frame that shows the change is done. */
const OBSERVE_BOARDS_SCRIPT = `window.boardChanges = Array.from(
  document.querySelectorAll('ul[aria-label=Boards] .picture'),
  (picture) => {
    const changes = [];
    new MutationObserver(() => {
      const changeTime = Date.now();
      requestAnimationFrame(() => setTimeout(() => changes.push([changeTime, Date.now()])));
    }).observe(picture, { subtree: true, childList: true, attributes: true, characterData: true });
    return changes;
  },
)`;

function listSolvingMoves<K extends Kind>(puzzle: SerializedPuzzle<K>): StoredMove[] {
  const { hintSteps } = unwrap(finish(explainPosition({ ...puzzle, moves: [], language: 'en' })));
  return hintSteps
    .flatMap(({ moves }) => moves)
    .map((move) => DEFINITIONS[puzzle.kind].rules.serializeMove(move));
}

async function startLesson(
  page: Page,
  puzzle: SerializedPuzzle,
  pupilCount: number,
): Promise<LessonState> {
  const projectId = await page.evaluate<string>(READ_PROJECT_ID_SCRIPT);
  const { client, close } = connectTeacher(Number(new URL(page.url()).port));
  await waitUntil(() => client.snapshot.connection === 'connected');
  unwrap(
    await client.startLesson({
      handout: createHandout({ projectId, title: 'Lesson', hints: true, puzzles: [puzzle] }),
      resultsOwnerId: projectId,
      pupils: range(pupilCount).map((index) => ({ id: `${index}`, name: `Pupil ${index + 1}` })),
    }),
  );
  close();
  return waitUntil(() => client.snapshot.lesson);
}

/** Resolves to the time at which each of `moves` was played. */
async function playMoves(tab: PupilTab, moves: StoredMove[], random: Random): Promise<number[]> {
  const moveTimes: number[] = [];
  for (const move of moves) {
    await setTimeout(1000 + random(2000));
    moveTimes.push(Date.now());
    tab.playActions(0, { type: 'move', move });
  }
  return moveTimes;
}

async function measureMoves(
  page: Page,
  puzzle: SerializedPuzzle,
  pupilCount: number,
  [firstMove, ...moves]: StoredMove[],
): Promise<Measurement> {
  const { endpoint, code, pupils } = await startLesson(page, puzzle, pupilCount);
  const tabs = pupils.map(() => new PupilTab(endpoint));
  for (const [index, tab] of tabs.entries()) {
    await tab.joinAs(code, pupils[index].id);
    tab.client.setOpenPuzzle(0);
    tab.playActions(0, { type: 'move', move: firstMove });
  }
  await page.getByRole('button', { name: 'Go to the lesson' }).click();
  await page.getByRole('radio', { name: 'Class', exact: true }).check();
  await page
    .locator('.picture svg')
    .nth(pupilCount - 1)
    .waitFor();
  await page.evaluate(OBSERVE_BOARDS_SCRIPT);

  const random = createRandom(SEED);
  return measureWithLongTasks(page, async () => {
    const moveTimesByPupil = await Promise.all(
      tabs.map((tab) => playMoves(tab, moves.slice(0, MOVES_PER_PUPIL), random)),
    );
    await setTimeout(1000);
    const changesByPupil = await page.evaluate<[number, number][][]>('boardChanges');
    return moveTimesByPupil.flatMap((moveTimes, index) =>
      moveTimes.map((moveTime) => {
        const change = changesByPupil[index].find(([changeTime]) => changeTime >= moveTime);
        return change ? change[1] - moveTime : Infinity;
      }),
    );
  });
}

/** @param moveTag Selects the moves that always change a tile's picture. */
const createBenchmark = (
  kind: Kind,
  fileName: string,
  moveTag: string,
  pupilCount: number,
): Benchmark => ({
  title: `Lesson: a move to the teacher's screen, ${pupilCount} pupils, ${fileName}`,
  target: { p95: 100 },
  measure() {
    const text = readFileSync(`examples/${fileName}`, 'utf8');
    const puzzle = serializeForPlay(kind, deserializePuzzle({ kind, text }));
    const moves = listSolvingMoves(puzzle).filter(([tag]) => tag === moveTag);
    return measureInStudio((page) => measureMoves(page, puzzle, pupilCount, moves));
  },
});

export const LESSON_BENCHMARKS = [
  createBenchmark('deduction', 'zebra.logic', 'o', 4),
  createBenchmark('deduction', 'zebra.logic', 'o', 40),
  createBenchmark('blocks', 'long-evening.blocks', 'value', 40),
];
