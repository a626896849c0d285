// Splits a written list, such as `a, b and c` or `1 to 5`, into its items.
import { normalizeIdentifier } from '../../../../../text/names';
import { MAX_ITEMS, MAX_LIST_LENGTH } from '../../../limits';
import { getNextItemName } from '../../../values/axis';
import { expandCounts } from './counted-lists';
import { foldWidth } from './lines';

export const BRACKETED_TEXT =
  /"[^"]{1,80}"|“[^”]{1,80}”|「[^」]{1,80}」|『[^』]{1,80}』|\([^()]{1,80}\)/g;
const QUOTED_ITEM = /^["“‘'「『]([^"”」』]+?),?["”’'」』]$/;

/** A comma that does not group thousands. */
export const LIST_COMMA = /,(?!(?<=\d,)\d{3}(?!\d))/g;

/** In order of precedence: an item of a list with semicolons may contain a comma. */
const SEPARATORS = [/\t/g, /;/g, /[、､]/g, LIST_COMMA, /\s\/\s/g, /[・･·•]/g, /\//g, /\s{2,}/g];

const CONJUNCTION = /\s(?:and|or|&)\s|および|及び/g;
const LEADING_CONJUNCTION = /^(?:(?:and|or|&)\s|そして|および|及び)/;
const RANGE =
  /^(?:from )?(.{1,20}?)(?:\s(?:to|through)\s|\s?(?:[-–—~〜]|\.{2,3}|…+|から)\s?)(.{1,20}?)(?:まで)?$/;

/** Splits `text` at each match of `separator` outside brackets and quotation marks. */
function splitAt(text: string, separator: RegExp): string[] {
  // American style puts the comma inside the quotation marks.
  const reorderedText = text.replace(/,(["”])(?=\s)/g, '$1,');
  const maskedText = foldWidth(reorderedText).replace(BRACKETED_TEXT, (span) =>
    '_'.repeat(span.length),
  );
  const items: string[] = [];
  let start = 0;
  for (const match of maskedText.matchAll(separator)) {
    items.push(reorderedText.slice(start, match.index));
    start = match.index + match[0].length;
  }
  return [...items, reorderedText.slice(start)].map((item) => item.trim()).filter(Boolean);
}

export const unquoteItem = (item: string): string => item.replace(QUOTED_ITEM, '$1').trim();

/** Removes the period that ends a list, unless it belongs to the last item, as in `5 ft.`. */
function stripFinalPeriod(text: string): string {
  const lastWord = /[A-Za-z]+\.$/.exec(text.slice(-12))?.[0];
  const isAbbreviation =
    lastWord !== undefined &&
    (/^(Inc|Ltd|Co|Jr|Sr|St|Ave|Rd)\.$/.test(lastWord) || text.slice(0, -1).includes(lastWord));
  return isAbbreviation ? text : text.replace(/[.。．](["”]?)$/, '$1');
}

const getSuccessor = (name: string): string | undefined =>
  /^[A-YＡ-Ｙ]$/i.test(name)
    ? String.fromCharCode(name.charCodeAt(0) + 1)
    : getNextItemName({ items: [{ name }] });

/** Returns the items of a range such as `A–E` or `Monday to Friday`, if `text` is one. */
export function expandRange(text: string): string[] | undefined {
  const match = RANGE.exec(text.replaceAll('～', '~').replaceAll('－', '-'));
  if (!match) return undefined;
  const [, first, last] = match;
  // In `1～5階`, only the last item has the unit.
  const unit = /^\p{Nd}+$/u.test(first) ? last.replace(/^\p{Nd}+/u, '') : '';
  const items = [first + unit];
  while (normalizeIdentifier(items[items.length - 1]) !== normalizeIdentifier(last)) {
    const successor = getSuccessor(items[items.length - 1]);
    if (successor === undefined || items.length === MAX_ITEMS) return undefined;
    items.push(successor);
  }
  return items.length > 2 ? items : undefined;
}

/** Returns the ways to read the end of `items`: `mac and cheese` is two items or one. */
function splitLastItem(items: readonly string[]): string[][] {
  const otherItems = items.slice(0, -1);
  const lastItem = items.at(-1) ?? '';
  if (otherItems.length > 0 && LEADING_CONJUNCTION.test(lastItem))
    return [[...otherItems, lastItem.replace(LEADING_CONJUNCTION, '').trim()]];
  const conjunction = [...lastItem.matchAll(CONJUNCTION)].at(0);
  if (!conjunction) return [[...items]];
  const lastPair = [
    lastItem.slice(0, conjunction.index),
    lastItem.slice(conjunction.index + conjunction[0].length),
  ];
  return [[...otherItems, ...lastPair], [...items]];
}

/** Returns each way to split `text` into two items or more, likeliest first. */
export function parseItemLists(text: string): string[][] {
  const list = stripFinalPeriod(text.trim());
  const rangeItems = expandRange(list);
  if (rangeItems) return [rangeItems];
  const items = SEPARATORS.map((separator) => splitAt(list, separator)).find(
    ({ length }) => length > 1,
  );
  const hasOnlyBareCommas = list.includes(',') && !/[\s、]/.test(list);
  const alternatives = [
    ...splitLastItem(items ?? [list]),
    // `100,200,300` is a list.
    ...(hasOnlyBareCommas ? [splitAt(list, /,/g)] : []),
    ...(items ? [] : [splitAt(list, /\s/g)]),
  ];
  return alternatives
    .map((alternative) => alternative.map(unquoteItem))
    .flatMap((alternative) => [alternative, expandCounts(alternative) ?? []])
    .filter(({ length }) => length > 1 && length <= MAX_LIST_LENGTH);
}
