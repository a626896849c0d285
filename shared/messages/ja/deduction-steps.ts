import { createFrames } from '../../kinds/deduction/language/ja/explanation-frames';
import type { DeductionStepMessages } from '../../kinds/deduction/messages';

export const deductionSteps: DeductionStepMessages = {
  rules: {
    card: '手がかりからすぐ',
    lastOne: '残り一つ',
    filled: 'もういっぱい',
    lastFew: 'のこりでちょうど',
    cardAgain: '手がかりとこれまでの印',
    trait: '特徴',
    chain: '順序をつなぐ',
    carryOver: '表をまたぐ',
    eitherOr: 'どちらにしても',
    pairs: '予約',
    suppose: 'もしも',
    longSuppose: '長いもしも',
    guess: '場合分け',
    deadEnd: '行き止まり',
  },
  childRules: {
    card: '手がかりから すぐ',
    lastOne: 'のこりは 一つ',
    cardAgain: '手がかりを もう いちど',
    trait: 'とくちょう',
    chain: 'じゅんばんを つなぐ',
    carryOver: 'ひょうを またぐ',
    pairs: 'よやく',
    deadEnd: '行きどまり',
  },
  quoteClue: (number, text) => `手がかり${number}：${text}`,
  createFrames,
};
