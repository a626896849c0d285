import { formatField } from '../../../text/fields';
import { formatComment, formatParagraphs } from '../../../text/lines';
import {
  isInteger,
  WORDING_KEYS,
  type Card,
  type Category,
  type Commented,
  type Declaration,
  type DeductionPuzzle,
  type Item,
} from '../model';
import { listItemCopies } from '../multiplicity';
import { findSoughtItem } from '../story/reveal';
import { hasDistinctValues } from '../values/axis';
import { printStoryLines } from './print-story';
import { printName, quoteText, StatementPrinter } from './statement-printer';

function printWithComments(line: string, { comments }: Commented, indent = ''): string[] {
  const trailingComment =
    comments?.beside === undefined ? '' : `  ${formatComment(comments.beside)}`;
  return [...(comments?.above ?? []).map(formatComment), line + trailingComment].map(
    (text) => indent + text,
  );
}

/** Returns the bracketed picture and phrases of `declaration` after a space, or '' if it has none. */
function printPhrases(declaration: Declaration & Pick<Item, 'picture'>): string {
  const phrases = WORDING_KEYS.flatMap((key) => {
    const phrase = declaration.wording?.[key];
    return phrase === undefined ? [] : `${key} ${quoteText(phrase)}`;
  });
  if (declaration.picture) phrases.unshift(`picture ${quoteText(declaration.picture)}`);
  return phrases.length > 0 ? ` (${phrases.join(', ')})` : '';
}

function printItemPhrases(item: Item, printer: StatementPrinter): string[] {
  const phrases = printPhrases(item);
  return phrases ? printWithComments(`item ${printer.getName(item.id)}${phrases}`, item, '  ') : [];
}

function printDeclaration(
  keyword: string,
  declaration: Declaration,
  items?: readonly string[],
): string[] {
  const itemListText = items ? `: ${items.join(', ')}` : '';
  return printWithComments(
    `${keyword} ${printName(declaration.name)}${itemListText}${printPhrases(declaration)}`,
    declaration,
  );
}

export function getCategoryKeyword({
  arrangement,
  isRanked,
}: Pick<Category, 'arrangement' | 'isRanked'>): string {
  if (!isRanked || arrangement === 'category') return arrangement;
  return arrangement === 'circular' ? 'ranked circular' : 'ranked';
}

/** Returns the keywords of `category`. A bare `attribute` is ordered if its items are quantities. */
function printCategoryType(category: Category): string {
  const keyword = getCategoryKeyword(category);
  if (!category.isAttribute) return keyword;
  const isImplied =
    keyword === 'category' || (keyword === 'ordered' && hasDistinctValues(category.items));
  return isImplied ? 'attribute' : `${keyword} attribute`;
}

/** Returns the item list of `category`. An attribute's consecutive integers are one range. */
function printItems(category: Category): string[] {
  const names = listItemCopies(category).map(({ name }) => name);
  const isRange =
    category.isAttribute &&
    names.length > 2 &&
    isInteger(names[0]) &&
    names.every((name, index) => name === String(Number(names[0]) + index));
  return isRange ? [`${names[0]}..${names[names.length - 1]}`] : names.map(printName);
}

export function printCardHeading({ text, heldText, isDraft, isConfirmed, enabled }: Card): string {
  const parts = [
    'clue',
    !enabled && 'off',
    isDraft && 'draft',
    isConfirmed && 'confirmed',
    text && quoteText(text),
    heldText && `was ${quoteText(heldText)}`,
  ];
  return parts.filter(Boolean).join(' ');
}

function printCard(card: Card, printer: StatementPrinter): string[] {
  const claims = card.claims.flatMap((claim) =>
    printWithComments(printer.printClaim(claim), claim, '  '),
  );
  return [...printWithComments(printCardHeading(card), card), ...claims];
}

export function printPuzzle(puzzle: DeductionPuzzle): string {
  const printer = new StatementPrinter(puzzle);
  const soughtItem = findSoughtItem(puzzle);
  const heading = [
    ...formatField('title', puzzle.title),
    ...formatField('type', puzzle.isTheme ? 'theme' : ''),
    ...formatField('intro', puzzle.intro),
    ...formatField('question', puzzle.question),
    ...formatField('sought', soughtItem ? printer.getName(soughtItem.id) : ''),
    ...formatField('reveal', puzzle.reveal),
    ...formatField('story', puzzle.story ?? ''),
    ...formatField('unconfirmed', puzzle.unconfirmedFields?.join(', ') ?? ''),
    ...formatField('reading', puzzle.readingLevel ?? ''),
    ...formatField('assumptions', puzzle.useAssumptions ? '' : 'off'),
  ];
  return formatParagraphs([
    [...puzzle.openingComments.map(formatComment), ...heading],
    [
      ...puzzle.categories.flatMap((category) => [
        ...printDeclaration(printCategoryType(category), category, printItems(category)),
        ...category.items.flatMap((item) => printItemPhrases(item, printer)),
      ]),
      ...puzzle.groups.flatMap((group) =>
        printDeclaration(
          'group',
          group,
          group.items.map((id) => printer.getName(id)),
        ),
      ),
      ...puzzle.traits.flatMap((trait) => printDeclaration('trait', trait)),
      ...puzzle.scales.flatMap((scale) => printDeclaration('scale', scale)),
    ],
    ...printStoryLines(puzzle),
    puzzle.cards.flatMap((card) => printCard(card, printer)),
    puzzle.closingComments.map(formatComment),
  ]);
}
