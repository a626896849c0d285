// How English attributes speech, and what its pronouns stand for.
import { joinWithAnd } from '../../../../../text/english-lists';
import type { Paraphrase, SpeechGrammar } from '../../parser/speech-grammar';
import { affirmPredicate, isPastVerb, splitVerb } from '../inflection';
import { SPEECH_VERBS } from './vocabulary/verbs';

export const ENGLISH_SAYS =
  'says|said|(?:claim|insist|answer|assert|remark|shout|whisper|add)(?:s|ed)|(?:state|declare|announce)[sd]|(?:repl|testif)ie[sd]|swears|swore';
const SPEECH_FORMS = [...SPEECH_VERBS]
  .map((verb) => `${verb.replace(/y$/, '[yi]')}(?:e?[sd]|[nt]ed)?`)
  .join('|');
const TELLS = '(?:tells|told) (?:you|us|the \\w+)';
const NOUN_PHRASE = '(?:(?:Mrs?|Ms|Dr)\\. )?[^.:;!?"“”]+?';
const SPEAKER = `(?<speaker>${NOUN_PHRASE})`;
const VERB = ` (?:then )?(?:${ENGLISH_SAYS}|${TELLS})(?: to (?:you|(?<listener>${NOUN_PHRASE})))?`;
const QUOTATION = `(?:["“]|'(?=\\w))(?<direct>[^"“”]+?),?(?:["”]|'(?!\\w))`;
const SENTENCE_BODY = '(?:\\b(?:Mrs?|Ms|Dr|No)\\.|\\.(?=\\S)|[^.!?])+';
/** After “but” or a comma and “and”, the narrator may have resumed. */
const REPORTED_SPEECH = `(?![^.]*(?:;|, and | (?:but|yet|while) ))(?<indirect>${SENTENCE_BODY})`;
const END = '[.!]?(?: +|$)';

const attributions = [
  `${SPEAKER}(?:${VERB}[:,]?|:| -| —) ?${QUOTATION}(?=[.!]?$|[.!] |(?<=[.!].) )${END}`,
  `${QUOTATION},? (?:${ENGLISH_SAYS}) ${SPEAKER}(?:\\. +|\\.?$)`,
  `${QUOTATION},? ${SPEAKER} (?:${ENGLISH_SAYS})(?:\\. +|\\.?$)`,
  `${SPEAKER}(?:${VERB})?: (?<direct>[^:]+?)(?:$|(?<=[.!]) (?=[^.:]+: ))`,
  `${SPEAKER}${VERB}, (?<direct>${SENTENCE_BODY})${END}`,
  `${SPEAKER}${VERB} (?:that )?${REPORTED_SPEECH}${END}`,
  `according to ${SPEAKER}, ${REPORTED_SPEECH}${END}`,
].map((source) => new RegExp(source, 'diy'));

