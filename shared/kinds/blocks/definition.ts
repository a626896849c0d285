import type { KindDefinition } from '../contract';
import { listTeachableRules } from '../drill-contract';
import { cageListFormat } from './foreign/cage-list';
import { collectionFormat } from './foreign/collection';
import { kenFormat } from './foreign/ken';
import { blocksFormat } from './format';
import { keenFormat } from './keen';
import { getPupilRuleName, type BlockMessages } from './messages';
import { migrateV1Blocks } from './migrate';
import type { BlockPuzzle, Square } from './model';
import { blocksRules, type BlockMove, type BlockPosition } from './play';
import { RULES, type Step, type TeachableRuleId } from './reasoning/step';
import { renderSvg } from './svg';
import { getCanonicalKey } from './symmetry';
import { updateBlocksTitle } from './title';

export interface BlockTypes {
  readonly puzzle: BlockPuzzle;
  readonly position: BlockPosition;
  readonly move: BlockMove;
  readonly solution: Square;
  readonly step: Step;
  readonly messages: BlockMessages;
}

export const blocksDefinition: KindDefinition<BlockTypes> = {
  name: { en: 'Blocks', ja: '計算ブロック' },
  format: blocksFormat,
  strictSignature:
    /^[ \t",;]*[^\s=,;:]+ ?= ?(\d+|\?)[-+*/×x÷?]?[ \t",;]*([^\s=,;]+ ?= ?[\d?]|#|$)/m,
  syntaxPattern: /^[^#\n]*/gm,
  foreignFormats: [collectionFormat, keenFormat, cageListFormat, kenFormat],
  rules: blocksRules,
  requiresUniqueSolution: true,

  teachableRules: listTeachableRules(RULES),
  describeRule: (rule: TeachableRuleId, messages) => ({
    name: getPupilRuleName(rule, messages),
    summary: messages.blockSteps.summaries[rule],
  }),

  formatSize: ({ size }) => `${size}×${size}`,
  getCanonicalKey,
  stripWording: (puzzle) => ({
    ...puzzle,
    hidesOperators: false,
    shadedCells: undefined,
    blocks: puzzle.blocks.map((block) => ({ ...block, label: `b${Math.min(...block.cells)}` })),
  }),
  updateGeneratedTitle: updateBlocksTitle,
  migrateV1Text: migrateV1Blocks,

  renderSvg,
};
