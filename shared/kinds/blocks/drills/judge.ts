import { findMinBy } from '../../../core/lists';
import type { Task } from '../../../core/task';
import type { DrillJudge, DrillJudgement } from '../../drill-contract';
import { listValues } from '../masks';
import { getPupilRuleName, type BlockMessages } from '../messages';
import type { BlockPuzzle, Square } from '../model';
import {
  createOperatorMove,
  createPencilMove,
  createValueMove,
  type BlockMove,
  type BlockPosition,
} from '../play';
import type { CandidateGrid } from '../reasoning/candidate-grid';
import { findCaseSplit } from '../reasoning/case-split';
import { describeSteps } from '../reasoning/describe-steps';
import { listInferences } from '../reasoning/matchers';
import {
  toStep,
  type Inference,
  type Rule,
  type Step,
  type TeachableRuleId,
} from '../reasoning/step';
import { listAcceptedInferences } from './accepted-inferences';
import { getAnswerType } from './answer-type';
import {
  findProof,
  findSimplestProof,
  isTrueClaim,
  listClaims,
  negateClaim,
  type Claim,
} from './claims';
import { describeRefutation, formatClaim, getClaimCells } from './describe-claim';
import { createPositionGrid } from '../position-grid';

/** Returns the moves that enter the conclusion of `step` on a board that shows its candidates. */
function createAnswerMoves({
  supposed,
  entry,
  eliminations = [],
  deducedOperator,
}: Step): BlockMove[] {
  if (supposed) return [];
  if (entry) return [createValueMove(entry.cell, entry.value)];
  if (deducedOperator) return [createOperatorMove(deducedOperator.block, deducedOperator.operator)];
  return eliminations.flatMap(({ cell, values }) =>
    listValues(values).map((value) => createPencilMove(cell, value)),
  );
}

/** Returns the application of `rule` that has the fewest premises. */
function findWorkedStep(grid: CandidateGrid, rule: Rule): Step {
  const inference = findMinBy(listInferences(grid, rule), ({ premises }) => premises.length);
  if (!inference) throw new Error(`The rule "${rule}" does not apply in the drill's position.`);
  return toStep(inference, rule);
}

/** Judges `claim`, which is true, but which the drill's rule does not give in `grid`. */
function* judgeUnsupportedClaim(
  claim: Claim,
  grid: CandidateGrid,
  rule: Rule,
  messages: BlockMessages,
): Task<DrillJudgement> {
  const { blockDrills } = messages;
  const claimText = formatClaim(claim, grid, messages);
  const elements = getClaimCells(claim, grid);
  const result = yield* findSimplestProof(grid, claim);
  if (!result) return { verdict: 'unproven', text: blockDrills.unproven(claimText), elements };
  const [otherName, name] = [result.rule, rule].map((id) => getPupilRuleName(id, messages));
  return {
    verdict: 'otherRule',
    text: blockDrills.otherRule(claimText, otherName, name),
    elements,
  };
}

/** Judges `claims`, which are true. A correct answer is given the argument for its first claim. */
function* judgeTrueClaims(
  claims: readonly Claim[],
  grid: CandidateGrid,
  rule: Rule,
  messages: BlockMessages,
): Task<DrillJudgement> {
  const { blockDrills } = messages;
  const inferences = listAcceptedInferences(grid, rule);
  const proofs: Inference[][] = [];
  for (const claim of claims) {
    const proof = findProof(grid, inferences, claim);
    if (!proof) return yield* judgeUnsupportedClaim(claim, grid, rule, messages);
    proofs.push(proof);
  }
  // The inferences of a proof are independent, so each is described in `grid`.
  const hintSteps = proofs[0].flatMap((inference) =>
    describeSteps(grid, [toStep(inference, rule)], messages),
  );
  return {
    verdict: 'correct',
    text: blockDrills.joinSentences(hintSteps.map(({ text }) => text)),
    elements: [...new Set(hintSteps.flatMap(({ elements }) => elements))],
  };
}

/** Cases, nested if need be, prove any true claim. Its argument is that the opposite fails. */
function* judgeCaseClaim(
  claim: Claim,
  grid: CandidateGrid,
  messages: BlockMessages,
): Task<DrillJudgement> {
  const { blockDrills } = messages;
  const oppositeClaim = negateClaim(claim);
  const sentences = oppositeClaim ? yield* describeRefutation(oppositeClaim, grid, messages) : [];
  const text = blockDrills.joinSentences(sentences);
  return { verdict: 'correct', text, elements: getClaimCells(claim, grid) };
}

export const drillJudge: DrillJudge<BlockPuzzle, BlockPosition, BlockMove, Square, BlockMessages> =
  {
    getPrompt: (_puzzle, rule: TeachableRuleId, messages) =>
      messages.blockDrills.prompts[getAnswerType(rule)](getPupilRuleName(rule, messages)),

    *describeAnswer({ puzzle, position, solution }, rule: TeachableRuleId, messages) {
      const grid = createPositionGrid(puzzle, position);
      const steps =
        rule === 'guess' ? yield* findCaseSplit(grid, solution) : [findWorkedStep(grid, rule)];
      return describeSteps(grid, steps, messages).map((hintStep, index) => ({
        ...hintStep,
        heading: getPupilRuleName(steps[index].rule, messages),
        moves: createAnswerMoves(steps[index]),
      }));
    },

    *judgeAnswer({ puzzle, position, solution }, rule: TeachableRuleId, answer, messages) {
      const { blockDrills } = messages;
      const claims = listClaims(puzzle, position, answer);
      if (claims.length === 0)
        return {
          verdict: 'incomplete',
          text: blockDrills.incomplete[getAnswerType(rule)],
          elements: [],
        };

      const grid = createPositionGrid(puzzle, position);
      const falseClaim = claims.find((claim) => !isTrueClaim(claim, puzzle, solution));
      if (falseClaim) {
        const refutation = yield* describeRefutation(falseClaim, grid, messages);
        const text = blockDrills.joinSentences(refutation);
        const elements = getClaimCells(falseClaim, grid);
        return { verdict: 'false', text, elements };
      }
      return rule === 'guess'
        ? yield* judgeCaseClaim(claims[0], grid, messages)
        : yield* judgeTrueClaims(claims, grid, rule, messages);
    },
  };
