import type { NumberStepMessages } from '../../kinds/numbers/messages';

export const numberSteps: NumberStepMessages = {
  headings: {
    need: '必要なこと',
    direct: '1回の計算',
    adjust: '近づけて合わせる',
    factor: 'かけ算に分ける',
    undo: '逆から考える',
    check: 'たしかめ',
  },
  needs: {
    everyNumber: '数を残す解はありません。全部使うつもりで考えます。',
    fractions: '整数だけでは作れません。わり算でいったん分数にして、あとで整数にもどします。',
    negatives: 'どの解も、とちゅうで 0 より小さくなります。',
    division: 'たし算、ひき算、かけ算だけでは作れません。どこかでわり算を使います。',
  },
  subgoal: (value, numbers) => `${numbers.join('、')} から ${value} を`,
  direct: (equation) => `2つの数ですぐに作れます。${equation} です。`,
  oneOperandKnown: (knownOperand, question, answer, subgoal) =>
    `${knownOperand} を最後に使います。${question} なら、${answer} です。そこで、${subgoal}作ります。`,
  twoSubgoals: (value, step, subgoals) =>
    `${value} は ${step} です。そこで、${subgoals.join('、')}作ります。`,
  zeroResult: (equation, subgoals) =>
    `0 は、何をかけても何でわっても 0 です（${equation}）。そこで、${subgoals.join('、')}作ります。`,
  given: (value) => `${value} は使う数の中にあるので、計算はいりません。`,
  check: (calculations, equation) =>
    calculations.length === 1
      ? `${equation} です。`
      : `${calculations.join('、')}。1つの式にすると ${equation} です。`,
};
