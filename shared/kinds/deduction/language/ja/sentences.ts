import { formatNumber } from '../../values/exact';
import type { SentenceMessages } from '../renderer/sentence-messages';
import { createFrames } from './frames';
import { joinWithAnd } from './noun-lists';
import { phraseRules } from './phrase-rules';
import { sharedItemRules } from './shared-items';
import { quoteSpeech } from './speech';

const TIME_UNIT_NAMES = { minute: '分', day: '日', month: 'か月' };

/** The counter つ exists only for the numbers 1 to 9. */
const formatCount = (digits: string, unit: string): string =>
  unit === 'つ' && !/^[1-9]$/.test(digits) ? digits : digits + unit;

export const sentences: SentenceMessages = {
  isNative: (phrase) => /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Han}「『]|^\{\}$/u.test(phrase),
  phraseRules,
  sharedItemRules,
  createFrames,
  quoteSpeech,

  formatCount,
  formatPlaces: (amount) => formatCount(formatNumber(amount), 'つ'),
  formatDuration(amount, unit) {
    if (unit !== 'minute' || amount < 60 || !Number.isInteger(amount))
      return formatNumber(amount) + TIME_UNIT_NAMES[unit];
    return `${Math.floor(amount / 60)}時間${amount % 60 === 0 ? '' : `${amount % 60}分`}`;
  },

  isHeadFinal: true,
  listAll: joinWithAnd,

  sentence: (clause) => `${clause}。`,
  paragraph: (parts) => parts.join(''),
  continuesSteps: false,

  intro: (categories) => `${categories.join('、')}は、みんなちがう。`,

  decoys: [
    'けさ、ねぼうをした',
    'あしたの天気を気にしている',
    'ながい早口ことばが言える',
    '四つばのクローバーを見つけたことがある',
    '口ぶえがうまい',
    'くつ下をかたほうなくした',
  ],
};
