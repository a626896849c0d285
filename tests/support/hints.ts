// Runs the hint jobs on a serialized puzzle, and asserts on their results.
import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import type { Language } from '#shared/core/language';
import type { HintStep } from '#shared/core/play';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import { DEFINITIONS, KINDS, type Kind, type Moves, type Puzzles } from '#shared/kinds/registry';
import { serializeForPlay, type SerializedPuzzle } from '#shared/play/game-rules';
import { checkPosition, findHint, type PositionCheck } from '#shared/play/hint-jobs';

type Move = Moves[Kind];

export const checkMoves = (
  serializedPuzzle: SerializedPuzzle,
  moves: readonly Move[],
): PositionCheck => unwrap(finish(checkPosition({ ...serializedPuzzle, moves })));

export const getHint = (
  serializedPuzzle: SerializedPuzzle,
  moves: readonly Move[],
  language: Language = 'en',
): readonly HintStep<Move>[] => finish(findHint({ ...serializedPuzzle, moves, language }));

export function loadExample(fileName: string): SerializedPuzzle {
  const kind = KINDS.find((other) => fileName.endsWith(DEFINITIONS[other].format.extension));
  if (!kind) throw new Error(`No kind has the extension of "${fileName}".`);
  const parseResult = DEFINITIONS[kind].format.parse(readFileSync(`examples/${fileName}`, 'utf8'));
  return serializeForPlay(kind, unwrap<Puzzles[Kind], unknown>(parseResult));
}

export function expectValidTexts(hintSteps: readonly HintStep<Move>[]): void {
  const texts = hintSteps.flatMap(({ locationText, heading, text }) => [
    locationText,
    heading,
    text,
  ]);
  expect(texts.filter((text) => !text || /undefined|NaN|\[object/.test(text))).toEqual([]);
}

/** Applies hints until the puzzle is solved, and returns all the moves. */
export function expectHintsSolve(
  serializedPuzzle: SerializedPuzzle,
  initialMoves: readonly Move[] = [],
): Move[] {
  const moves = [...initialMoves];
  for (let hintIndex = 0; ; hintIndex++) {
    const failureMessage = `${serializedPuzzle.text}\n${JSON.stringify(moves)}`;
    const { solved, mistakes } = checkMoves(serializedPuzzle, moves);
    expect(mistakes, failureMessage).toEqual([]);
    if (solved) return moves;
    const hintSteps = getHint(serializedPuzzle, moves, hintIndex % 2 ? 'ja' : 'en');
    expectValidTexts(hintSteps);
    const newMoves = hintSteps.flatMap((hintStep) => hintStep.moves);
    expect(newMoves.length > 0 && hintIndex < 300, failureMessage).toBe(true);
    moves.push(...newMoves);
  }
}
