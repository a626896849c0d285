import type { Relation } from '../../../../core/relation';
import { capitalize } from '../../../../text/capitalize';
import { joinWithAnd, joinWords } from '../../../../text/english-lists';
import { replaceMatch } from '../phrase-rules';
import {
  createCompound,
  type Clause,
  type Frames,
  type Style,
  type SumTerm,
} from '../renderer/sentence-messages';
import { isPositional, toEquative } from './comparison-phrases';
import {
  hasAuxiliary,
  negatePredicate,
  pluralizeNoun,
  pluralizePredicate,
  splitVerb,
} from './inflection';
import { createOptionFrames, joinOptions, joinWithEither, joinWithNor } from './option-frames';
import { phraseRules } from './phrase-rules';
import {
  factorPhrases,
  findPossession,
  sharePossession,
  hasRelativeClause,
  toAttributeClause,
  toModifier,
  toPossessive,
} from './predicates';

const BOUNDS = {
  '<': 'less than',
  '<=': 'at most',
  '=': 'exactly',
  '!=': 'not equal to',
  '>=': 'at least',
  '>': 'more than',
};

/** The most subjects that “neither” and “nor” join. */
const MAX_NEITHER_SUBJECTS = 3;

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

export const spellNumber = (value: number): string => NUMBER_WORDS[value] ?? String(value);

const boundCount = (relation: Relation, count: number): string =>
  `${relation === '<' ? 'fewer than' : BOUNDS[relation]} ${spellNumber(count)}`;

function toText({ subject, body }: Clause): string {
  const possessive = subject && !/^(every|no)/.test(subject) && toPossessive(subject);
  const attributeClause = possessive && toAttributeClause(body);
  if (attributeClause) return `${possessive} ${attributeClause}`;
  // At the end, the measure would seem to describe the last individual.
  const [, predicate, measure] = /^(.+ between .+) (in number of \w+)$/.exec(body) ?? [];
  if (subject && measure) return `${measure}, ${subject} ${predicate}`;
  // “Ana’s boat is next to Bo’s.”
  const isAsymmetric = /^ha[sd] | between (?!\S+’s ).* and /.test(body);
  const possession = subject && !isAsymmetric && findPossession([subject]);
  return joinWords(
    subject,
    possession && body.endsWith(`’s ${possession}`) ? body.slice(0, -possession.length - 1) : body,
  );
}

const nestClause = (clause: Clause): string =>
  clause.connective ? `(${clause.body})` : toText(clause);

/** Brackets `clause` also if it has an `or` or a comma that could be taken for the outer one. */
const nestDisjunct = (clause: Clause): string =>
  !clause.connective && /,| or /.test(toText(clause)) ? `(${toText(clause)})` : nestClause(clause);

function renderTerm(
  { isNegative, text, owner, factor, isRank, isEach }: SumTerm,
  isFirst: boolean,
): string {
  const sign = isNegative ? 'minus' : !isFirst && 'plus';
  if (!owner) return joinWords(sign, text);
  const noun = isRank && !/^(place|position|rank)$/.test(text) ? `${text} position` : text;
  const possessive = !isEach && toPossessive(owner);
  return joinWords(
    sign,
    factor && (factor === '2' ? 'twice' : `${factor} times`),
    possessive ? `${possessive} ${noun}` : `the ${noun} of ${isEach ? 'each of ' : ''}${owner}`,
  );
}

