import { formatCsv } from '../text/csv';
import { stripReadings } from '../text/furigana';
import { ENTRY_CLASSES } from '../core/patterns';
import { EVIDENCE_TYPES } from '../course/evidence';
import { DEFINITIONS } from '../kinds/registry';
import type { Catalog } from '../messages/catalogs';
import { wereHintsAllowed } from './attempt-summary';
import type { PlayerProgress } from './learning';
import type { RuleResults } from './rule-results';

const toSeconds = (ms: number | null | undefined): number | undefined =>
  typeof ms === 'number' ? Math.round(ms / 100) / 10 : undefined;

/**
 * Returns a CSV row for each attempt of `players`. A replay is flagged, and is not counted as
 * solved.
 */
export function formatResultsCsv(
  players: readonly (Pick<PlayerProgress, 'counted' | 'replays'> & { readonly name: string })[],
  messages: Catalog,
): string {
  const { columns, patternColumns, firstTimeColumns } = messages.results;
  const headerRow = [
    ...(
      [
        'player',
        'puzzle',
        'kind',
        'grade',
        'effort',
        'start',
        'solved',
        'seconds',
        'mistakes',
        'hints',
      ] as const
    ).map((name) => columns[name]),
    ...ENTRY_CLASSES.flatMap(patternColumns),
    ...ENTRY_CLASSES.flatMap(firstTimeColumns),
    columns.playedAgain,
    columns.handout,
    columns.hintsAllowed,
    columns.teamGame,
  ];
  const replays = new Set(players.flatMap((player) => player.replays));
  const records = players.flatMap((player) =>
    [...player.counted, ...player.replays]
      .sort((a, b) => a.start - b.start)
      .map((summary) => [player.name, summary] as const),
  );
  const rows = records.map(([name, summary]) => [
    name,
    stripReadings(summary.title),
    DEFINITIONS[summary.kind].name[messages.language],
    summary.grade && messages.reasoning.grades[summary.grade],
    summary.effort,
    new Date(summary.start),
    Number(summary.solved && !replays.has(summary)),
    toSeconds(summary.ms),
    summary.mistakes,
    summary.hints,
    ...ENTRY_CLASSES.flatMap((_, index) => [
      summary.entries.at(index),
      toSeconds(summary.paces.at(index)),
    ]),
    ...ENTRY_CLASSES.flatMap((_, index) => [
      summary.firstTimeCorrect.at(index),
      summary.firstTimeErrors.at(index),
    ]),
    Number(replays.has(summary)),
    summary.handout && stripReadings(summary.handout.title),
    summary.handout && Number(wereHintsAllowed(summary)),
    Number(summary.isTeamGame ?? false),
  ]);
  return formatCsv([headerRow, ...rows]);
}

/** Returns a CSV row for each rule of which each of `players` has evidence. */
export function formatRulesCsv(
  players: readonly { readonly name: string; getRuleResults(): RuleResults }[],
  messages: Catalog,
): string {
  const { columns, byRule } = messages.results;
  const headerRow = [
    columns.player,
    columns.kind,
    byRule.rule,
    byRule.level,
    ...EVIDENCE_TYPES.map((type) => byRule.evidence[type]),
  ];
  const rows = players.flatMap((player) =>
    Array.from(player.getRuleResults().values(), ({ kind, rule, level, counts }) => [
      player.name,
      DEFINITIONS[kind].name[messages.language],
      stripReadings(DEFINITIONS[kind].describeRule(rule, messages).name),
      stripReadings(messages.lesson.levels[level]),
      ...EVIDENCE_TYPES.map((type) => counts[type]),
    ]),
  );
  return formatCsv([headerRow, ...rows]);
}
