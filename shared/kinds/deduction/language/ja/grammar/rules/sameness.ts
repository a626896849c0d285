// The relations of having the same item: `同じ組`, `班がちがう`, `チームメイト`.
import { mapRule } from '../../../parser/combinators';
import type { Sameness } from '../../../parser/logical-form';
import type { PartOfSpeech } from '../lattice/tokens';
import { matchAll, matchEither, matchTable, matchWord } from './combinators';

/** What is compared, whether it is the same, and which endings can follow. */
export interface Respect extends Pick<Sameness, 'noun' | 'span' | 'excludesOther'> {
  readonly isSame: boolean;
  readonly partOfSpeech: PartOfSpeech;
}

const noun = matchWord(
  '(?:(?![同違異別])[\\p{sc=Han}\\p{sc=Katakana}ー])+ くみ はん へや いろ なかま',
);

export const respect = matchEither<Respect>(
  matchAll(
    [
      matchTable([
        ['同じ おなじ 同一の', true],
        ['(?:別々|べつべつ|別|べつ)[のな] 違う ちがう 異なる', false],
      ]),
      noun,
    ],
    ([isSame, text], span) => ({ noun: text, span, isSame, partOfSpeech: 'noun' }),
  ),
  matchAll(
    [
      noun,
      matchTable<Pick<Respect, 'isSame' | 'partOfSpeech'>>([
        ['[がはも],?(?:同じ|おなじ|一緒|いっしょ)', { isSame: true, partOfSpeech: 'noun' }],
        ['[がはも],?(?:別々|べつべつ|別|べつ)', { isSame: false, partOfSpeech: 'noun' }],
        ['[がはも],?(?:違|ちが|異な)', { isSame: false, partOfSpeech: 'verb' }],
      ]),
    ],
    ([text, fields], span) => ({ noun: text, span, ...fields }),
  ),
  mapRule(matchWord('同点'), (_, span) => ({
    noun: '点',
    span,
    isSame: true,
    partOfSpeech: 'noun',
  })),
  mapRule(matchWord('(?:チーム|クラス)メ[ーイ]ト'), (text, span) => ({
    noun: text.slice(0, -3),
    excludesOther: true,
    span,
    isSame: true,
    partOfSpeech: 'noun',
  })),
);