/** Matches the words after “I” or “you” that are the same after a name. */
const INVARIANT_VERB =
  /^(and|n?or|if|both|all|was|wasn't|didn't|hadn't|can|cannot|can't|could|will|won't|would|must|plus|minus)$/;

const THIRD_PERSON_FORMS: Readonly<Partial<Record<string, string>>> = {
  am: 'is',
  are: 'is',
  "aren't": "isn't",
  were: 'was',
  "weren't": "wasn't",
  "don't": "doesn't",
  "haven't": "hasn't",
};

/** Returns `words`, which are any adverbs and a verb, as they follow a singular noun. */
function toThirdPerson(words: string): string {
  const [adverbs, verb] = splitVerb(words);
  if (INVARIANT_VERB.test(verb) || isPastVerb(verb)) return words;
  return adverbs + (THIRD_PERSON_FORMS[verb] ?? affirmPredicate(`does not ${verb}`) ?? verb);
}

/** Matches the text before the last member of a plural subject, or before an object. */
const BEFORE_NON_SUBJECT =
  /(^|[.(;:] ?|\b(if|then|that|both) )(\p{Lu}[^\s,]*|the (?!.* (is|was|has|had) )[^,;:]+)(, \p{Lu}[^\s,]*)*,? and $|\b(of|than|as|to) $/u;

/** Returns the rules that put the noun phrase of `participant` for its pronouns. */
function createPronounRules(
  participant: 'speaker' | 'listener',
  [subject, object, possessive]: readonly string[],
): Paraphrase[] {
  const createRule = (
    source: string,
    replace: (name: string, match: RegExpExecArray) => string,
  ): Paraphrase => [
    new RegExp(source, 'gi'),
    (match, participants) => {
      const name = participants[participant];
      return name === undefined || participants.isIndirect ? undefined : replace(name, match);
    },
  ];
  return [
    createRule(
      `\\b${subject}'(m|re|ve)\\b`,
      (name, [, ending]) => `${name} ${ending === 've' ? 'has' : 'is'}`,
    ),
    createRule(
      `\\b${subject} ((?:(?:always|never|also|only) )?[a-z']+)`,
      (name, { 1: words, index, input }) =>
        `${name} ${words !== 'am' && BEFORE_NON_SUBJECT.test(input.slice(0, index)) ? words : toThirdPerson(words)}`,
    ),
    createRule(`\\b(${subject}|${object})\\b`, (name) => name),
    createRule(`\\b(${possessive})\\b`, (name) => `${name}'s`),
  ];
}

const NUMBER = 'one|two|three|four|five|six|seven|eight|nine|ten|\\d+';

/** The rest of “it wasn't Ana”, and what joins two such clauses. */
const IDENTIFICATION = " (?:is|was)(?:n't| not)? (?:n?either )?\\w+(?: n?or \\w+)?";
const CLAUSE_LINK = '(?:,? (?:and|but)|[,;]) ';

/** The rest of “the thief lies, and the others tell the truth”. */
const SOLE_LYING =
  ' (?:always )?(?:lie[sd]|(?:is|was) lying)(?:,? (?:and|but|while)|;) (?:(?:all )?the (?:others|rest)|every(?:one|body) else) (?:always )?(?:tells?|told|(?:is|are|was|were) telling) the truth(?=[.!]?$)';

const paraphrases: readonly Paraphrase[] = [
  [new RegExp(`^(?=(?:the )?\\w+${SOLE_LYING})`, 'gi'), () => 'Only '],
  [new RegExp(`(?<=^(?:the )?\\w+)${SOLE_LYING}`, 'gi'), () => ' is lying'],
  [/\bhad nothing to do with it(?=[.!]?$)/gi, () => 'is not the culprit'],
  [/\btied(?= with\b|[.,;]|$)/g, () => 'scored the same'],
  // The clause that introduces the testimony states nothing.
  [
    /^(?:each|they)(?: of them| \w+)? (?:makes?|made|gives?|gave) (?:a|one|these|the following) statements?,? (?:but|and) /gi,
    () => '',
  ],
  // This is kept, and so unread: a speaker may mean exactly one or at least one.
  [/(?<!\b(?:exactly|only|just|least|most|than|every) )\bone of us\b/gi, ([words]) => words],
  [
    new RegExp(
      `(?<=\\b(?:exactly|only|just|least|most) )(${NUMBER})(?= (?:is|are|was|were|tells?|told|lie[sd]?)\\b)`,
      'gi',
    ),
    ([, count]) => `${count} ${/^(one|1)$/i.test(count) ? 'person' : 'people'}`,
    true,
  ],
  [
    new RegExp(
      `\\b(${NUMBER}) of (?:us|them|the (?:${NUMBER})(?: of (?:us|them))?(?= (?:is|are|was|were|tell\\w*|lie\\w*)\\b))\\b`,
      'gi',
    ),
    ({ 1: count, index, input }) => {
      if (/^(one|1)$/i.test(count)) return `${count} person`;
      // A bare number could be taken for an item.
      return `${index === 0 || input[index - 2] === '.' ? 'exactly ' : ''}${count} people`;
    },
    true,
  ],
  [/\bnone of (?:us|them)(?: (are)\b)?/gi, ([, verb]) => (verb ? 'nobody is' : 'nobody'), true],
  [
    new RegExp(`\\b(?:we(?:'re)?|(?<=\\bof )(?:us|them))\\b(?<!'re)|\\bwe're\\b`, 'gi'),
    ({ 0: pronoun, input }, { everyone }) =>
      everyone.length > 2 && /\b(both|neither|either|two|same|different)\b/i.test(input)
        ? undefined
        : joinWithAnd(everyone) + (pronoun.endsWith("'re") ? ' are' : ''),
    true,
  ],
  [
    /^(?:he|she)\b|(?<=\b(?:and|n?or) )s?he\b(?= (?:are|were|both|have)\b)/gi,
    (_, { speaker, isIndirect }) => (isIndirect ? speaker : undefined),
  ],
  [
    new RegExp(
      `(?<=^(?:it${IDENTIFICATION}${CLAUSE_LINK})*)it(?=${IDENTIFICATION}(?:${CLAUSE_LINK}it${IDENTIFICATION})*[.!]?$)`,
      'gi',
    ),
    () => 'The one who did it',
  ],
  ...createPronounRules('speaker', ['I', 'me|myself', 'my|mine']),
  ...createPronounRules('listener', ['you', 'yourself', 'yours?']),
  [/!/g, () => '.'],
];

const statementCount: Paraphrase = [
  new RegExp(
    `(?<=^|[.,;] |\\b(?:but|and) )(?:(?<bound>at least|at most) |(?:exactly|only|just) )?(?<count>${NUMBER})(?: of (?:these|the|their)(?: (?:${NUMBER}))?)? (?<noun>statements?) (?:is|are|was|were) (?<value>true|false)(?=[.!]|$)`,
    'gi',
  ),
  ({ groups }) => {
    const {
      bound = 'exactly',
      count = '',
      value = '',
    }: Partial<Record<string, string>> = groups ?? {};
    const subject = /^(one|1)$/i.test(count) ? 'person is' : 'people are';
    return `${bound} ${count} ${subject} ${value.toLowerCase() === 'true' ? 'telling the truth' : 'lying'}`;
  },
];

export const ENGLISH_SPEECH: SpeechGrammar = {
  attributions,
  sentence: new RegExp(`${SENTENCE_BODY}[.!?]* *|[.!?]+ *`, 'y'),
  speechCue: new RegExp(
    `\\b(${ENGLISH_SAYS}|${SPEECH_FORMS}|according to|I|me|my|mine|we|us|you)\\b|_: `,
    'i',
  ),
  paraphrases,
  statementCount,
  culprit: {
    name: /^(culprit|guilty|thief|murderer)$/i,
    predicates: ['did it', 'is guilty', 'is the culprit'],
    elideObject(deed) {
      const verb = /^(?!(?:is|was|has|had)\b)(\w+) (?:the|an?|all|his|her|\w+['’]s) /i.exec(
        deed,
      )?.[1];
      return verb ? [`${verb} it`, `${verb} them`] : [];
    },
  },
  rolePredicates: {
    truthful: {
      habitual: [
        'is honest',
        'is truthful',
        'is a truth-teller',
        'always tells the truth',
        'never lies',
      ],
      occasional: [
        'is telling the truth',
        'tells the truth',
        'speaks the truth',
        'is speaking the truth',
      ],
    },
    lying: {
      habitual: ['is a liar', 'is the liar', 'always lies', 'never tells the truth'],
      occasional: ['is lying', 'lies', 'lied', 'tells lies', 'is telling a lie', 'is telling lies'],
    },
  },
};
