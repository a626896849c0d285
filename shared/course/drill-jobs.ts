// The jobs that describe and judge a drill. They need no generator, so the pupils' page runs them.
import type { Language } from '../core/language';
import { unwrap } from '../core/result';
import type { Task } from '../core/task';
import type { KindPosition } from '../kinds/contract';
import type { DrillGuide, DrillJudgement } from '../kinds/drill-contract';
import { ENGINES } from '../kinds/engines';
import { DEFINITIONS, type Kind, type KindTypesFor, type Moves } from '../kinds/registry';
import { PLAYER_MESSAGES } from '../messages/player';
import { solveSerialized } from '../play/solve-serialized';
import { getStepLanguage } from '../play/step-language';
import { getDrillPosition, type Drill } from './drill';

export interface DrillQuery<K extends Kind = Kind> {
  readonly drill: Drill<K>;
  /** The language of the interface. A puzzle that has its own is explained in that instead. */
  readonly language: Language;
}

export interface AnswerQuery<K extends Kind = Kind> extends DrillQuery<K> {
  /** The player's moves from the drill's position. */
  readonly moves: readonly Moves[K][];
}

function* solveDrill<K extends Kind>(drill: Drill<K>): Task<KindPosition<KindTypesFor<K>>> {
  const position = getDrillPosition(drill);
  if (!position) throw new Error(`Invalid setup for a ${drill.kind} drill of "${drill.rule}".`);
  return { ...unwrap(yield* solveSerialized(drill)), position };
}

export function* createDrillGuide<K extends Kind>({
  drill,
  language,
}: DrillQuery<K>): Task<DrillGuide<Moves[K]>> {
  const start = yield* solveDrill(drill);
  const messages = PLAYER_MESSAGES[getStepLanguage(drill.kind, start.puzzle, language)];
  const { drillJudge } = ENGINES[drill.kind];
  return {
    prompt: drillJudge.getPrompt(start.puzzle, drill.rule, PLAYER_MESSAGES[language]),
    steps: yield* drillJudge.describeAnswer(start, drill.rule, messages),
  };
}

export function* judgeDrillAnswer<K extends Kind>({
  drill,
  moves,
  language,
}: AnswerQuery<K>): Task<DrillJudgement> {
  const { kind, rule } = drill;
  const start = yield* solveDrill(drill);
  const answer = moves.reduce((position, move) => {
    const nextPosition = DEFINITIONS[kind].rules.applyMove(start.puzzle, position, move);
    if (!nextPosition) throw new Error(`Invalid move in a ${kind} drill: ${JSON.stringify(move)}`);
    return nextPosition;
  }, start.position);
  const judgeAnswer = (textLanguage: Language): Task<DrillJudgement> =>
    ENGINES[kind].drillJudge.judgeAnswer(start, rule, answer, PLAYER_MESSAGES[textLanguage]);
  const stepLanguage = getStepLanguage(kind, start.puzzle, language);
  const judgement = yield* judgeAnswer(stepLanguage);
  // The text of an incomplete answer is an instruction, which quotes nothing from the puzzle.
  const needsTranslation = judgement.verdict === 'incomplete' && stepLanguage !== language;
  return needsTranslation ? yield* judgeAnswer(language) : judgement;
}
