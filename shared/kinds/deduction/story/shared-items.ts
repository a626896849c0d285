// The sentences of a story that introduce repeated items, attributes and the rules of lying.
import type { Language } from '../../../core/language';
import { sum } from '../../../core/lists';
import { capitalize } from '../../../text/capitalize';
import { joinWithAnd } from '../../../text/english-lists';
import { spellNumber } from '../language/en/frames';
import { pluralizePredicate } from '../language/en/inflection';
import {
  toAttributive,
  toContinuative,
  toPlainForm,
  toPoliteForm,
  toWrittenContinuative,
} from '../language/ja/inflection';
import { hasPoliteStory } from '../language/ja/register';
import type { Lexicon } from '../language/lexicon';
import { SentenceRenderer } from '../language/renderer/sentence-renderer';
import {
  createItemSet,
  createUnion,
  getListedItems,
  type Category,
  type Declaration,
  type Statement,
} from '../model';
import { findRoles, type Roles } from '../testimony';

type Behaviour = 'truthful' | 'lying' | 'unconstrained';

const BEHAVIOURS = ['truthful', 'lying', 'unconstrained'] as const;

interface SharedItemMessages {
  introduceCounts(
    counts: readonly (readonly [predicate: string, count: number])[],
    lexicon: Lexicon,
  ): string;
  introduceAttribute(category: Category, lexicon: Lexicon): string;
  /** Matches a predicate that is about one testimony, and so needs no rule. */
  readonly occasionalRole: RegExp;
  readonly rules: Readonly<Record<Behaviour, string>>;
  introduceRule(predicate: string, rule: string, lexicon: Lexicon): string;
}

/** Returns the statement that everyone has an item of `category`. */
const createChoice = ({ items }: Category): Statement => ({
  type: 'is',
  subject: { type: 'everyone' },
  negated: false,
  target: createUnion(items.map((item) => createItemSet(item.id))),
});

const en: SharedItemMessages = {
  introduceCounts: (counts) =>
    `${capitalize(
      joinWithAnd(
        counts.map(([predicate, count], index) =>
          [
            index === 0
              ? `exactly ${spellNumber(count)} of them`
              : `${index === counts.length - 1 && count > 1 ? 'the other ' : ''}${spellNumber(count)}`,
            (count > 1 && pluralizePredicate(predicate)) || predicate,
          ].join(' '),
        ),
      ),
    )}.`,
  introduceAttribute(category, lexicon) {
    const { id, items } = category;
    const renderer = new SentenceRenderer(lexicon.declarations, lexicon.messages);
    const options = renderer
      .renderSentence(createChoice(category))
      .replace(/^Everyone/, lexicon.noun.isPerson ? `Each ${lexicon.noun.singular}` : 'Each');
    // Two options must be shared, which goes without saying.
    return items.length > 2
      ? `${options} Any number of them may have the same ${lexicon.getCategoryNoun(id)}.`
      : options;
  },
  occasionalRole: /^(is|was) (not )?(lying|telling the truth)$|^(lies|tells the truth)$/,
  rules: {
    truthful: 'always tells the truth',
    lying: 'always lies',
    unconstrained: 'may say anything',
  },
  introduceRule(predicate, rule, { noun }) {
    const subject =
      /^(?:is|was) ((?:an?|the) .+)/.exec(predicate)?.[1] ??
      `${noun.isPerson ? 'anyone who' : `any ${noun.singular} that`} ${predicate}`;
    return `${capitalize(subject)} ${rule}.`;
  },
};

/** Returns the noun phrase for those of whom `predicate` is true. */
const describeInJapanese = (predicate: string, { noun }: Lexicon): string =>
  /^(.+(?:者|もの|つき|騎士|悪党|スパイ|犯人))である$/.exec(predicate)?.[1] ??
  `${toAttributive(predicate)} ${noun.singular}`;

/** Returns the canonical `predicate` as it ends a sentence in the style of the story. */
const endInJapanese = (predicate: string, { level, declarations }: Lexicon): string =>
  level === 'child' || hasPoliteStory(declarations)
    ? toPoliteForm(predicate)
    : predicate.replace(/である$/, 'だ');

