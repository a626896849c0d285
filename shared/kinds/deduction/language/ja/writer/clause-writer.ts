// Writes one Japanese clause, and omits or shortens what the clause before has given.
import { escapePattern } from '../../../../../text/escape-pattern';
import type { Id } from '../../../model';
import { isMatchRow, type Row } from '../../explanation/statement-row';
import { isPersonalAttribute } from '../headings';
import { toAdditiveNegation } from '../inflection';
import { COUNT, hasCopula, POSITION, type Clause } from './clause';
import type { ClauseBuilder } from './clause-builder';
import type { ClauseHistory } from './clause-history';
import { describeOwner } from './links';
import { findThingCategory } from './measured-things';
import type { SentenceStyle } from './sentence-style';
import { findHeadNoun } from './short-descriptions';
import { isTime, modifiesNoun } from './value-phrases';

/** The length of the longest noun phrase that is simply repeated. */
const MAX_REPEATED_LENGTH = 7;

/**
 * Where a clause stands: after another in its `sentence`, at the `start` of one, or where its topic
 * is `required`.
 */
export type ClausePosition = 'sentence' | 'start' | 'required';

export type Inflect = (predicate: string) => string;

/** Returns `topic` without a noun with which its attribute begins: 3号の店主 for 3号の店の店主. */
const omitDoubledNoun = (topic: string): string => topic.replace(/の([^の]+)の(?=\1[^の])/, 'の');

export class ClauseWriter {
  /** The row of the last clause before the current sentence. */
  private rowBeforeSentence: Row | undefined;

  constructor(
    private readonly builder: ClauseBuilder,
    private readonly style: SentenceStyle,
    private readonly history: ClauseHistory,
  ) {}

  writeClause(fullClause: Clause, inflect: Inflect, position: ClausePosition): string {
    const clause = this.shortenList(this.omitMeasure(fullClause, position));
    const { row, citation, modifier = '' } = clause;
    if (position !== 'sentence') this.rowBeforeSentence = this.history.previousRow;
    const deniedRows = {
      required: [],
      start: [this.history.previousRow],
      sentence: [this.history.previousRow, this.rowBeforeSentence],
    }[position];
    const topic = this.shortenTopic(this.writeTopic(clause, position), clause);
    const isFurtherDenial =
      row?.negated === true && deniedRows.some((other) => this.hasDeniedOther(row, other));
    const predicate = isFurtherDenial ? toAdditiveNegation(clause.predicate) : clause.predicate;
    const comment = topic === '' ? this.omitTopicNoun(predicate, row) : predicate;
    const particle = (clause.isAdditive ?? this.isParallel(clause, position)) ? 'も' : 'は';
    const text =
      this.quoteSpeech(clause) +
      this.style.markTopic(topic, particle, modifier + comment) +
      modifier +
      inflect(comment) +
      citation;
    this.history.recordClause(clause);
    this.history.clauseCount++;
    this.history.listedItems = clause.list?.items ?? (row?.negated === false ? row.options : []);
    return text;
  }

  /** Returns `predicate` without the measure that the omitted topic names: Aの代金は…、Bと100円ちがう. */
  private omitTopicNoun(predicate: string, row: Row | undefined): string {
    const attribute = this.history.previous?.attribute ?? '';
    if (row) return predicate.replace(/^背番号/, '');
    return attribute.startsWith('の')
      ? predicate.replace(new RegExp(`(?<=と、?)${escapePattern(attribute.slice(1))}が`), '')
      : predicate;
  }

  /** Returns `topic` without the noun for an owner's thing, if the attribute is a label: Aの売り物 for Aの店の売り物. */
  private shortenTopic(topic: string, { item, attribute, row }: Clause): string {
    const { builder } = this;
    const { lexicon } = builder;
    const isLabel = row !== undefined && !builder.isOrdered(row.options[0]);
    if (item === undefined || !lexicon.isName(item) || !isLabel || !attribute.startsWith('の'))
      return omitDoubledNoun(topic);
    return topic.replace(
      lexicon.describeIndividual(item) + attribute,
      describeOwner(item, lexicon) + attribute,
    );
  }

