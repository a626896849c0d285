// Finds the nouns that may limit a superlative or a quantifier: 合唱部でいちばん, どの運転手より.
import { classifyWords } from '../../../parser/measure-kinds';
import type { Span } from '../../../parser/reading';
import { compileLazily, getMatchSpan } from '../lattice/plain-text';

export const MOST = '(?:いちばん|一番|最|もっとも)';

const NOUN = String.raw`(?<![\p{sc=Han}ァ-ー\d])[\p{sc=Han}ァ-ー]+`;
const PERSON_NOUN = `${NOUN}[手者家員師士生客民]`;

/** The nouns that describe all the individuals of any puzzle. */
const GENERIC_NOUN =
  /^(?:[一二三四五六七八九]?[人名]|[子者方中客]|子供|住[人民]|参加者|出場者|選手|メンバー|グループ|全[員体部]|全部屋|友達|建物)$/;

const getPattern = compileLazily(
  String.raw`${NOUN}(?=(?:たち)?の\s?(?:中|なか|うち)で[^。]*${MOST}) ${NOUN}(?=(?:では?|の)[、,]?\s?${MOST})
    (?<=${MOST}[^、,。はをに]{1,8}[いなのた]\s?)${PERSON_NOUN} (?<=どの|すべての)${PERSON_NOUN}
    ${PERSON_NOUN}(?=(?:たち)?[はの]?[、,]?(?:全員|みんな))`,
  'gu',
);

export const findDomainWords = (text: string): Span[] =>
  [...text.matchAll(getPattern())]
    .filter(([noun]) => !GENERIC_NOUN.test(noun) && classifyWords(noun) === undefined)
    .map(getMatchSpan);
