import { createManuscript } from '../book/create-manuscript';
import { exportZip } from '../book/export-zip';
import type { JobTable } from '../core/job';
import { generateDrills, generateRulePuzzles } from '../course/drill-generation';
import { createDrillGuide, judgeDrillAnswer } from '../course/drill-jobs';
import { summarizeGame } from '../course/summarize-game';
import { KIND_JOBS } from '../kinds/jobs';
import { analyzeGame } from '../play/analyze-game';
import { reviewMoves } from '../play/review-moves';
import { explainPosition, findHint, checkPosition } from '../play/hint-jobs';
import { validatePuzzles } from '../print/validate-puzzles';
import { preparePuzzle } from '../print/prepare-puzzle';
import { encodeLibraryFile } from '../project/archive';
import { mergeArchives } from '../project/merge/merge-archives';
import { computeCanonicalKeys } from '../project/canonical-keys';
import { parseFiles } from '../project/parse-files';
import { importAttempts } from '../results/import-attempts';
import { locatePuzzles } from '../results/locate-puzzles';
import { scoreAttempt } from '../results/score-attempt';
import { exportAttempts } from '../results/export-attempts';
import { rescorePlayers } from '../results/rescore';
import { qualifyJobNames } from './qualify-names';

/** Every job, by name. The types in `contract.ts` are inferred from this table. */
export const JOBS = {
  ...qualifyJobNames(KIND_JOBS),

  checkPosition,
  reviewMoves,
  findHint,
  explainPosition,
  analyzeGame,

  generateDrills,
  generateRulePuzzles,
  createDrillGuide,
  judgeDrillAnswer,
  summarizeGame,

  validatePuzzles,
  createManuscript,
  exportZip,

  parseFiles,
  computeCanonicalKeys,
  mergeArchives,
  encodeLibraryFile,
  preparePuzzle,

  importAttempts,
  rescorePlayers,
  locatePuzzles,
  exportAttempts,
  scoreAttempt,
} satisfies JobTable;
