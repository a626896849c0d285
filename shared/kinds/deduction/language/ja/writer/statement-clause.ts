// Splits a rendered statement into its topic and its predicate.
import { escapePattern } from '../../../../../text/escape-pattern';
import { getListedItems, type Id, type Statement } from '../../../model';
import { getReferences } from '../../../references';
import { findRow } from '../../explanation/statement-row';
import type { Lexicon } from '../../lexicon';
import type { SentenceRenderer } from '../../renderer/sentence-renderer';
import { toPlainForm } from '../inflection';
import { createSpeller } from '../spelling';
import type { Clause } from './clause';
import { compareThings } from './measured-things';
import { findSharedItem } from './sharers';
import { mergeDescriptions } from './short-descriptions';

/** A pattern for an attribute such as の色 or が来たの that has no は in it. */
const ATTRIBUTE = 'の ?(?:[^ 、を]+た )?[^ 、はを]+|が ?[^ 、を]+?[ただ] ?[^ 、はを]+';

/** Returns a pattern for what follows an individual: any attribute, は, and the predicate. */
function createTopicPattern(lexicon: Lexicon): RegExp {
  // The は in a noun such as はちまき is no particle.
  const nouns = lexicon.declarations.categories
    .flatMap(({ id, name }) => [name, ...lexicon.getPhrases(id, 'is')[0].split(/が ?\{/, 1)])
    .map(escapePattern);
  return new RegExp(`^(の ?(?:${nouns.join('|')})|${ATTRIBUTE})?は[ 、]*(.+)`);
}

/** Turns the `text` after A in AとBは3分ちがう into that of AはBと3分ちがう, whose topic another clause can share. */
function demoteSecondSubject(text: string, other: Id, lexicon: Lexicon): string {
  const subject = `${lexicon.describeIndividual(other)}は、`;
  const rest = text.replace(/^と[、 ]?/, '');
  if (!rest.startsWith(subject)) return text;
  const predicate = rest.slice(subject.length);
  const separator = lexicon.level === 'child' ? ' ' : /^[ぁ-ん]/.test(predicate) ? '、' : '';
  return `は${lexicon.describeIndividual(other)}と${separator}${predicate}`;
}

/** Makes the measure of a comparison its topic, as it is for a value: Aの代金はBより安い. */
function promoteMeasure(clause: Clause, lexicon: Lexicon): Clause {
  const { category, attribute, predicate } = clause;
  if (category === undefined || attribute !== '') return clause;
  const [phrase = ''] = lexicon.getPhrases(category, 'is');
  const isNextDay = /の[次前]の[日月]である$/.test(predicate);
  // A person is not a day: AはBの前の日だ.
  if (phrase === '{}である' && isNextDay && lexicon.noun.isPerson)
    return { ...clause, attribute: createSpeller(lexicon.level)`の ${lexicon.getName(category)}` };
  const measure = /^(.+)(?:が\{\}である$|を\{\})/.exec(phrase)?.[1];
  if (!measure) return clause;
  const subject = new RegExp(`(?<=より|^いちばん)${escapePattern(measure)}が`);
  return subject.test(predicate) || isNextDay
    ? { ...clause, attribute: `の${measure}`, predicate: predicate.replace(subject, '') }
    : clause;
}

/** Splits `text`, which renders `statement`, after a list of subjects such as AもBも, if it has one. */
function splitList(statement: Statement, text: string, lexicon: Lexicon): Clause['list'] {
  const items = (statement.type === 'is' && getListedItems(statement.subject, [])) || [];
  const entries = items.map((item) => escapePattern(lexicon.describeIndividual(item)));
  const match = items.length > 1 && new RegExp(`^(?:(?:${entries.join('|')})も[、 ]?)+`).exec(text);
  return match ? { items, rest: text.slice(match[0].length) } : undefined;
}

/** Returns `text` with full-width digits, if the items of `lexicon` have only those. */
function matchDigitWidth(text: string, { declarations }: Lexicon): string {
  const names = declarations.categories
    .flatMap(({ items }) => items.map(({ name }) => name))
    .join('');
  return /[０-９]/.test(names) && !/\d/.test(names)
    ? text.replace(/\d/g, (digit) => '０１２３４５６７８９'[Number(digit)])
    : text;
}

export function renderStatementClause(statement: Statement, renderer: SentenceRenderer): Clause {
  const { lexicon } = renderer;
  const references = getReferences(statement);
  const items = references.filter((id) => lexicon.isItem(id));
  const row = findRow(statement, lexicon);
  const text = mergeDescriptions(
    matchDigitWidth(toPlainForm(renderer.renderClause(statement)), lexicon),
    items.filter((item) => lexicon.getCategory(item) === lexicon.getCategory(items[0])),
    lexicon,
  );
  const clause = {
    attribute: '',
    predicate: text,
    citation: '',
    category: row
      ? lexicon.getCategory(row.options[0]).id
      : references.find((id) => !items.includes(id)),
    sharedItem: findSharedItem(statement, lexicon),
  };
  const subject = items
    .map((item) => ({ item, owner: lexicon.describeIndividual(item) }))
    .sort((a, b) => b.owner.length - a.owner.length)
    .find(({ owner }) => text.startsWith(owner));
  const list = splitList(statement, text, lexicon);
  if (list) return { ...clause, list };
  if (!subject) return clause;
  const rest = text.slice(subject.owner.length);
  const other = items.find((item) => item !== subject.item);
  const isSymmetric = statement.type === 'distance' && other !== undefined;
  const match = createTopicPattern(lexicon).exec(
    isSymmetric ? demoteSecondSubject(rest, other, lexicon) : rest,
  );
  if (!match) return clause;
  const topicClause = { ...clause, ...subject, attribute: match.at(1) ?? '', predicate: match[2] };
  if (row) return topicClause;
  // The measure is named once: Aの代金はBの2倍だ.
  const factor = new RegExp(`${escapePattern(topicClause.attribute)}(?=の ?[\\d０-９]+倍である$)`);
  if (topicClause.attribute !== '' && factor.test(topicClause.predicate))
    return { ...topicClause, predicate: topicClause.predicate.replace(factor, '') };
  const measuredClause = promoteMeasure(topicClause, lexicon);
  return other === undefined ? measuredClause : compareThings(measuredClause, other, lexicon);
}
