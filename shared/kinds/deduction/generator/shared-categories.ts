// Turns a category of a theme into one whose items several individuals have.
import type { SentenceMessages } from '../language/renderer/sentence-messages';
import type { Category, Declaration } from '../model';

/** Returns `declaration` without the phrases that say that an item has one holder. */
function removeUniqueness<T extends Declaration>(
  declaration: T,
  { sharedItemRules }: SentenceMessages,
): T {
  if (!declaration.wording) return declaration;
  const [is, not] = [declaration.wording.is, declaration.wording.not].map(
    (phrase) => phrase && sharedItemRules.toIndefinite(phrase),
  );
  const wording = { ...declaration.wording, is, not, who: undefined };
  return { ...declaration, wording: Object.values(wording).some(Boolean) ? wording : undefined };
}

/** Returns `category` with counts that add up to `size`, or as an attribute if `size` is absent. */
export function toSharedCategory(
  category: Category,
  size: number | undefined,
  messages: SentenceMessages,
): Category {
  const items = category.items.map((item, index, { length }) => {
    const count = size === undefined ? 1 : Math.ceil((size - index) / length);
    return { ...removeUniqueness(item, messages), count: count > 1 ? count : undefined };
  });
  return {
    ...removeUniqueness(category, messages),
    about: undefined,
    isAttribute: size === undefined || undefined,
    items,
  };
}
