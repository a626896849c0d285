import type { DeductionDrillMessages } from '../../kinds/deduction/messages';

export const deductionDrills: DeductionDrillMessages = {
  prompts: {
    match: (rule) => `「${rule}」の考え方で、表に ○ を1つつけましょう。`,
    cross: (rule) => `「${rule}」の考え方で、表に × を1つつけましょう。`,
    any: (rule) => `「${rule}」の考え方で、表に ○ か × を1つつけましょう。`,
    order: (rule) => `「${rule}」の考え方で、順序を1つ書き足すか、表に × を1つつけましょう。`,
  },
  incomplete: 'まず、あいているマスに印をつけましょう。',
  alreadyKnown: 'それは、表と手がかりからもう分かっています。新しく分かることをさがしましょう。',
  matchNeeded: 'その × は合っています。つぎは、○ になるマスを見つけて、2回おしましょう。',
  contradicted: (claim) => `表と手がかりから、「${claim}」ともう分かっています。`,
  noCompletion: (claim, clueNumbers) => {
    if (clueNumbers.length === 0) return `「${claim}」とすると、表の残りがうめられなくなります。`;
    const clues = `手がかり${clueNumbers.join('、')}${clueNumbers.length > 1 ? 'のどれか' : ''}`;
    return `「${claim}」とすると、残りをどううめても${clues}に合わなくなります。`;
  },
  unproven: (claim) => `「${claim}」とは、今はまだ決められません。先にほかの印が必要です。`,
  otherRule: (claim, otherRule, rule) =>
    `「${claim}」は合っていますが、それは「${otherRule}」で分かることです。「${rule}」が使えるところをさがしましょう。`,
};
