// Inflects English nouns, and predicates in the third person singular such as `keeps the {}`.
import { IRREGULAR_PLURALS, toSingular } from '../../values/quantity';

/** Each entry is a past tense and its base form, which is omitted if they are equal. */
const BASE_FORMS = new Map(
  `ate:eat beat became:become began:begin bet bit:bite blew:blow bought:buy bred:breed broke:break
  brought:bring built:build came:come caught:catch chose:choose cost cut dealt:deal did:do drank:drink
  drew:draw drove:drive dug:dig fed:feed fell:fall felt:feel flew:fly forgot:forget fought:fight
  found:find gave:give got:get grew:grow had:have heard:hear held:hold hid:hide hit hung:hang hurt
  kept:keep knew:know laid:lay led:lead learnt:learn left:leave lent:lend lit:light lost:lose made:make
  met:meet paid:pay put ran:run rang:ring read rode:ride rose:rise said:say sang:sing sank:sink sat:sit
  saw:see sent:send set shot:shoot slept:sleep sold:sell sought:seek spent:spend spoke:speak
  stole:steal stood:stand struck:strike swam:swim taught:teach thought:think threw:throw told:tell
  swore:swear took:take went:go woke:wake won:win wore:wear wrote:write`
    .split(/\s+/)
    .map((entry) => [entry.split(':')[0], entry.split(':').at(-1) ?? entry]),
);

/** Each entry is a past tense and its past participle, where those differ. */
const PAST_PARTICIPLES = new Map(
  `was:been ate:eaten beat:beaten became:become began:begun bit:bitten blew:blown broke:broken came:come
  chose:chosen did:done drank:drunk drew:drawn drove:driven fell:fallen flew:flown forgot:forgotten
  gave:given grew:grown hid:hidden knew:known ran:run rang:rung rode:ridden rose:risen sang:sung sank:sunk
  saw:seen spoke:spoken stole:stolen swam:swum swore:sworn threw:thrown took:taken went:gone woke:woken
  wore:worn wrote:written`
    .split(/\s+/)
    .map((entry) => [entry.split(':')[0], entry.split(':')[1]]),
);

/** Matches the stem of a regular past tense whose base form ends in a silent `e`. */
const SILENT_E_STEM =
  /([cvu]|[^z]z|[^s]s|[^n]g|(ch|rr?)ang|[eu]ng|[^aeiourwl]l|^[^aeiou]*[aeiou][^aeiouwxy]|[^aeiou](at|ut|[aiou]d|in|[aiu]r|[aio]k|[au]m|ap|ib|[iu]l)|uid|uir|^(di|ti|li|typ|creat|[tpw]ast|agre|fre|invit|recit|unit|comp?l?et|delet|explor|restor|ignor|ador|promot|devot|welcom|postpon))$/;

const MODAL = /^(can|could|will|would|must|should|may|might)$/;
const ADVERBS = /^((always|never|often|usually|sometimes|once|also|just|still|only|now) )*/;
const PARTICIPLE =
  /^ (\w*[^e\W]ed|\w+[^ev\W]en|\w+[oa]ught|been|seen|got|had|won|lost|read|made|done|sold|spent|paid|kept|grown|worn|found|built|flown|thrown|drawn|sung|swum|held|met|sent)\b/;

/** Splits `predicate` at its finite verb. */
export function splitVerb(predicate: string): [adverbs: string, verb: string, rest: string] {
  const adverbs = ADVERBS.exec(predicate)?.[0] ?? '';
  const [verb] = predicate.slice(adverbs.length).split(' ', 1);
  return [adverbs, verb, predicate.slice(adverbs.length + verb.length)];
}

export const isPastVerb = (verb: string): boolean =>
  verb === 'was' || BASE_FORMS.has(verb) || verb.endsWith('ed');

