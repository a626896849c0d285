// Checks the words of a clause against the relation that a mentioned item's category specifies.
import type { Referent } from '../lattice/tokens';
import { isNaturalHead } from '../vocabulary/noun-classes';
import {
  findAntonyms,
  findDatedEvent,
  isNegatedName,
  isPrivativeLabel,
  statesRelation,
} from '../vocabulary/relations';
import { listArguments, type Frame } from './frames';
import { findCleftVerb } from './link-words';
import { findPredicateWord, getRoot } from './links';
import { listEntities } from './nominals';

/** Whether `word` is in a phrase of the category of `referent`. Its name would accept 食べる for 苦手な食べ物. */
const isInPhrases = (word: string, { ownWords }: Referent): boolean =>
  ownWords.slice(ownWords.indexOf(',')).includes(getRoot(word));

/**
 * Whether `frame` relates an item to an individual otherwise than its category does, as `金曜にはいる`
 * does for a 定休日, and `発送日は金曜だ` for a 入荷日. The item may be the subject.
 */
export function contradictsLabel(frame: Frame): boolean {
  const entities = listArguments(frame).flatMap(({ nominal }) => listEntities(nominal));
  const predicateWord = findPredicateWord(frame) ?? findCleftVerb(frame);
  const nouns = entities.flatMap(({ head, isPerson, isMention }) =>
    head && !head.isDeclared && !isPerson && !isMention && !isNaturalHead(head.text)
      ? head.text
      : [],
  );
  return entities
    .filter(({ isMention }) => isMention)
    .some(({ referents: [referent] }) => {
      const { ownWords, categoryName = '' } = referent;
      if (isNegatedName(categoryName)) return predicateWord !== undefined;
      if (findAntonyms(predicateWord ?? '', ownWords).length > 0) return true;
      const isForeign = (word: string): boolean =>
        !statesRelation(word, ownWords) && !isInPhrases(word, referent);
      if (isPrivativeLabel(ownWords))
        return predicateWord ? isForeign(predicateWord) : nouns.some(isForeign);
      const event = findDatedEvent(categoryName);
      return (
        event !== undefined &&
        nouns.some((noun) => findDatedEvent(noun) && !noun.includes(event) && isForeign(noun))
      );
    });
}
