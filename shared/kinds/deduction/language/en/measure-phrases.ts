// The sets of English phrases that the defaults of several measures share.
import type { PhraseContext, Phrases } from '../phrase-rules';
import {
  COUNTED_EVENT,
  DIMENSION_NOUN,
  getTimePreposition,
  isEventNoun,
  QUALIFIED_COUNT,
} from './categories';
import { getArticle, pluralizeNoun, pluralizePredicate } from './inflection';

export const compareBy = (more: string, less: string, verb = 'is'): Phrases => ({
  more: `${verb} {} ${more} than`,
  less: `${verb} {} ${less} than`,
});

export function compareAttribute(attribute: string, more: string, less: string): Phrases {
  const prefix = `has ${getArticle(attribute)} ${attribute} that is {}`;
  return {
    more: `${prefix} ${more} than that of`,
    less: `${prefix} ${less} than that of`,
    apart: `have ${pluralizeNoun(attribute)} that are {} apart`,
    // The frame “In age, A comes between…” suits these nouns better.
    ...(!DIMENSION_NOUN.test(attribute) && {
      between: `${prefix.replace('{}', 'somewhere')} between those of {}`,
    }),
  };
}

export const compareTimes = (verb: string): Phrases => ({
  ...compareBy('later', 'earlier', verb),
  apart: `${pluralizePredicate(verb)} {} apart`,
  between: `${verb} sometime between {}`,
});

/** Returns the comparisons of the times of something that each individual has, called `noun`. */
export function compareEvents(noun: string): Phrases {
  const verb = isEventNoun(noun) ? `has ${getArticle(noun)} ${noun}` : 'comes';
  return { more: `${verb} {} after`, less: `${verb} {} before` };
}

/** Returns the phrases of the event `verb`, if the items of `context` are times. */
export function getEventPhrases(verb: string, context: PhraseContext): Phrases {
  const preposition = getTimePreposition(context);
  if (!preposition) return {};
  const link = verb.endsWith('scheduled') ? preposition.replace(/^\w+/, 'for') : preposition;
  return { is: `${verb} ${link} {}`, ...compareTimes(verb) };
}

export function getCountPhrases(heading: string): Phrases {
  const [, noun = heading, eventVerb] = COUNTED_EVENT.exec(heading) ?? [];
  const isState = /^\w+$/.test(QUALIFIED_COUNT.exec(heading)?.[2] ?? '');
  const verb = noun === heading ? (isState ? 'is' : 'has') : eventVerb;
  return {
    is: `${verb} {} ${noun}`,
    ...compareBy(`more ${noun}`, `fewer ${noun}`, verb),
    apart: `have numbers of ${heading} that differ by {}`,
    between: `comes between {} in number of ${noun}`,
  };
}

export const getDurationPhrases = (verb: string, value: string): Phrases => ({
  is: `${verb} ${value}`,
  ...compareBy('longer', 'less time', verb),
  apart: 'have times that are {} apart',
});
