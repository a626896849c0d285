import type { BlockDrillMessages } from '../../kinds/blocks/messages';

export const blockDrills: BlockDrillMessages = {
  prompts: {
    value: (rule) => `「${rule}」の考え方で、マスを1つうめましょう。`,
    strike: (rule) =>
      `「${rule}」の考え方で、候補を1つ消しましょう。マスを選び、「メモ」にしたままその数をおすと消えます。`,
    operator: () => '「?」の記号が1つに決まるブロックをさがし、そのブロックと記号を選びましょう。',
  },
  incomplete: {
    value: 'まず、あいているマスに数を入れましょう。',
    strike: 'まず、マスの中の小さい数を1つ消しましょう。',
    operator: 'まず、「?」のあるブロックと、その記号を選びましょう。',
  },
  claims: {
    value: (cell, value) => `${cell} は ${value} だ`,
    strike: (cell, value) => `${cell} は ${value} ではない`,
    operator: (cell, sign) => `${cell} のブロックの記号は ${sign} だ`,
  },
  joinSentences: (sentences) => sentences.join(''),
  alreadyHas: (location, value) => `${location}には、もう ${value} が入っています。`,
  noCandidate: (cell, value) => `${value} は、もう ${cell} の候補から消えています。`,
  suppose: (claim) => `${claim}としてみます。`,
  conflict: (conflict) => `すると、${conflict}。`,
  laterConflict: (stepCount, conflict) => `すると ${stepCount} 手先で、${conflict}。`,
  noCompletion: 'すると、残りをどううめても、行・列かブロックのきまりに合わなくなります。',
  unproven: (claim) =>
    `${claim}というのは合っていますが、今はまだ決められません。先にほかの手が必要です。`,
  otherRule: (claim, otherRule, rule) =>
    `${claim}というのは合っていますが、それは「${otherRule}」で分かることです。「${rule}」が使えるところをさがしましょう。`,
};
