import { joinWithAnd, joinWithOr } from '../../../../text/english-lists';
import { hasJapaneseScript } from '../../../../text/kana';
import { formatNumber } from '../../values/exact';
import type { SentenceMessages } from '../renderer/sentence-messages';
import { toInlineCase } from './categories';
import { createFrames, finishSentence } from './frames';
import { phraseRules } from './phrase-rules';
import { sharedItemRules } from './shared-items';
import { quoteSpeech } from './speech';

const formatUnits = (amount: number, unit: string): string =>
  `${formatNumber(amount)} ${unit}${amount === 1 ? '' : 's'}`;

export const sentences: SentenceMessages = {
  isNative: (phrase) => !hasJapaneseScript(phrase),
  phraseRules,
  sharedItemRules,
  createFrames,
  quoteSpeech,

  formatCount: (digits, unit) => `${digits} ${unit}`,
  formatPlaces: (amount) => formatUnits(amount, 'place'),
  formatDuration(amount, unit) {
    if (unit !== 'minute' || amount < 60 || !Number.isInteger(amount))
      return formatUnits(amount, unit);
    const hours = formatUnits(Math.floor(amount / 60), 'hour');
    return amount % 60 === 0 ? hours : `${hours} ${formatUnits(amount % 60, unit)}`;
  },

  isHeadFinal: false,
  listAll: joinWithAnd,

  sentence: finishSentence,
  paragraph: (parts) => parts.join(' '),
  continuesSteps: true,

  intro: (categories) =>
    `No two of them have the same ${joinWithOr(categories.map(toInlineCase))}.`,

  decoys: [
    'overslept this morning',
    'is hoping for good weather',
    'knows a very long joke',
    'once found a four-leaf clover',
    'can whistle loudly',
    'has lost a sock',
  ],
};
