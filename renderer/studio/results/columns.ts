import type { Lesson } from '#shared/course/lessons';
import { DEFINITIONS } from '#shared/kinds/registry';
import type { RuleResult } from '#shared/results/rule-results';
import { stripReadings } from '#shared/text/furigana';
import type { AttemptSummary } from '#shared/results/attempt-summary';
import { getKindName, t } from '../../ui/i18n';
import type { Column } from '../../ui/data-table';
import { createRatingColumns } from '../rating-columns';

type PuzzleInfo = Pick<
  AttemptSummary,
  'puzzle' | 'kind' | 'title' | 'grade' | 'effort' | 'isDrillsOnly' | 'drillOutcomes'
>;

export const getRuleName = ({ kind, rule }: Lesson): string =>
  stripReadings(DEFINITIONS[kind].describeRule(rule, t()).name);

/**
 * Returns `title`, or for an untitled puzzle, its kind and a prefix of its fingerprint. A record of
 * drills only is named after their rules, because its puzzle was never played.
 */
export function getPuzzleTitle(info: PuzzleInfo): string {
  const { title, kind, puzzle, isDrillsOnly, drillOutcomes = [] } = info;
  if (!isDrillsOnly) return stripReadings(title) || `${getKindName(kind)} ${puzzle.slice(0, 4)}`;
  const ruleNames = new Set(drillOutcomes.map(({ rule }) => getRuleName({ kind, rule })));
  return t().results.drillTitle([...ruleNames]);
}

export const describeRecord = (summary: AttemptSummary): string =>
  `${summary.player} · ${getPuzzleTitle(summary)}`;

export function getHandoutTitle({ handout }: AttemptSummary): string | undefined {
  if (!handout) return undefined;
  const title = stripReadings(handout.title) || t().play.untitled;
  return handout.isLive ? t().results.liveLessonTitle(title) : title;
}

export function describeHandout(summary: AttemptSummary): string {
  const messages = t().results;
  const title = getHandoutTitle(summary);
  return title === undefined
    ? messages.noHandout
    : messages.handoutLabel(title, summary.handout?.hints === true);
}

export const formatPercent = (ratio: number): string => `${Math.round(100 * ratio)}%`;

export function createPuzzleColumns(): Column<PuzzleInfo>[] {
  const { columns } = t().results;
  return [
    { heading: columns.puzzle, value: getPuzzleTitle },
    { heading: columns.kind, value: ({ kind }) => getKindName(kind) },
    ...createRatingColumns().map(({ heading, value, text = value }): Column<PuzzleInfo> => ({
      heading,
      value: (info) => (info.isDrillsOnly ? undefined : value(info)),
      text: (info) => (info.isDrillsOnly ? undefined : text(info)),
    })),
  ];
}

/** Whether a rule is still being learnt, and under half of its entries were correct and unaided. */
const needsHelp = ({ level, counts, totalCount }: RuleResult): boolean =>
  level === 'learning' && 2 * counts.unaided < totalCount;

export function getLevelSymbol(result: RuleResult): string {
  if (result.level === 'mastered') return '✓ ';
  if (result.level === 'improving') return '↗ ';
  return needsHelp(result) ? '! ' : '';
}

export function getRuleTone(result: RuleResult): 'good' | 'doubt' | undefined {
  if (result.level === 'mastered') return 'good';
  return needsHelp(result) ? 'doubt' : undefined;
}

/** A table of players opens with one large class. The rule results of the rest are not computed yet. */
export const INITIAL_PLAYER_COUNT = 45;