/** Returns the base form of `verb`, or `undefined` if it is not a finite verb. */
function toBaseForm(verb: string): string | undefined {
  if (verb === 'has') return 'have';
  if (verb.endsWith('s'))
    return verb.replace(/(?<=..)ies$/, 'ys').replace(/((?<=ch|sh|ss|x|o)e)?s$/, '');
  if (BASE_FORMS.has(verb) || !verb.endsWith('ed')) return BASE_FORMS.get(verb);
  const stem = verb.slice(0, -2);
  if (/..([bdgmnprt])\1$|(vel|cel|bel|del|rol)l$/.test(stem) && stem !== 'roll')
    return stem.slice(0, -1);
  return SILENT_E_STEM.test(stem) ? `${stem}e` : stem.replace(/i$/, 'y');
}

/** Whether `noun` is derived from the finite `verb`, as `buyer` is from `bought`. */
export const isAgentOf = (noun: string, verb: string): boolean =>
  [verb, toBaseForm(verb)].some(
    (form) =>
      form &&
      (form.startsWith(noun.slice(0, 4)) ||
        [`${form}er`, `${form}${form.at(-1)}er`].includes(noun)),
  );

/** Appends `s` to `word`, as for a plural noun or a verb in the third person. */
const addS = (word: string): string =>
  `${word.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(ch|sh|s|x|^[dg]o)$/, '$1e')}s`;

function toPastForm(baseForm: string): string {
  const irregularForm = [...BASE_FORMS].find(([, candidate]) => candidate === baseForm)?.[0];
  const stem = baseForm.replace(/^[^aeiou]*[aeiou]([bdgmnprt])$|ve(l)$/, '$&$1$2');
  return irregularForm ?? `${stem.replace(/(?<=[^aeiou])y$/, 'i').replace(/e$/, '')}ed`;
}

export function toPastTense(predicate: string): string {
  const [adverbs, verb, rest] = splitVerb(predicate);
  if (isPastVerb(verb)) return predicate;
  const baseForm = toBaseForm(verb);
  const pastForm =
    { is: 'was', are: 'were', have: 'had' }[verb] ?? (baseForm && toPastForm(baseForm));
  return (adverbs + (pastForm ?? verb) + rest)
    .replace(' that is ', ' that was ')
    .replace(' that are ', ' that were ');
}

/** Returns `predicate` without its progressive aspect: `contains` for `is containing`. */
export function toSimpleAspect(predicate: string): string {
  const [, copula, stem, rest] =
    /^(is|was) (\w{2,})(?<!\b(?:be|ly|dy|ty))ing\b(.*)$/.exec(predicate) ?? [];
  const baseForm = stem && toBaseForm(`${stem}ed`);
  if (!baseForm) return predicate;
  if (copula === 'was') return toPastForm(baseForm) + rest;
  return (baseForm === 'have' ? 'has' : addS(baseForm)) + rest;
}

/** Whether the verb of `predicate` takes `not` directly, with no `do`. */
export function hasAuxiliary(predicate: string): boolean {
  const [, verb, rest] = splitVerb(predicate);
  const isPerfect = /^ha[sd]$/.test(verb) && PARTICIPLE.test(rest);
  return isPerfect || /^(is|was|are|were)$/.test(verb) || MODAL.test(verb);
}

export function negatePredicate(predicate: string): string {
  const [adverbs, verb, rest] = splitVerb(predicate);
  const baseForm = toBaseForm(verb);
  if (/^ not\b/.test(rest) || /\b(never|no)\b/.test(predicate))
    return `is not one who ${predicate}`;
  if (hasAuxiliary(predicate))
    return `${verb === 'can' ? 'cannot' : `${verb} not`} ${adverbs}${rest.trimStart()}`.trimEnd();
  if (!baseForm) return `is not one who ${predicate}`;
  return `${isPastVerb(verb) ? 'did' : 'does'} not ${adverbs}${baseForm}${rest}`;
}