  /** Returns the words that quote the testimony of `clause`, unless that was the last to be quoted. */
  private quoteSpeech({ speech }: Clause): string {
    if (speech === undefined || speech === this.history.lastSpeech) return '';
    this.history.lastSpeech = speech;
    return this.builder.spell`「${speech}」と いう `;
  }

  /** Returns `clause` with 2人とも for its subjects, if the clause before has listed them. */
  private shortenList(clause: Clause): Clause {
    const { lexicon } = this.builder;
    const { list } = clause;
    const isListed =
      list?.items.length === this.history.listedItems.length &&
      list.items.every((item) => this.history.listedItems.includes(item));
    if (!isListed || !lexicon.noun.isPerson) return clause;
    const [item] = list.items;
    if (lexicon.isName(item))
      return {
        ...clause,
        predicate: this.style.markTopic(`${list.items.length}人と`, 'も', list.rest) + list.rest,
      };
    const [before, after] = lexicon.describeIndividual(item).split(lexicon.getName(item));
    if (list.items.length > 2 || COUNT.test(lexicon.describeItem(item))) return clause;
    const noun =
      before === '' && /^[のを]/.test(after) && !this.builder.isOrdered(item)
        ? after
        : this.builder.spell`の ${lexicon.getCategory(item).name}の ${lexicon.noun.singular}`;
    return { ...clause, predicate: `どちら${noun}も、${list.rest}` };
  }

  /** Returns `clause` with a bare value, if the clause before says what that is of: Bは700円だ. */
  private omitMeasure(clause: Clause, position: ClausePosition): Clause {
    const { builder } = this;
    const { previous } = this.history;
    const { row, isRecalled } = clause;
    if (
      !row ||
      !builder.isOrdered(row.options[0]) ||
      !previous ||
      previous.category !== clause.category
    )
      return clause;
    const valueClause = builder.toValueClause(clause);
    if (!hasCopula(valueClause.predicate)) return clause;
    const hasThing =
      findThingCategory(builder.lexicon.getCategory(row.options[0]).id, builder.lexicon) !==
      undefined;
    // A bare value would lose its suffix, as 1970年 does for 1970年刊.
    const isOfThing = !builder.lexicon.noun.isPerson && valueClause.attribute === '';
    if (hasThing || isOfThing || modifiesNoun(row.options[0], builder.lexicon)) return valueClause;
    const label = builder.lexicon.describeItem(row.options[0]);
    const isClear =
      POSITION.test(label) ||
      (isTime(row.options[0], builder.lexicon) &&
        previous.item === clause.item &&
        // After a comparison with a verb, a bare time would be equated with the individual.
        (previous.row !== undefined || hasCopula(previous.predicate)) &&
        !builder.isChild) ||
      (isRecalled && builder.isChild) ||
      this.impliesMeasure(previous, row, position);
    if (isClear) return builder.toBareClause(clause);
    return previous.item === clause.item ? valueClause : clause;
  }

  /** Whether `previous`, which is in the category of `row`, shows what a bare value of `row` measures. */
  private impliesMeasure(previous: Clause, row: Row, position: ClausePosition): boolean {
    const { lexicon, isChild } = this.builder;
    const { attribute, predicate } = previous;
    const hasAttribute = attribute.startsWith('の');
    // A bare count would count the individual: Aは1匹すくったが、Bは1匹ではない.
    if (COUNT.test(lexicon.describeItem(row.options[0])))
      return (
        hasAttribute &&
        position === 'sentence' &&
        (previous.row !== undefined || previous.item === row.item)
      );
    if (position !== 'sentence')
      return hasAttribute && !row.negated && lexicon.noun.isPerson && !isChild;
    // A verb shows no measure: Aは2006年にできたが、Bは2010年だ.
    return (
      hasAttribute ||
      (previous.row ? attribute === '' && hasCopula(predicate) : /が[^、]{1,8}$/.test(predicate))
    );
  }

