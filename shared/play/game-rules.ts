import * as v from 'valibot';
import type { StoredMove } from '../core/play';
import { unwrap } from '../core/result';
import { parsePuzzleText } from '../kinds/parse-text';
import {
  DEFINITIONS,
  KINDS,
  type Kind,
  type Moves,
  type Positions,
  type Puzzles,
} from '../kinds/registry';
import type { PuzzleSource } from '../project/puzzle-source';
import { migrateV1Text } from '../project/migrate-text';

/** A puzzle in its public text format, as used by jobs, handouts and attempts. */
export interface SerializedPuzzle<K extends Kind = Kind> {
  readonly kind: K;
  readonly text: string;
}

/** Accepts only a `text` that parses. */
export const SerializedPuzzleSchema: v.GenericSchema<SerializedPuzzle> = v.pipe(
  v.object({ kind: v.picklist(KINDS), text: v.string() }),
  v.check(({ kind, text }) => DEFINITIONS[kind].format.parse(text).ok),
);

/** Reads a puzzle that version 1 stored, and migrates its text. */
export const V1SerializedPuzzleSchema: v.GenericSchema<SerializedPuzzle> = v.pipe(
  v.object({ kind: v.picklist(KINDS), text: v.string() }),
  v.transform(({ kind, text }): SerializedPuzzle => ({ kind, text: migrateV1Text(kind, text) })),
  SerializedPuzzleSchema,
);

export const serializeForPlay = <K extends Kind>(
  kind: K,
  puzzle: Puzzles[K],
): SerializedPuzzle<K> => ({
  kind,
  text: DEFINITIONS[kind].format.print(DEFINITIONS[kind].rules.stripAuthorData(puzzle)),
});

/** Returns `text` without author data, or `undefined` if it does not parse or has a `draft`. */
export function serializeSourceForPlay({
  kind,
  text,
  draft,
}: PuzzleSource): SerializedPuzzle | undefined {
  const parseResult = DEFINITIONS[kind].format.parse(text);
  return parseResult.ok && draft === null ? serializeForPlay(kind, parseResult.value) : undefined;
}

/** Parses `text`. Throws if it is invalid. */
export const deserializePuzzle = <K extends Kind>({
  kind,
  text,
}: SerializedPuzzle<K>): Puzzles[K] => unwrap(parsePuzzleText(kind, text));

const textKeyCache = new Map<string, string>();

/** Returns a key that is equal for any two spellings of one puzzle, as printers differ by version. */
export function getPuzzleTextKey({ kind, text }: SerializedPuzzle): string {
  const cacheKey = `${kind} ${text}`;
  let key = textKeyCache.get(cacheKey);
  if (key === undefined) {
    const parseResult = parsePuzzleText(kind, text);
    key = parseResult.ok ? `${kind} ${serializeForPlay(kind, parseResult.value).text}` : cacheKey;
    textKeyCache.set(cacheKey, key);
  }
  return key;
}

export const isSamePuzzle = (a: SerializedPuzzle, b: SerializedPuzzle): boolean =>
  a.kind === b.kind && (a.text === b.text || getPuzzleTextKey(a) === getPuzzleTextKey(b));

/** Returns `undefined` if any of `storedMoves` is not a move of `kind`. */
export function parseMoves<K extends Kind>(
  kind: K,
  storedMoves: readonly StoredMove[],
): Moves[K][] | undefined {
  const moves = storedMoves.map((storedMove) => DEFINITIONS[kind].rules.parseMove(storedMove));
  return moves.every((move) => move !== undefined) ? moves : undefined;
}

/** Returns the initial position and the one after each move, or `undefined` if a move is invalid. */
export function replayPositions<K extends Kind>(
  kind: K,
  puzzle: Puzzles[K],
  moves: readonly Moves[K][],
): Positions[K][] | undefined {
  const positions = [DEFINITIONS[kind].rules.createPosition(puzzle)];
  for (const move of moves) {
    const nextPosition = DEFINITIONS[kind].rules.applyMove(
      puzzle,
      positions[positions.length - 1],
      move,
    );
    if (!nextPosition) return undefined;
    positions.push(nextPosition);
  }
  return positions;
}

export const getFinalPosition = <K extends Kind>(
  kind: K,
  puzzle: Puzzles[K],
  moves: readonly Moves[K][],
): Positions[K] | undefined => replayPositions(kind, puzzle, moves)?.at(-1);
