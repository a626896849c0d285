import type { Relation } from '../../../../core/relation';
import {
  createCompound,
  type Clause,
  type Frames,
  type Style,
  type SumTerm,
} from '../renderer/sentence-messages';
import {
  describeMeasure,
  listAttributes,
  promoteAttribute,
  topicalizeAttribute,
} from './attributes';
import { ORDER_HEADING } from './headings';
import { describeOther } from './default-phrases';
import { denyPredicate, removeCopula, toAttributive, toContinuative } from './inflection';
import { getSeparator, hasModifier, joinWithAnd } from './noun-lists';
import { createOptionFrames } from './option-frames';
import { createSpeller } from './spelling';

/** The length from which a clause takes a comma after its topic. */
const MIN_LENGTH_FOR_COMMA = 16;

/** The length from which a common ending of two predicates is a repeated verb, such as 住んでいる. */
const MIN_REPEATED_VERB_LENGTH = 5;

export function createFrames(style: Style): Frames {
  const { level, noun, categories, choose } = style;
  const spell = createSpeller(level);
  const attributes = listAttributes(categories);
  const isChild = level === 'child';
  const space = isChild ? ' ' : '';
  const listAll = (items: readonly string[]): string =>
    items.length === 2 && isChild ? items.join('と ') : joinWithAnd(items);
  const listEach = (subjects: readonly string[]): string =>
    subjects.map((subject) => `${subject}も`).join(getSeparator(subjects, level));
  const nameMeasure = (name: string): string => describeMeasure(name, categories, space);
  const restrict = (condition: string): string =>
    spell`${toAttributive(condition)} ${noun.singular}`;
  const identity = { is: '{}である', not: '{}ではない' };
  const exists = noun.isPerson ? ['いる', 'いない'] : ['ある', 'ない'];

  function joinTopic(topic: string, comment: string): string {
    const isLong =
      (topic + comment).length >= MIN_LENGTH_FOR_COMMA ||
      hasModifier(topic) ||
      comment.startsWith('は');
    return topic + (isChild ? ' ' : isLong ? '、' : '') + comment;
  }

  function toText(clause: Clause): string {
    const { subject, body } = promoteAttribute(clause, categories, space);
    return subject === undefined ? body : joinTopic(`${subject}は`, body);
  }

  function finishClause(clause: Clause): string {
    const text = toText(clause).replace(/である$/, 'だ');
    return isChild ? text.replace(/では ?(?=ない$|なかった$)/, 'じゃ') : text;
  }

  const quote = (clause: Clause): string =>
    `「${finishClause(clause).replace(/^([^「、]+は)、(?!.*、)/, '$1')}」`;
  // A second が would make the clause hard to read.
  const markSubject = (predicate: string): string =>
    predicate.includes('が') ? 'は' : choose(['が', 'が', 'は']);

  function bound(relation: Relation, amount: string): string {
    return {
      '<': spell`${amount}未満`,
      '<=': spell`${amount}以下`,
      '=': spell`ちょうど ${amount}`,
      '!=': spell`${amount}以外`,
      '>=': spell`${amount}以上`,
      '>': spell`${amount}より 多く`,
    }[relation];
  }

  const boundCount = (relation: Relation, count: number, counter: string): string =>
    `${bound(relation, `${count}${counter === 'つ' && (count < 1 || count > 9) ? '' : counter}`)}である`.replace(
      '多くである',
      '多い',
    );

  function renderTerm(
    { isNegative, text, owner, factor, isRank, isEach }: SumTerm,
    isFirst: boolean,
  ): string {
    const sign = isNegative ? '−' : isFirst ? '' : '＋';
    if (!owner) return sign + text;
    const value = spell`${owner}${isEach ? 'それぞれ' : ''}の ${nameMeasure(text)}${isRank && !ORDER_HEADING.test(text) ? spell`の 順番` : ''}`;
    return sign + (factor ? spell`${value}の ${factor}倍` : value);
  }

  return {
    everyoneElse: noun.isPerson ? spell`ほかの だれ` : spell`ほかの どれ`,
    everyone: (condition) => {
      const all = noun.isPerson ? spell`全員` : 'すべて';
      return condition ? spell`${restrict(condition)} ${all}` : all;
    },
    except: (base, excluded) => spell`${excluded}以外の ${base}`,
    bracket: (text) => `（${text}）`,

    identity,
    isDescriptionOnly: (nounPhrase) =>
      [noun.singular, '人'].some((head) => nounPhrase.endsWith(head)),
    among: (members) => ({
      is: spell`${members}の 中に ${exists[0]}`,
      not: spell`${members}の 中に ${exists[1]}`,
    }),
    ...createOptionFrames(style),
    // すぐ上かすぐ下にいない is ambiguous in the same way.
    negate: (predicate) =>
      denyPredicate(predicate).replace(
        /(?<=すぐ ?\S{1,3})か( ?すぐ ?\S{1,3}?)([にで])は?/,
        `$2も$1$2も`,
      ),
    combinesSuperlatives: false,
    compareWith(phrase, others) {
      const isQuantified = others.length > 1 || /^ほかの ?[だど]れ$/.test(others[0]);
      const object =
        others.length > 1
          ? spell`${listAll(others)}の ${others.length > 2 ? spell`いずれ` : 'どちら'}`
          : others[0];
      return object + (isQuantified ? phrase.replace(/^よりも?/, 'よりも') : phrase);
    },
    eitherWay: () => undefined,
    // A bare amount is exact, so only one wording in four adds ちょうど.
    boundAmount(relation, fullAmount) {
      // A difference is no period: 4日長い, and not 4日間長い.
      const amount = fullAmount.replace(/日間$/, '日');
      const explicitAmount = bound(relation, amount);
      if (relation !== '=') return explicitAmount;
      return isChild || amount === '1つ'
        ? amount
        : choose([amount, amount, explicitAmount, amount]);
    },

    affirmEach(subjects, predicate) {
      const topic = spell`${listAll(subjects)}は、${subjects.length > 2 ? 'みんな' : 'どちらも'}`;
      const additiveForm = joinTopic(listEach(subjects), predicate);
      return { body: choose([additiveForm, topic + space + predicate]) };
    },
    negateEach(subjects, { not }) {
      const comment = topicalizeAttribute(not, attributes);
      const topic = listEach(subjects);
      return {
        body: isChild && comment !== not ? `${topic}、${comment}` : joinTopic(topic, comment),
      };
    },
    emphasize: (name, predicate) =>
      predicate.endsWith('である')
        ? undefined
        : { body: joinTopic(`${predicate}のは`, `${name}である`) },
    whoever: () => undefined,
    quantify({ isNegative, condition, excluded }, predicate) {
      const preface = excluded ? spell`${excluded}を のぞいて 考えると、` : '';
      const scope = condition ? restrict(condition) + (isNegative ? spell`の 中に、` : 'は、') : '';
      return {
        body: isNegative
          ? spell`${preface}${scope}${restrict(predicate)}は ${exists[1]}`
          : spell`${preface}${scope}${noun.isPerson ? 'みんな' : 'どれも'} ${predicate}`,
      };
    },
    different(subjects) {
      const all =
        subjects.length > 2
          ? choose([noun.isPerson ? 'みんな' : 'どれも', 'それぞれ']) + space
          : '';
      return { body: spell`${listAll(subjects)}は、${all}${describeOther(noun, level)}である` };
    },
    oneAndOther(subjects, [first, second]) {
      const particle = (first + second).includes('が') ? 'は' : choose(['が', 'は']);
      const topic = listAll(subjects) + (particle === 'が' ? 'は' : spell`の うち`);
      return {
        body: spell`${topic}、一方${particle} ${toContinuative(first)}、もう一方${particle} ${second}`,
      };
    },
    inSomeOrder: (left, right) => ({
      body: spell`${listAll(left)}は、順不同で ${listAll(right)}である`,
    }),
    relate: (subjects, predicate) => ({ body: `${listAll(subjects)}は、${predicate}` }),
    between: (middle, ends, categoryNoun) => ({
      body: spell`${middle}の ${nameMeasure(categoryNoun)}は、${ends}の 間である`,
    }),
    // A side or an exact distance on a circle needs no rule for counting.
    countRound: (clause, isShorterWay) =>
      (isShorterWay ? /\dつ ?(離|はな)れている$/ : /[左右](である|に\S+)$/).test(clause.body)
        ? clause
        : createCompound(
            spell`${isShorterWay ? spell`近いほうで` : spell`輪に そって`} 数えると、${toText(clause)}`,
          ),
    term: renderTerm,
    equation(left, relation, right) {
      const ending = {
        '<': spell`より 小さい`,
        '<=': spell`以下である`,
        '=': right.length === 1 && right[0].endsWith('倍') ? 'である' : spell`と 同じである`,
        '!=': spell`と ちがう`,
        '>=': spell`以上である`,
        '>': spell`より 大きい`,
      }[relation];
      return {
        body: `${left.join('')}は、${right.join('')}${ending}`,
      };
    },
    total: (categoryNoun, owners, amount) => ({
      body: spell`${listAll(owners)}の ${nameMeasure(categoryNoun)}を 合わせると、${amount}に なる`,
    }),
    count({ members, condition }, predicate, relation, amount) {
      const scope = members ?? (condition && restrict(condition));
      const counter = noun.isPerson ? '人' : 'つ';
      if (relation === '>=' && scope)
        return { body: spell`${scope}の うち、少なくとも ${`${amount}`}${counter}は ${predicate}` };
      const count =
        relation === '=' && amount === 1
          ? `1${counter}だけである`
          : boundCount(relation, amount, counter);
      return {
        body: spell`${scope ? spell`${scope}の うち、` : ''}${restrict(predicate)}は${scope ? space : '、'}${count}`,
      };
    },

    eitherPredicate: () => undefined,
    eitherOfDistinct(subjects, predicate) {
      const subject = spell`その どちらか${markSubject(predicate)}`;
      const comma = /^[ぁ-ん]/.test(predicate) && !isChild ? '、' : space;
      return createCompound(
        spell`${listAll(subjects)}は ${describeOther(noun, level)}で、${subject}${comma}${predicate}`,
      );
    },
    eitherSubject: (subjects, predicate) => ({
      body: joinTopic(spell`${listAll(subjects)}の どちらか${markSubject(predicate)}`, predicate),
    }),
    either: (first, second) =>
      createCompound(spell`${quote(first)}と${quote(second)}の どちらか 一方だけが 正しい`),
    or: (first, second) =>
      createCompound(spell`${quote(first)}と${quote(second)}の 少なくとも 一方は 正しい`),
    shareSubject: (first, second) =>
      /[、が]/.test(first.body + second.body) ||
      first.body.endsWith(second.body.slice(-MIN_REPEATED_VERB_LENGTH)) ||
      /[ただ]$/.test(first.body)
        ? undefined
        : {
            body: `${first.subject ?? ''}は${space}${toContinuative(first.body)}、${second.body}`,
            connective: 'and',
          },
    and(clauses) {
      if (clauses.some(({ connective }) => connective === 'other'))
        return createCompound(spell`${clauses.map(quote).join('')}は、どれも 正しい`);
      const texts = clauses.map((clause, index) => {
        const { subject, body } = promoteAttribute(clause, categories, space);
        const text = subject ? `${subject}は${space}${body}` : body;
        return index < clauses.length - 1 ? toContinuative(text) : text;
      });
      return { body: texts.join('、'), connective: 'and' };
    },
    not: (clause) => createCompound(spell`${quote(clause)}というのは、まちがいである`),
    if(condition, result) {
      const { subject, body } = condition;
      // A second が would make the clause hard to read.
      const premise =
        subject && !body.includes('が')
          ? spell`${subject}が ${removeCopula(body)}`
          : quote(condition);
      const conclusion = result.connective ? spell`${quote(result)}は 正しい` : toText(result);
      return createCompound(spell`もし ${premise}なら、${conclusion}`);
    },
    iff: (first, second) =>
      createCompound(
        spell`${quote(first)}と${quote(second)}は、どちらも 正しいか、どちらも まちがいである`,
      ),
    some: (relation, amount, clauses) =>
      createCompound(
        spell`${clauses.map(quote).join('')}の うち、正しい ものは ${boundCount(relation, amount, 'つ')}`,
      ),

    finishClause,
    finishSentence: (clause) => `${clause}${isChild ? 'よ' : ''}。`,
  };
}
