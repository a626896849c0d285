// Shortens a description that Japanese would not repeat in full: 金魚を3匹すくった人 becomes 3匹の人.
import { escapePattern } from '../../../../../text/escape-pattern';
import type { Id } from '../../../model';
import type { Lexicon } from '../../lexicon';
import { createSpeller } from '../spelling';
import { COUNT } from './clause';

/** The fewest characters that a short form must save. */
const MIN_SAVED_LENGTH = 4;

interface Description {
  readonly shortForm: string;
  /** The ordered category whose mention makes `shortForm` clear. */
  readonly antecedent: Id;
}

/** Returns the noun for an individual in which `description` ends, such as 人, if it has one. */
export const findHeadNoun = (description: string, { noun }: Lexicon): string | undefined =>
  [noun.singular, '人', '子'].find((head) => description.endsWith(head));

/** Returns the descriptions that have a short form, by their full form. */
function listDescriptions(lexicon: Lexicon): Map<string, Description> {
  const spell = createSpeller(lexicon.level);
  const entries = lexicon.declarations.categories.flatMap(({ id, items, arrangement }) => {
    const { shape, hasDistinctItems } = lexicon.getContext(id);
    if (shape === 'name' || !hasDistinctItems) return [];
    return items.flatMap(({ id: item }): (readonly [string, Description])[] => {
      const fullForm = lexicon.describeIndividual(item);
      const head = findHeadNoun(fullForm, lexicon);
      const label = lexicon.describeItem(item);
      const shortForm = spell`${label}の ${head ?? ''}`;
      // 35cmの人 did not catch a fish, and 1この子 does not read as a noun.
      const isClear = shape !== 'quantity' || (COUNT.test(label) && !label.endsWith('こ'));
      const isShorter = fullForm.length - shortForm.length >= MIN_SAVED_LENGTH;
      return head && arrangement !== 'category' && isClear && isShorter
        ? [[fullForm, { shortForm, antecedent: id }] as const]
        : [];
    });
  });
  return new Map(entries);
}

/** Returns a function that shortens each description whose antecedent is in its sentence. */
export function createDescriptionShortener(lexicon: Lexicon): (text: string) => string {
  const descriptions = listDescriptions(lexicon);
  const fullForms = [...descriptions.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp([...fullForms.map(escapePattern), '。'].join('|'), 'g');
  return (text) => {
    const sentenceIndices = new Map<Id, number>();
    let sentenceIndex = 0;
    return text.replace(pattern, (match) => {
      const description = descriptions.get(match);
      if (!description) {
        sentenceIndex++;
        return match;
      }
      const { shortForm, antecedent } = description;

      const isClear = sentenceIndices.get(antecedent) === sentenceIndex;
      sentenceIndices.set(antecedent, sentenceIndex);
      return isClear ? shortForm : match;
    });
  };
}

/** Returns `text` with the common words of three or more listed `items` said once: 犬、猫、金魚の飼い主. */
export function mergeDescriptions(text: string, items: readonly Id[], lexicon: Lexicon): string {
  if (items.length < 3) return text;
  const descriptions = items.map((item) => lexicon.describeIndividual(item));
  const [before, after = ''] = descriptions[0].split(lexicon.getName(items[0]));
  const [, counter, head] = /^([^ぁ-ん]*)([のを].+)$/.exec(after) ?? [];
  const labels = items.map((item) => lexicon.getName(item) + counter);
  const areParallel = labels.every((label, index) => descriptions[index] === before + label + head);
  return head && areParallel
    ? text.replace(descriptions.join('、'), before + labels.join('、') + head)
    : text;
}
