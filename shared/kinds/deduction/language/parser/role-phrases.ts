import {
  joinAlternatives,
  splitAlternatives,
  type Declaration,
  type Declarations,
} from '../../model';
import { findRoles, type Veracity } from '../../testimony';
import type { Lexicon } from '../lexicon';
import type { SpeechGrammar } from './speech-grammar';

/** Returns the declarations of `lexicon` with a phrase for each usual way to say who lies, or did it. */
export function addRolePhrases(
  lexicon: Lexicon,
  { rolePredicates, culprit }: SpeechGrammar,
): Declarations {
  const { declarations } = lexicon;
  const roles = findRoles(declarations);
  if (!roles) return declarations;
  function addPhrases<T extends Declaration>(
    declaration: T,
    key: 'is' | 'not',
    phrases: readonly string[],
  ): T {
    const alternatives = new Set([...lexicon.getPhrases(declaration.id, key), ...phrases]);
    const wording = { ...declaration.wording, [key]: joinAlternatives([...alternatives]) };
    return { ...declaration, wording };
  }
  const addRole = <T extends Declaration>(declaration: T, veracity: Veracity): T => {
    const { target, negated } = roles[veracity];
    if (!('id' in target) || target.id !== declaration.id) return declaration;
    const { habitual, occasional } = rolePredicates[veracity];
    const phrases = roles.unconstrained ? habitual : [...habitual, ...occasional];
    return addPhrases(declaration, negated ? 'not' : 'is', phrases);
  };
  const addRoleWording = <T extends Declaration>(declaration: T): T =>
    culprit.name.test(declaration.name)
      ? addPhrases(declaration, 'is', [
          ...culprit.predicates,
          ...splitAlternatives(declaration.wording?.is).flatMap(culprit.elideObject),
        ])
      : addRole(addRole(declaration, 'truthful'), 'lying');
  return {
    ...declarations,
    categories: declarations.categories.map((category) =>
      category === lexicon.nameCategory
        ? category
        : { ...category, items: category.items.map(addRoleWording) },
    ),
    traits: declarations.traits.map(addRoleWording),
  };
}