export function createFrames(style: Style): Frames {
  const { level, noun, isPast, choose } = style;
  const [is, are] = isPast ? ['was', 'were'] : ['is', 'are'];
  const nobody = noun.isPerson ? 'nobody' : `no ${noun.singular}`;
  const everyone = noun.isPerson ? 'everyone' : `every ${noun.singular}`;
  const restrict = (head: string, condition?: string, isPlural = false): string =>
    joinWords(head, condition && toModifier(condition, style, isPlural));
  const inSomeOrder = (left: readonly string[], right: readonly string[]): Clause => ({
    body: `${joinWithAnd(left)} ${are}, in some order, ${joinWithAnd(right)}`,
  });

  return {
    everyoneElse: noun.isPerson ? 'everyone else' : `every other ${noun.singular}`,
    everyone: (condition) => restrict(everyone, condition),
    except: (base, excluded) => `${base} other than ${excluded}`,
    bracket: (text) => `(${text})`,

    identity: { is: `${is} {}`, not: `${is} not {}` },
    among: (members) => ({ is: `${is} among ${members}`, not: `${is} not among ${members}` }),
    ...createOptionFrames(style),
    negate: negatePredicate,
    combinesSuperlatives: level !== 'child',
    compareWith(phrase, others) {
      const [firstOther] = others;
      if (others.length > 1)
        return `${phrase} ${others.length === 2 ? 'both' : 'each of'} ${joinWithAnd(others)}`;
      const possessive =
        phrase.endsWith(' that of') && !/^(every|no)/.test(firstOther) && toPossessive(firstOther);
      if (possessive) return phrase.replace(/that of$/, () => possessive);
      return `${firstOther.startsWith('every') ? phrase.replace('somewhere ', '') : phrase} ${firstOther}`;
    },
    eitherWay(more, less, amount) {
      if (isPositional(more)) return undefined;
      const { prefix, suffix } = factorPhrases([more, less], false);
      const options = [more, less].map((phrase) => ({
        is: phrase,
        not: phrase,
        name: amount.replace('exactly ', ''),
      }));
      // Each side takes the object, which is clear only if they differ in nothing but a word or two.
      return prefix || suffix ? joinOptions(options, 'is', joinWithEither) : undefined;
    },
    opposite: (nextPhrase) =>
      replaceMatch(nextPhrase, /^(is|was|sits|sat|stands|stood) next to$/, '$1 opposite'),
    multiply: (morePhrase, factor) =>
      toEquative(morePhrase, factor === 2 ? 'twice' : `${spellNumber(factor)} times`),
    boundAmount(relation, amount, phrase) {
      const spelledDigits = / \{\} (high|low|larg|small)er than that of$/.test(phrase)
        ? /^\d+(?=$| ([a-z]{4,}|day|row)$)/
        : /^\d+(?= ([a-z]{4,}|day|row)$)/;
      const text =
        level !== 'child'
          ? amount.replace(spelledDigits, (digits) => spellNumber(Number(digits)))
          : amount;
      const isExactlyOmitted = relation === '=' && (level === 'child' || choose([false, true]));
      return isExactlyOmitted ? text : `${BOUNDS[relation]} ${text}`;
    },

    affirmEach(subjects, predicate) {
      const list = joinWithAnd(subjects);
      const pluralPredicate = pluralizePredicate(predicate);
      if (!pluralPredicate || / or [a-z]+s /.test(predicate))
        return { body: `each of ${list} ${predicate}` };
      const quantifier = subjects.length === 2 ? 'both' : 'all';
      const [adverbs, verb, rest] = splitVerb(pluralPredicate);
      const floatingForm =
        hasAuxiliary(predicate) && !/^(cannot|\w+ not)\b/.test(predicate)
          ? `${list} ${adverbs}${verb} ${quantifier}${rest}`
          : `${list} ${quantifier} ${pluralPredicate}`;
      const leadingForm = subjects.length === 2 ? `both ${list} ${pluralPredicate}` : floatingForm;
      return { body: choose([floatingForm, leadingForm]) };
    },
    negateEach(subjects, predicate) {
      const avoidsNeither = level === 'child' || subjects.length > MAX_NEITHER_SUBJECTS;
      const pluralNegation = avoidsNeither && pluralizePredicate(predicate.not);
      return {
        body: pluralNegation
          ? `${joinWithAnd(sharePossession(subjects, pluralizeNoun))} ${pluralNegation}`
          : `${joinWithNor(sharePossession(subjects))} ${predicate.is.replace(' either ', ' ')}`,
      };
    },
    emphasize(name, predicate) {
      if (/^(is|was) /.test(predicate) || toAttributeClause(predicate)) return undefined;
      const copula = phraseRules.isPast(predicate) ? 'was' : 'is';
      return { body: `it ${copula} ${name} ${noun.isPerson ? 'who' : 'that'} ${predicate}` };
    },
    whoever: (predicate) =>
      noun.isPerson &&
      !/^(is|was) (?!in |on |at |\w+ing )/.test(predicate) &&
      !toAttributeClause(predicate)
        ? `whoever ${predicate}`
        : undefined,
    quantify: ({ isNegative, condition, excluded }, predicate) => ({
      body: joinWords(
        excluded && `leaving aside ${excluded},`,
        restrict(isNegative ? nobody : everyone, condition),
        predicate,
      ),
    }),
    different(subjects, isEveryone) {
      const list = joinWithAnd(subjects);
      const count = spellNumber(subjects.length);
      // “The guest in room 1 and the guest in room 2 are two different guests” would be tiresome.
      const isRepetitive = list.split(` ${noun.singular} `).length > 2;
      const describeAs = (plural: string): string => `${list} ${are} ${count} different ${plural}`;
      const generalForm = describeAs(noun.isPerson ? 'people' : noun.plural);
      const plainForm = isRepetitive ? generalForm : describeAs(noun.plural);
      const rosterForm = isEveryone ? `the ${count} ${noun.plural} ${are} ${list}` : plainForm;
      return { body: choose([plainForm, generalForm, rosterForm]) };
    },
    oneAndOther(subjects, [first, second], nounPhrases) {
      const plainForm = {
        body: `of ${joinWithAnd(subjects)}, one ${first} and the other ${second}`,
      };
      const isConcise =
        level === 'adult' &&
        nounPhrases.length > 0 &&
        !nounPhrases.some(
          (phrase) => hasRelativeClause(phrase) || phrase.includes(` ${noun.singular} `),
        );
      return choose([
        plainForm,
        plainForm,
        isConcise ? inSomeOrder(subjects, nounPhrases) : plainForm,
      ]);
    },
    inSomeOrder,
    relate: (subjects, predicate) => ({ body: `${joinWithAnd(subjects)} ${predicate}` }),
    between: (middle, ends, categoryNoun) => ({
      body: `in ${categoryNoun}, ${middle} ${isPast ? 'came' : 'comes'} somewhere between ${ends}`,
    }),
    countRound: (clause, isShorterWay) =>
      createCompound(
        `${toText(clause)}, counting ${isShorterWay ? 'the shorter way round' : 'round the circle'}`,
      ),
    term: renderTerm,
    equation: (left, relation, right) => ({
      body: joinWords(...left, is, relation === '=' ? 'equal to' : BOUNDS[relation], ...right),
    }),
    total: (categoryNoun, owners, amount) => ({
      body: `the ${pluralizeNoun(categoryNoun)} of ${joinWithAnd(owners)} ${isPast ? 'added' : 'add'} up to ${amount}`,
    }),
    count({ members, condition }, predicate, relation, amount) {
      const isPlural = amount !== 1;
      const head = members
        ? `of ${members}`
        : restrict(isPlural ? noun.plural : noun.singular, condition, isPlural);
      const agreeingPredicate = (isPlural && pluralizePredicate(predicate)) || predicate;
      // “One of the pupil in row 1 and…” would be ungrammatical.
      if (members?.startsWith('the '))
        return { body: `${head}, ${boundCount(relation, amount)} ${agreeingPredicate}` };
      return { body: `${boundCount(relation, amount)} ${head} ${agreeingPredicate}` };
    },

    eitherPredicate: (subject, options) =>
      createCompound(`${subject} ${joinOptions(options, 'is', joinWithEither)}, but not both`),
    eitherOfDistinct: () => undefined,
    eitherSubject: (subjects, predicate) => ({ body: `${joinWithEither(subjects)} ${predicate}` }),
    either: (first, second) =>
      createCompound(`either ${nestDisjunct(first)} or ${nestDisjunct(second)}, but not both`),
    or: (first, second) =>
      createCompound(`${nestDisjunct(first)} or ${nestDisjunct(second)}, or both`),
    shareSubject(first, second) {
      const isUnclear =
        hasRelativeClause(first.body) ||
        [first, second].some(({ body }) => body.endsWith(', or both') || toAttributeClause(body));
      if (isUnclear) return undefined;
      const comma = / (and|n?or|with) /.test(first.body + second.body) ? ',' : '';
      const conjunction = !first.isNegative && second.isNegative ? 'but' : 'and';
      return { body: `${toText(first)}${comma} ${conjunction} ${second.body}`, connective: 'and' };
    },
    and: (clauses) => ({
      body: clauses
        .map((clause) => (clause.connective === 'and' ? clause.body : nestClause(clause)))
        .join(
          clauses.some((clause) => /,| (and|n?or|who|that|whose|with) /.test(clause.body))
            ? ', and '
            : ' and ',
        ),
      connective: 'and',
    }),
    not: (clause) =>
      clause.subject && /^(is|was) next to /.test(clause.body)
        ? { subject: clause.subject, body: negatePredicate(clause.body), isNegative: true }
        : createCompound(`it is not true that ${nestClause(clause)}`),
    if: (condition, result) =>
      createCompound(
        `if ${condition.connective === 'and' ? condition.body : nestClause(condition)}, then ${nestClause(result)}`,
      ),
    iff: (first, second) =>
      createCompound(`${nestClause(first)} if, and only if, ${nestClause(second)}`),
    some: (relation, amount, clauses) =>
      createCompound(
        `${boundCount(relation, amount)} of these statements ${amount === 1 ? 'is' : 'are'} true: ${clauses.map(nestClause).join('; ')}`,
      ),

    finishClause: toText,
    finishSentence,
  };
}

/** Capitalizes `clause` and ends it. The full stop of a final “6 a.m.” also ends the sentence. */
export const finishSentence = (clause: string): string =>
  `${clause.replace(/[^(]+/, capitalize).replace(/\.$/, '')}.`;
