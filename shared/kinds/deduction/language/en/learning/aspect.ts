// Restores the author's progressive aspect to a phrase that was learned with a simple verb.
import type { Id } from '../../../model';
import type { Phrase } from '../../learning/phrases';
import type { Evidence } from './evidence';
import type { VerbGroup } from './verb-groups';

function listFiniteGroups(id: Id, { mentions, comparisons, storyGroups }: Evidence): VerbGroup[] {
  const uses = [...(mentions.get(id) ?? []), ...(comparisons.get(id) ?? [])];
  return [...uses.flatMap(({ group }) => group ?? []), ...(storyGroups.get(id) ?? [])].filter(
    ({ isReduced }) => !isReduced,
  );
}

/** Returns `phrase` as a progressive if most finite uses of its verb for `declarationId` are. */
export function restoreAspect(phrase: Phrase, declarationId: Id, evidence: Evidence): Phrase {
  const groups = listFiniteGroups(declarationId, evidence).filter(({ verb }) =>
    phrase.text.startsWith(`${verb} `),
  );
  const texts = groups.flatMap(({ verb, progressive }) =>
    progressive ? progressive + phrase.text.slice(verb.length) : [],
  );
  return texts.length * 2 > groups.length ? { ...phrase, text: texts[0] } : phrase;
}
