// Finds the verb that governs a complement, and its subject.
import type { Lexicon } from '../../lexicon';
import { isCommonVerb, isFiniteForm, isParticiple, isPastForm } from '../grammar/vocabulary/verbs';
import { affirmPredicate, getArticle, singularizeNoun, toSimpleAspect } from '../inflection';
import { findHeadReferent, findSubject, isNounWord, type Referent } from './referents';
import { getText, isContentWord, isPreposition, joinTexts, type Word } from './words';

export interface VerbGroup {
  /** Affirmative, simple and in the third person singular: `is parked`, `came in`. It is '' if there is no verb. */
  readonly verb: string;
  /** The preposition between the verb and the complement, or ''. */
  readonly preposition: string;
  readonly subject: Referent | undefined;
  /** Set for a participle after a noun, as in `the crate containing tea`, which has no aspect. */
  readonly isReduced?: boolean;
  /** Set if `verb` ends with its own object, as `lost a tooth` does. */
  readonly hasObject?: boolean;
  /** `verb` as the author had it, if that was a finite progressive: `is saving`. */
  readonly progressive?: string;
}

export interface VerbContext {
  readonly lexicon: Lexicon;
  readonly isPast: boolean;
}

const AUXILIARY = /^(is|are|am|was|were|be|been|being|has|have|had|does|do|did|must|can|will|may)$/;
const SKIPPED_WORD = /^(not|n?either|both|all|each|also|always|only|exactly|just)$/;
const PARTICLE = /^(up|off|out|in|by|home|asleep)$/;
const TIME_NOUN = /^(morning|afternoon|evening|night|day|week|weekend|month|year|hour)$/;
/** Matches `carrying`, but not `bring`. */
const PRESENT_PARTICIPLE = /[aeiouy].*ing$/;
const MAX_LINK_LENGTH = 2;

const SINGULAR_FORMS = new Map([
  ['are', 'is'],
  ['am', 'is'],
  ['be', 'is'],
  ['were', 'was'],
  ['have', 'has'],
]);

/** Participles that describe a past event, whatever the tense of the puzzle. */
const PAST_EVENT =
  /^(born|built|made|written|founded|completed|published|bought|found|sold|begun|discovered)$/;

/** “Wants” and “dreamed” are read only in a puzzle about wishes or dreams. */
const isMainVerb = (text: string): boolean =>
  isContentWord(text) || /^(want|dream)(s|ed)?$/.test(text);

const isNonFinite = (text: string): boolean => isParticiple(text) || /^(bound|due)$/.test(text);

const isNeverFinite = (text: string): boolean => /(ing|en|wn|orn)$/.test(text);

const toThirdPerson = (baseForm: string): string | undefined =>
  SINGULAR_FORMS.get(baseForm) ?? affirmPredicate(`does not ${baseForm}`);

/** Returns `verbs`, which start with an auxiliary, in the third person singular without a modal. */
function normalizeVerbs([auxiliary, ...rest]: readonly string[]): string | undefined {
  if (rest.length === 0 || rest[0] === 'got') return SINGULAR_FORMS.get(auxiliary) ?? auxiliary;
  if (auxiliary === 'did') return affirmPredicate(`did not ${rest.join(' ')}`);
  if (/^(must|can|will|may|does|do)$/.test(auxiliary))
    return [toThirdPerson(rest[0]), ...rest.slice(1)].join(' ');
  return isNonFinite(rest[rest.length - 1])
    ? [SINGULAR_FORMS.get(auxiliary) ?? auxiliary, ...rest].join(' ')
    : undefined;
}

/** Returns the index at which the words before `end` that satisfy `isIncluded` start. */
function findRunStart(
  words: readonly Word[],
  end: number,
  isIncluded: (text: string) => boolean,
): number {
  return words.slice(0, end).findLastIndex(({ text }) => !isIncluded(text)) + 1;
}

const isSkipped = (text: string): boolean => SKIPPED_WORD.test(text);

/** Whether `words[index]` is the noun of a phrase that identifies nobody yet, such as `the dog`. */
const isBareHead = (words: readonly Word[], index: number): boolean =>
  getText(words, index - 1) === 'the' &&
  (isNounWord(getText(words, index)) || getText(words, index) === 'one');