  private writeTopic(clause: Clause, position: ClausePosition): string {
    const { previous } = this.history;
    const { lexicon, spell } = this.builder;
    const { owner, item, attribute, category, row } = clause;
    if (owner === undefined || item === undefined) return '';
    if (previous?.item !== item) return owner + attribute;
    const isSameCategory = category !== undefined && previous.category === category;
    // A modifier of the name is part of the argument.
    const isSameOwner =
      previous.owner !== undefined &&
      (previous.owner.endsWith(owner) || owner === lexicon.describeIndividual(item));
    if (isSameOwner && isSameCategory && position !== 'required')
      return this.writeMeasure(clause, previous);
    if (isSameOwner && position === 'sentence') {
      if (attribute === previous.attribute) return '';
      if (attribute !== '') return attribute.slice(1).trim();
    }
    const head = findHeadNoun(lexicon.describeIndividual(item), lexicon);
    const isIdentity = isMatchRow(row) && lexicon.isName(row.options[0]) && !isSameCategory;
    if (isIdentity && head && previous.owner?.includes(head) !== false && !this.builder.isChild)
      return spell`この ${head}`;
    // A modifier of a name is said once.
    if (isSameOwner && lexicon.isName(item)) return lexicon.describeIndividual(item) + attribute;
    return this.referTo(owner, item, previous) + attribute;
  }

  /** Returns the topic of `clause`, after a `previous` clause on the same individual and category. */
  private writeMeasure({ attribute, predicate, category, row }: Clause, previous: Clause): string {
    const { lexicon, spell } = this.builder;
    if (previous.row || attribute === '' || attribute === previous.attribute) return '';
    // Another attribute would repeat the noun or the verb of the comparison.
    if (COUNT.test(predicate) && !attribute.endsWith('数'))
      return previous.predicate.includes('数が') ? '' : spell`その 数`;
    if (attribute.startsWith('の')) return attribute.slice(1).trim();
    const name = category === undefined ? '' : lexicon.getName(category);
    const isEvident =
      !row ||
      POSITION.test(lexicon.describeItem(row.options[0])) ||
      previous.predicate.includes(`${name}が`);
    if (isEvident || !hasCopula(predicate)) return '';
    return isPersonalAttribute(name) || isTime(row.options[0], lexicon) ? name : '';
  }

  /** Calls a long `owner` その人, unless the clause before has another who could be meant. A child could lose track. */
  private referTo(owner: string, item: Id, previous: Clause): string {
    const { predicate, row } = previous;
    const { lexicon, spell, isChild } = this.builder;
    const head = findHeadNoun(owner, lexicon);
    const hasName = [item, ...(row?.options ?? [])].some((id) => lexicon.isName(id));
    const isClear = head !== undefined && !isChild && !hasName && !predicate.includes(head);
    // The clause before may have had the thing of the individual as its topic.
    const hasAntecedent = previous.owner?.includes(head ?? '') !== false;
    return isClear && hasAntecedent && owner.length > MAX_REPEATED_LENGTH
      ? spell`その ${head}`
      : owner;
  }

  /** Whether `previousRow` has ruled out another option in the same row of the grid. */
  private hasDeniedOther({ item, options }: Row, previousRow: Row | undefined): boolean {
    const { lexicon } = this.builder;
    if (!previousRow?.negated) return false;
    const other = previousRow.item === item ? previousRow.options[0] : previousRow.item;
    return (
      (previousRow.item === item ||
        (lexicon.isName(other) &&
          previousRow.options.includes(item) &&
          this.history.previous !== undefined)) &&
      !options.includes(other) &&
      lexicon.getCategory(other) === lexicon.getCategory(options[0])
    );
  }

  /** Whether `clause` says of its topic what the clause before has said of another. */
  private isParallel(
    { item, row, predicate, sharedItem }: Clause,
    position: ClausePosition,
  ): boolean {
    const { previous } = this.history;
    if (sharedItem !== undefined)
      return (
        position === 'sentence' && previous?.sharedItem === sharedItem && previous.item !== item
      );
    if (!row || !previous || previous.item === item) return false;
    // Bも1位だ would read as a tie.
    const { lexicon } = this.builder;
    if (!row.negated && row.options.length === 1 && !lexicon.isName(row.options[0])) return false;
    const isSameDenial =
      row.negated && previous.row?.negated && previous.row.options.join() === row.options.join();
    return isSameDenial === true || previous.predicate === predicate;
  }
}
