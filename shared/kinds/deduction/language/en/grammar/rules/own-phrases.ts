// Reads the puzzle's own phrases, whatever words they use.
import {
  addCost,
  defineRule,
  mapRule,
  matchAny,
  matchSequence,
  type Match,
} from '../../../parser/combinators';
import { negatePredicate, ONE_STEP } from '../../../parser/form-builders';
import type { Gap, MeasureCues, Predicate } from '../../../parser/logical-form';
import type { Span } from '../../../parser/reading';
import type { MentionToken, Template, TemplateToken, Token } from '../lattice/tokens';
import { amountGap, directly } from './amounts';
import { buildList } from './complement-lists';
import { matchList } from './coordination';
import { createPartner, pair } from './distances';
import { createIndividual, nounPhrase, type Body, type Frame, type Nominal } from './phrases';
import { standard } from './standards';
import {
  getWord,
  matchOptionalWords,
  mention,
  type EnglishChart,
  type EnglishRule,
} from './terminals';

/** An author's phrase is preferred to any other reading of its words. */
const TEMPLATE_COST = -1;

const listTemplateTokens = (
  chart: EnglishChart,
  offset: number,
  part: TemplateToken['part'],
): TemplateToken[] =>
  chart
    .getTokensAt(offset)
    .filter((token): token is TemplateToken => token.type === 'template' && token.part === part);

interface Filled<T> {
  readonly template: Template;
  /** `null` if the template has no placeholder. */
  readonly content: T | null;
}

/** Matches a template of one of `keys`, with a match of `slot` in its placeholder. */
function matchTemplate<T>(keys: readonly string[], slot: EnglishRule<T>): EnglishRule<Filled<T>> {
  return (chart, start) => {
    const matches: Match<Filled<T>>[] = [];
    const addMatch = (template: Template, content: T | null, end: number, cost: number): void => {
      if (keys.includes(template.key))
        matches.push(chart.createMatch({ template, content }, end, cost + TEMPLATE_COST));
    };
    for (const { template, end } of listTemplateTokens(chart, start, 'prefix')) {
      if (!template.suffix) addMatch(template, null, end, 0);
      else if (keys.includes(template.key)) {
        for (const { value, end: slotEnd, cost } of slot(chart, end)) {
          const suffix = listTemplateTokens(chart, slotEnd, 'suffix').find(
            (token) => token.template === template,
          );
          if (suffix || template.suffix.length === 0)
            addMatch(template, value, suffix?.end ?? slotEnd, cost);
        }
      }
    }
    return matches;
  };
}

const hasItem = (token: MentionToken): Predicate => ({ type: 'has', id: token.id, mention: token });

interface Items {
  readonly tokens: readonly MentionToken[];
  readonly build: (frame: Frame) => Predicate;
}

const listedItem = matchSequence([matchOptionalWords('the|a|an'), mention], ([, token]) => token);

const items: EnglishRule<Items> = defineRule(() =>
  matchAny<Token, Items>(
    mapRule(mention, (token) => ({ tokens: [token], build: () => hasItem(token) })),
    mapRule(matchList(listedItem), (list, span) => ({
      tokens: list.parts,
      build: (frame) => buildList(list, list.parts.map(hasItem), frame, span),
    })),
  ),
);

/** Returns what a filled `is`, `not` or `who` phrase says, if its items are of its category. */
function toPossession(
  { template: { id, key }, content }: Filled<Items>,
  span: Span,
): Items['build'] | undefined {
  if (content?.tokens.some(({ categoryId }) => categoryId !== id)) return undefined;
  const build: Items['build'] = content?.build ?? (() => ({ type: 'has', id, mention: span }));
  return key === 'not'
    ? (frame) => negatePredicate(build({ ...frame, polarity: 'denied' }))
    : build;
}

const gapSlot = matchAny<Token, Gap | undefined | null | true>(
  amountGap,
  directly,
  matchOptionalWords('somewhere|sometime|somewhat'),
);

const getCues = ({ id, orderWord }: Template, span: Span): MeasureCues => ({
  measure: id,
  orderWord,
  span,
});

const toGap = (content: Gap | true | null | undefined): Gap | undefined =>
  content === true || content === null ? undefined : content;

const orderPhrase = matchAny<Token, { template: Template; predicate: Predicate }>(
  matchSequence(
    [matchTemplate(['more', 'less', 'after', 'before'], gapSlot), standard],
    ([{ template, content }, { than }], span) => {
      const isStep = template.key === 'after' || template.key === 'before';
      const direction = template.key === 'more' || template.key === 'after' ? 'more' : 'less';
      const gap = isStep ? ONE_STEP : toGap(content);
      return {
        template,
        predicate: { type: 'compare', direction, gap, than, cues: getCues(template, span) },
      };
    },
  ),
  matchSequence(
    [matchTemplate(['next'], gapSlot), nounPhrase.rule],
    ([{ template }, { phrase }], span) => ({
      template,
      predicate: { type: 'distance', from: phrase, gap: ONE_STEP, cues: getCues(template, span) },
    }),
  ),
  mapRule(matchTemplate(['apart'], amountGap), ({ template, content: gap }, span) =>
    gap
      ? {
          template,
          predicate: {
            type: 'distance',
            from: createPartner(span),
            gap,
            cues: getCues(template, span),
          },
        }
      : undefined,
  ),
  mapRule(matchTemplate(['between'], pair), ({ template, content: ends }, span) =>
    ends
      ? { template, predicate: { type: 'between', ends, cues: getCues(template, span) } }
      : undefined,
  ),
  mapRule(matchTemplate(['most', 'least', 'end'], gapSlot), ({ template }, span) => {
    const direction = ({ most: 'more', least: 'less' } as const)[template.key as 'most' | 'least'];
    return {
      template,
      predicate: { type: 'extreme', direction, rank: 1, cues: { measure: template.id, span } },
    };
  }),
);

const ownPredicate = matchAny<Token, { template: Template; build: Body['build'] }>(
  mapRule(matchTemplate(['is', 'not'], items), (filled, span) => {
    const build = toPossession(filled, span);
    return build && { template: filled.template, build };
  }),
  mapRule(orderPhrase, ({ template, predicate }) => ({ template, build: () => predicate })),
);

/** A verb phrase in the puzzle's own words, without its auxiliaries. */
export const ownBody: EnglishRule<Body> = defineRule(
  () => (chart: EnglishChart, start) =>
    ownPredicate(chart, start).map((match) => {
      const { template, build } = match.value;
      return {
        ...match,
        value: { build, verb: template.hasVerb ? getWord(chart, start) : undefined },
      };
    }),
);

/** A noun phrase in the puzzle's own words. */
export const ownNounPhrase: EnglishRule<Nominal> = addCost(
  mapRule(
    matchTemplate(['who'], mention),
    ({ template: { id }, content }, span): Nominal | undefined => {
      if (content && content.categoryId !== id) return undefined;
      const description = content
        ? hasItem(content)
        : ({ type: 'has', id, mention: span } as const);
      return { phrase: createIndividual(description), sort: 'person', shape: 'clausal', nouns: [] };
    },
  ),
  0.5,
);
