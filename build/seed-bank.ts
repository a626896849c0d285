// Writes the seed bank of block puzzles. Run `npm run seed-bank` after a change to the rules.
import { writeFileSync } from 'node:fs';
import { createRandom } from '#shared/core/random';
import { unwrap } from '#shared/core/result';
import { finish } from '#shared/core/task';
import { searchRulePuzzle } from '#shared/kinds/blocks/generator/rule-search';
import { printKeen } from '#shared/kinds/blocks/keen';
import { RULE_NAMES, RULES, type TeachableRuleId } from '#shared/kinds/blocks/reasoning/step';

const OUTPUT_PATH = 'shared/kinds/blocks/generator/seed-bank.json';
const SEEDS_PER_RULE = 32;

const BANKED_RULES: readonly TeachableRuleId[] = [
  ...RULE_NAMES.filter((rule) => ['hard', 'expert'].includes(RULES[rule].grade)),
  'guess',
];

function generateSeedIds(rule: TeachableRuleId, randomSeed: number): string[] {
  const random = createRandom(randomSeed);
  const keenIds = new Set<string>();
  while (keenIds.size < SEEDS_PER_RULE)
    keenIds.add(unwrap(printKeen(finish(searchRulePuzzle(rule, random)))));
  return [...keenIds];
}

const entries = BANKED_RULES.map((rule, index) => [rule, generateSeedIds(rule, index)]);
writeFileSync(OUTPUT_PATH, `${JSON.stringify(Object.fromEntries(entries), null, 2)}\n`);
