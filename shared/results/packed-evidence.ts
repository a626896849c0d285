// A game's evidence as one short string. Objects would slow down the reading of a large class.
import { NO_EVIDENCE, type RuleEvidence } from '../course/evidence';

type PackedCounts = readonly [unaided: number, hinted: number, mistaken: number, guessed: number];

export function packEvidence(evidence: RuleEvidence): string {
  const entries = Object.entries(evidence).map(([rule, counts = NO_EVIDENCE]) => [
    rule,
    [counts.unaided, counts.hinted, counts.mistaken, counts.guessed] satisfies PackedCounts,
  ]);
  return JSON.stringify(Object.fromEntries(entries));
}

export function unpackEvidence(packedEvidence = '{}'): RuleEvidence {
  const entries = Object.entries(JSON.parse(packedEvidence) as Record<string, PackedCounts>);
  return Object.fromEntries(
    entries.map(([rule, [unaided, hinted, mistaken, guessed]]) => [
      rule,
      { unaided, hinted, mistaken, guessed },
    ]),
  );
}

/** Returns a predicate for whether packed evidence has counts for `rule`, which parses nothing. */
export function createRulePredicate(rule: string): (packedEvidence?: string) => boolean {
  const quotedRule = JSON.stringify(rule);
  return (packedEvidence) => packedEvidence?.includes(quotedRule) === true;
}