/** Returns the verb that ends at `words[index]` and its subject, with no particle. */
function parseVerb(
  words: readonly Word[],
  index: number,
  preposition: string,
  context: VerbContext,
): Omit<VerbGroup, 'preposition'> | undefined {
  const { lexicon, isPast } = context;
  const mainVerb = getText(words, index);
  const start = findRunStart(words, index, (text) => AUXILIARY.test(text) || isSkipped(text));
  const verbs = words
    .slice(start, index + 1)
    .map(({ text }) => text)
    .filter((text) => !isSkipped(text));
  const hasEach = words.slice(start, index).some(({ text }) => text === 'each');
  const subject = findSubject(words.slice(0, start), lexicon);
  if (AUXILIARY.test(verbs[0])) {
    const verb = (AUXILIARY.test(mainVerb) || isMainVerb(mainVerb)) && normalizeVerbs(verbs);
    return verb && !/^(must|can|will|may|been|being|do)$/.test(verb)
      ? { verb, subject }
      : undefined;
  }
  if (!isMainVerb(mainVerb)) return undefined;
  if (getText(words, start - 1) === 'to' && /^want(s|ed)?$/.test(getText(words, start - 2))) {
    const wish = parseVerb(words, start - 2, '', context);
    return wish && { ...wish, verb: `${wish.verb} to ${mainVerb}` };
  }

  const isReduced =
    isNonFinite(mainVerb) &&
    (preposition !== '' || /(named|called)$/.test(mainVerb) || isNeverFinite(mainVerb)) &&
    (isBareHead(words, start - 1) || (hasEach && getText(words, start - 1) === ','));
  // Of people, “the one found in May” is more likely something that they have.
  const isUnclear =
    getText(words, start - 1) === 'one' &&
    start === 2 &&
    !/^born$|ing$/.test(mainVerb) &&
    lexicon.noun.isPerson;
  if (isReduced)
    return {
      verb: `${isPast || PAST_EVENT.test(mainVerb) ? 'was' : 'is'} ${mainVerb}`,
      subject: hasEach || isUnclear ? undefined : findHeadReferent(words, start - 1, lexicon),
      isReduced,
    };
  if (
    preposition === 'by' &&
    isParticiple(mainVerb) &&
    !/^(came|stopped|dropped|swore)$/.test(mainVerb)
  )
    return { verb: `${isPast ? 'was' : 'is'} ${mainVerb}`, subject };
  const previousText = getText(words, start - 1);
  if (
    /^(the|an?|'s|his|her|its|their|to|as|never|they|we)$/.test(previousText) ||
    isPastForm(previousText)
  )
    return undefined;
  if (isFiniteForm(mainVerb) && !isNeverFinite(mainVerb)) return { verb: mainVerb, subject };
  const hasPluralSubject =
    hasEach || (isNounWord(previousText) && singularizeNoun(previousText) !== previousText);
  const isBaseForm = isCommonVerb(mainVerb) && !PRESENT_PARTICIPLE.test(mainVerb);
  const verb = hasPluralSubject && isBaseForm && toThirdPerson(mainVerb);
  return verb ? { verb, subject } : undefined;
}

/** Returns the verb with an object such as “her tooth” that ends directly before `words[end]`. */
function findTransitiveVerb(
  words: readonly Word[],
  end: number,
  context: VerbContext,
): Omit<VerbGroup, 'preposition'> | undefined {
  const noun = getText(words, end - 1);
  const determiner = getText(words, end - 2);
  if (!/^(an?|the|his|her)$/.test(determiner) || !isNounWord(noun)) return undefined;
  const group = parseVerb(words, end - 3, '', context);
  if (!group || /^(is|was)$/.test(group.verb) || singularizeNoun(noun) !== noun) return undefined;
  // Neither “had the appointment after” nor “left the evening after” suits every time.
  if (determiner === 'the' && (/^ha[sd]$/.test(group.verb) || TIME_NOUN.test(noun)))
    return undefined;
  const verb = `${toSimpleAspect(group.verb)} ${determiner === 'the' ? 'the' : getArticle(noun)} ${noun}`;
  return { ...group, verb, hasObject: true };
}

/** Returns the verb group that ends directly before `words[end]`, or the noun that is there. */
export function findVerbGroup(
  words: readonly Word[],
  end: number,
  context: VerbContext,
): VerbGroup | undefined {
  const isCare = /^look\w* after$/.test(joinTexts(words.slice(Math.max(0, end - 2), end)));
  const isLink = (text: string): boolean =>
    isPreposition(text) || PARTICLE.test(text) || (isCare && text === 'after');
  const start = findRunStart(words, end, (text) => isLink(text) || isSkipped(text));
  const links = words.slice(start, end).filter(({ text }) => isLink(text));
  if (links.length > MAX_LINK_LENGTH || start === 0) return undefined;
  const preposition = links.findLast(({ text }) => !/^(up|off|out|home|asleep)$/.test(text));
  const particles = links.filter((link) => link !== preposition);
  if (!particles.every(({ text }) => PARTICLE.test(text))) return undefined;
  if (preposition && particles.length === 0 && isBareHead(words, start - 1))
    return {
      verb: '',
      preposition: preposition.text,
      subject: findHeadReferent(words, start - 1, context.lexicon),
    };
  const transitiveGroup = particles.length === 0 && findTransitiveVerb(words, start, context);
  if (transitiveGroup) return { ...transitiveGroup, preposition: preposition?.text ?? '' };
  const group = parseVerb(words, start - 1, preposition?.text ?? '', context);
  // In “brought in glass”, the particle adds nothing, and would be taken for a preposition.
  if (group && /^(brings|brought)$/.test(group.verb) && joinTexts(links) === 'in')
    return { ...group, preposition: '' };
  if (!group) return undefined;
  const authorVerb = `${group.verb} ${joinTexts(particles)}`.trimEnd();
  const verb = toSimpleAspect(authorVerb);
  return {
    ...group,
    verb,
    preposition: preposition?.text ?? '',
    progressive: verb === authorVerb || group.isReduced ? undefined : authorVerb,
  };
}