/** Returns the inverse of `negatePredicate`, or `undefined` if `negation` has no `not`. */
export function affirmPredicate(negation: string): string | undefined {
  const match = /^(\w+?)(?: ?not|n['’]t)\b ?(\S*)(.*)$/.exec(negation);
  if (!match) return undefined;
  const [, auxiliary, word, rest] = match;
  if (auxiliary === 'did') return toPastForm(word) + rest;
  if (auxiliary === 'does') return (word === 'have' ? 'has' : addS(word)) + rest;
  return `${{ ca: 'can', wo: 'will' }[auxiliary] ?? auxiliary} ${word}${rest}`;
}

/** Returns the words that stand for `predicate`, such as `did not` for `did not order the soup`. */
export function getAuxiliary(predicate: string): string {
  const isNegative = affirmPredicate(predicate) !== undefined;
  const [verb] = (isNegative ? predicate : negatePredicate(predicate)).split(' ', 1);
  if (verb === 'cannot') return isNegative ? verb : 'can';
  return isNegative ? `${verb} not` : verb;
}

/** Returns `predicate` after `modal`: `would sit`, `would not have worn`, `must have sung`. */
export function addModal(predicate: string, modal: string): string {
  const affirmation = affirmPredicate(predicate);
  const [adverbs, verb, rest] = splitVerb(affirmation ?? predicate);
  const baseForm = { is: 'be', can: 'be able to' }[verb] ?? toBaseForm(verb);
  const infinitive = isPastVerb(verb) ? `have ${PAST_PARTICIPLES.get(verb) ?? verb}` : baseForm;
  const isPerfect = verb === 'had' && hasAuxiliary(affirmation ?? predicate);
  if (!infinitive) return predicate;
  return `${modal} ${affirmation ? 'not ' : ''}${adverbs}${isPerfect ? 'have' : infinitive}${rest}`;
}

/**
 * Puts a plural predicate with `both` or `all` in the conditional mood: ` both have a cat` becomes
 * ` would both have a cat`. A verb other than the copula is found only at the start of `text`.
 */
export const toPluralConditional = (text: string): string =>
  text
    .replace(/^ (both|all) (.+)/, (_, quantifier: string, predicate: string) => {
      const [, verb] = splitVerb(predicate);
      const isInflected = verb === 'can' || (isPastVerb(verb) && !verb.endsWith('eed'));
      const modal = `would ${quantifier}`;
      return ` ${isInflected ? addModal(predicate, modal) : `${modal} ${predicate}`}`;
    })
    .replace(/ are (both|all) /, ' would $1 be ')
    .replace(/ were (both|all) /, ' would $1 have been ');

/** Returns `predicate` for a plural subject, or `undefined` if it does not start with a verb. */
export function pluralizePredicate(predicate: string): string | undefined {
  const [adverbs, verb, rest] = splitVerb(predicate);
  const copula = { is: 'are', was: 'were' }[verb];
  if (copula) {
    const complement = rest.replace(/ an? (\w+)$/, (_, noun: string) => ` ${pluralizeNoun(noun)}`);
    return adverbs + copula + complement;
  }
  const isInvariant = isPastVerb(verb) || MODAL.test(verb) || verb === 'cannot';
  const pluralVerb = isInvariant ? verb : toBaseForm(verb);
  return pluralVerb && adverbs + pluralVerb + rest.replace(' as its ', ' as their ');
}

export const pluralizeNoun = (noun: string): string =>
  noun.replace(
    /(?<!\S)(?!(fish|sheep|deer|\w*craft)$)\S+$/,
    (word) => [...IRREGULAR_PLURALS].find(([, singular]) => singular === word)?.[0] ?? addS(word),
  );

/** Singular nouns that end as a plural does. */
const SINGULAR_WITH_S = /^(species|series|news|lens|canvas|atlas|\w+ics|\w+is)$/;

export const singularizeNoun = (noun: string): string =>
  noun.replace(/\S+$/, (word) => {
    if (SINGULAR_WITH_S.test(word) && word !== 'topics') return word;
    if (/^(movie|cookie|calorie|brownie|smoothie|zombie)s$/.test(word)) return word.slice(0, -1);
    return toSingular(word.replace(/(?<=hero|ato|cano|bus)es$/, ''));
  });

/** Returns the indefinite article for `word`, going by its likely first sound. */
export const getArticle = (word: string): string =>
  /^(hour|honest|heir|8|1[18](?!\d)|(?!uni|uk|use|ut[eo]|eu|ewe|one\b)[aeioué])/i.test(word)
    ? 'an'
    : 'a';