const ja: SharedItemMessages = {
  introduceCounts(counts, lexicon) {
    const counter = lexicon.noun.isPerson ? '人' : 'つ';
    const clauses = counts.map(([predicate, count], index) => {
      const isLast = index === counts.length - 1;
      const connect = lexicon.level === 'child' ? toContinuative : toWrittenContinuative;
      return `${isLast && index > 0 ? `${lexicon.level === 'child' ? 'のこり' : '残り'}の ` : ''}${count}${counter}は ${isLast ? endInJapanese(predicate, lexicon) : connect(predicate)}`;
    });
    return `${sum(counts.map(([, count]) => count))}${counter}の うち ${clauses.join('、')}。`;
  },
  introduceAttribute(category, lexicon) {
    const { noun, declarations, messages } = lexicon;
    const clause = new SentenceRenderer(declarations, messages).renderClause(
      createChoice(category),
    );
    const options = `${endInJapanese(toPlainForm(clause), lexicon).replace(/^みんな ?(?![はが、])/, `どの ${noun.singular}も、`)}。`;
    const others = noun.isPerson ? `ほかの ${noun.singular}` : 'ほかの もの';
    return category.items.length > 2
      ? `${options}${others}と 同じ ことも ${endInJapanese('ある', lexicon)}。`
      : options;
  },
  occasionalRole: /(ついて|言って)い(る|ない)$/,
  rules: {
    truthful: 'いつも 本当の ことを 言う',
    lying: 'いつも うそを つく',
    unconstrained: '本当の ことも うそも 言う',
  },
  introduceRule: (predicate, rule, lexicon) =>
    `${describeInJapanese(predicate, lexicon)}は、${rule}${lexicon.level === 'child' ? 'よ' : ''}。`,
};

const MESSAGES: Readonly<Record<Language, SharedItemMessages>> = { en, ja };

/** Returns the sentence that says how many may have each item of `category`, which has shared items. */
export function introduceSharedCategory(
  category: Category,
  lexicon: Lexicon,
  language: Language,
): string[] {
  const { id, items, isAttribute } = category;
  const messages = MESSAGES[language];
  if (isAttribute) {
    const isExplainedByRules = id === findRoles(lexicon.declarations)?.id && items.length === 2;
    return isExplainedByRules ? [] : [messages.introduceAttribute(category, lexicon)];
  }
  const counts = items.map(
    (item) => [lexicon.describePhrase(item.id, 'is'), item.count ?? 1] as const,
  );
  return [messages.introduceCounts(counts, lexicon)];
}

/** Returns the predicate of each role that has `behaviour`, with the item or trait that declares it. */
function listRoles(roles: Roles, behaviour: Behaviour, lexicon: Lexicon): [string, Declaration][] {
  const condition = roles[behaviour];
  if (!condition) return [];
  const { target, negated } = condition;
  const { categories, traits } = lexicon.declarations;
  const ids = target.type === 'trait' ? [target.id] : getListedItems(target, []);
  return [...categories.flatMap(({ items }) => items), ...traits]
    .filter(({ id }) => ids?.includes(id))
    .map((role) => [lexicon.describePhrase(role.id, negated ? 'not' : 'is'), role]);
}

/** Returns a sentence for each role that says whether it lies, unless its phrase says so already. */
export function introduceRoles(lexicon: Lexicon, language: Language): string[] {
  const messages = MESSAGES[language];
  const roles = findRoles(lexicon.declarations);
  if (!roles) return [];
  return BEHAVIOURS.flatMap((behaviour) =>
    listRoles(roles, behaviour, lexicon)
      .filter(([predicate]) => !messages.occasionalRole.test(predicate))
      .map(([predicate, { wording }]) => {
        const ownRule = behaviour === 'unconstrained' ? undefined : wording?.[behaviour];
        const isUsable = ownRule !== undefined && lexicon.messages.isNative(ownRule);
        return messages.introduceRule(
          predicate,
          isUsable ? ownRule : messages.rules[behaviour],
          lexicon,
        );
      }),
  );
}
