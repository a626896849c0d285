// Gives each place of a category its own preposition: “in the field”, but “on the beach”.
import type { Category } from '../../../model';
import type { Phrase } from '../../learning/phrases';
import type { MentionUse } from './evidence';

const LOCATIVE_PREDICATE = /^(.+) (in|on|at|under|behind|by|near|beside) (the \{\})$/;

const LOCATIVE_PREPOSITION = /^(in|on|at|under|behind|by|near|beside)$/;

/** Each row has a preposition, and the nouns for places that take it. */
const PREPOSITIONS = [
  [
    'on',
    /\b(beach|roof|stairs|shelf|floor|rack|lawn|bench|balcony|porch|patio|terrace|deck|island|bridge|pier|landing|windowsill|sofa|common|hill|farm|golf course|playground|pitch|stage)$/,
  ],
  [
    'in',
    /(room|house|yard|field|hall|garden|park|\b(aisle|attic|cellar|kitchen|library|shed|garage|barn|corridor|cupboard|drawer|forest|woods?|orchard|meadow))$/,
  ],
] as const;

/** Returns `predicate` for each item of `category` whose preposition differs from that of `predicate`. */
export function listPrepositionPhrases(
  { items }: Category,
  predicate: string,
  uses: readonly MentionUse[],
): Phrase[] {
  const [, verb, preposition, object] = LOCATIVE_PREDICATE.exec(predicate) ?? [];
  if (!verb) return [];
  return items.flatMap(({ id, name }): Phrase | [] => {
    const ownPreposition =
      uses.find((use) => use.id === id && LOCATIVE_PREPOSITION.test(use.group?.preposition ?? ''))
        ?.group?.preposition ??
      (/^(in|on)$/.test(preposition)
        ? PREPOSITIONS.find(([, nouns]) => nouns.test(name))?.[0]
        : undefined);
    return ownPreposition && ownPreposition !== preposition
      ? { id, key: 'is', text: `${verb} ${ownPreposition} ${object}` }
      : [];
  });
}
