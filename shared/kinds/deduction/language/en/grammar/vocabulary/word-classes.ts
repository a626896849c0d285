// Decides which words a reading may skip. A word that could change a clue's meaning is never skipped.
import { COMPARATIVES, COMPARISON_VERBS, DIRECTIONS, SUPERLATIVES } from './comparison-words';
import { RELATION_NOUNS } from './nouns';
import { isNumberWord } from './numbers';
import { createPhraseTrie, createWordSet, PhraseTrie } from './patterns';
import { getSingular } from './singular';
import { AVERSION_IDIOMS, AVERSION_VERBS, DENIAL_IDIOMS, DENIAL_VERBS, findLemma } from './verbs';

/**
 * The first four classes can be skipped. A `logical` word must be used by a rule, and so must the
 * name that contains a `named` one. No rule uses a `blocked` word.
 */
export type WordClass =
  | 'open'
  | 'determiner'
  | 'preposition'
  | 'adverb'
  | 'logical'
  | 'named'
  | 'blocked';

const DETERMINERS = createWordSet('the a an his her its their my our your this these some');

const PREPOSITIONS = createWordSet(`in on at to for from with of by about as into onto upon during
  through throughout via per along around round inside aboard up down off out here there`);

const ADVERBS = createWordSet(`also too always already still now currently certainly definitely
  surely clearly obviously evidently really actually indeed naturally however therefore thus
  meanwhile moreover furthermore incidentally fortunately unfortunately luckily sadly happily
  honestly somewhere sometime somewhat anywhere today tonight yesterday very quite ever himself
  herself itself myself themselves eventually simply proudly unsurprisingly oh yes alas`);

const LOGICAL_WORDS = createWordSet(`not never no none nobody nothing neither nor without
  and or but either both if unless only except excepting excluding besides apart aside other others
  another else otherwise instead rather than whereas while whilst although though yet so because
  since until till when whenever where wherever whereupon provided providing assuming unlike
  then finally respectively different distinct separate same together altogether jointly combined total sum
  all every each everyone everybody everything any anyone anybody anything someone somebody
  something one ones who whom whose which that those whoever whomever whichever whatever what among amongst
  i me mine we us you he him she hers it they them theirs former latter
  am is are was were be been being do does did has have had having will shall must can could 's
  exactly precisely just directly immediately immediate straight twice thrice double triple half
  times plus minus dozen
  last final penultimate next beside alongside adjacent adjoining neighbor neighbour neighbors
  neighbours neighboring neighbouring consecutive consecutively successive between sandwiched flanked
  opposite across facing away within middle center centre central midway halfway end ends extreme
  top bottom rear upper odd even leftmost rightmost topmost uppermost bottommost lowermost frontmost
  foremost rearmost backmost easternmost westernmost northernmost southernmost
  difference differ differs differed differing
  abut abuts abutted adjoin adjoins adjoined adrift faces faced tops topped separated separates separating side sides senior junior`);

/** Words whose meaning no statement can express: hedges, vague positions and quantities. */
const BLOCKED_WORDS = createWordSet(`may might would should ought maybe perhaps possibly probably
  necessarily ish hopefully ideally theoretically someday presumably apparently allegedly supposedly reportedly seemingly likely unlikely almost nearly
  barely hardly scarcely rarely seldom sometimes occasionally often usually normally mostly partly
  approximately roughly once formerly previously originally initially ex anymore tomorrow whether
  why how false falsely untrue wrong wrongly incorrect impossible possible fake imaginary
  near nearby beyond past toward towards against amid diagonally diagonal outside
  shortly afterward afterwards beforehand thereafter simultaneously alike similar identical equal
  equally equivalent twofold several various multiple majority minority rest remaining remainder
  average median gap vice versa versus vs non free absent unable unwilling unavailable
  busy ill sick reluctant allergic afraid scared terrified intolerant averse superior inferior elsewhere
  alone sole solely outer inner outermost innermost corner edge exempt devoid loath inactive indifferent incapable aversion allergy phobia hatred refusal failure according rumor rumour rumored
  rumoured kidding joking lied lying liar nowhere`);

/** Verbs that deny or do not assert their object, or that compare in a way that no rule reads. */
const BLOCKED_VERBS =
  createWordSet(`abandon boycott deprive eliminate eschew excuse expel forsake renounce
  resent resign scorn snub spurn veto abstain accuse aim allege assume attempt ban bar believe
  border cancel cease claim consider contemplate crave deny desire discard ditch
  doubt dream envy equal escape exchange exclude expect fail flank forbid forget guess hope
  ignore imagine intend lag lap long match mean mind miss mistake neglect omit oppose
  overlook overtake pass plan postpone pretend prevent prohibit promise propose quit refrain regret
  reckon replace resemble resist seem stop suggest suppose surround suspect swap switch think
  threaten tie touch want wish withdraw wonder yearn`);

/** Verbs of `BLOCKED_VERBS` whose uninflected form is more often a harmless noun or adjective. */
const HARMLESS_BASE_FORMS = createWordSet(`bar dream lap long match miss object pass plan stop
  suspect tie`);

/** Words that only look as if they had a negative affix or a superlative ending. */
const FALSE_AFFIXES =
  /^(un(i|cle|der|cover|wrap|veil|earth|pack|load|lock|usual)|dis(gust$|may$|appoint|guise|h|c[ou]|pl|tr|ta|ne|k|c$|pat)|mis(s|t|c|laid|placed)|out(fi|ing|doo|let|post|put|lin|law|back)|(for|inter|cont|gu|ch|harv|requ|qu|hon|mod|prot|inv|arr|pri|t|v|n|cr|cont)est$|(wire|stain|sleeve|cord|b)less$)/;

const NEGATIVE_AFFIX = /^(un|non|dis|mis|out).{3,}|^(in|im|il|ir).+[ai]ble$|.{3,}(less|est)$/;

function isBlocked(word: string): boolean {
  // A misspelt contraction may be a negation.
  if (BLOCKED_WORDS.has(word) || word.endsWith("'t")) return true;
  if (findLemma(BLOCKED_VERBS, word)) return !HARMLESS_BASE_FORMS.has(word);
  return NEGATIVE_AFFIX.test(word) && !FALSE_AFFIXES.test(getSingular(word));
}

/** Whether `word` is a verb that gives no item, unless it is the relation that a category records. */
export const isNonAssigningVerb = (word: string): boolean =>
  [BLOCKED_VERBS, DENIAL_VERBS, AVERSION_VERBS].some((verbs) => findLemma(verbs, word));

function isLogical(word: string): boolean {
  return (
    LOGICAL_WORDS.has(word) ||
    isNumberWord(word) ||
    !/^\p{L}/u.test(word) ||
    [COMPARATIVES, SUPERLATIVES, DIRECTIONS].some((table) => table.has(word)) ||
    [DENIAL_VERBS, AVERSION_VERBS].some((verbs) => findLemma(verbs, word)) ||
    findLemma(COMPARISON_VERBS, word) !== undefined ||
    RELATION_NOUNS.has(getSingular(word))
  );
}

export function classifyWord(word: string): WordClass {
  if (DETERMINERS.has(word)) return 'determiner';
  if (PREPOSITIONS.has(word)) return 'preposition';
  if (ADVERBS.has(word)) return 'adverb';
  if (isLogical(word)) return 'logical';
  return isBlocked(word) ? 'blocked' : 'open';
}

const PERIODS =
  'day|morning|afternoon|evening|night|week|weekend|month|year|season|term|summer|winter|spring|autumn|time';

/** Phrases that act as one word, because their class is not that of their parts. */
const IDIOMS: readonly (readonly [string, WordClass])[] = [
  [
    `(last|every|each|that|all) (${PERIODS})|at all|of course|as usual|as always|as well|no doubt|
    for (sure|certain)|in fact|in turn|in addition|after all|on the other hand|by the way|
    on the dot|[at] some (time|point)|at any (time|point)|to be (exact|precise|sure|fair)|
    as it (happens|happened)|it (turns|turned) out [that]|believe it or not|needless to say|
    (thank goodness|right now|once again|all along|so far)|[in] real life|
once every|an unknown number of|a total of|a specific type of|all (his|her|their) life|
    a good while|can not wait to|not only|nothing but|after (school|work)|first things first|at last|in the end|for once|bless (him|her)|no less|
    [though|but] not necessarily (immediately|directly|consecutively) [so|to the left|to the right]|
    [though|but] not necessarily (adjacent|next door)|[though|but] not necessarily (next|adjacent|next door) to (him|her|it|them|either|each other)|
    counting the shorter way round|of (all|them all|the lot|the bunch)|
    (we|i|you|everyone) [also|do] (know|knows|knew|learned|learnt|discovered|noticed|remember|recall) that|
    as (everyone|everybody) knows|as you (might|would|may) (expect|guess|imagine)|last but not least|
    to (nobody|no one|everyone|everybody) 's (surprise|delight|amazement|relief)|one thing is (certain|sure|clear)|
    contrary to (rumour|rumor|popular belief|expectations)|what (is|'s) more|at any rate|in any (case|event)|if you must know|
    mind you|make no mistake|(without|beyond) [a] (doubt|question)|all the same|like it or not|rain or shine|for a change|
    as ever|whoever (that|he|she) (is|was)|(i|we) can (tell you|reveal|confirm) that|more 's the pity|lots and lots of|for the (first|umpteenth) time|as (he|she|they) (always|often|usually) (do|does)|and [very] proud of it|(again|time) and again|by (mistake|accident|chance)|all the (way|while|time)|of all (people|things|places)|all told|all by (himself|herself)|
    i am (sure|certain|positive) [that]|it is (known|true|the case) that|(note|remember) that`,
    'adverb',
  ],
  ['(in|on) it', 'preposition'],
  [
    `(first|last|middle|given) (name|names|named)|(tied|ties|tie) up|(ended|ends|end|wound) up|
    (took|takes|take|taking) place|(stopped|stops) (at|in|by|for)|a (pair|cup|glass|bowl) of|
    (look|looks|looked|looking) after|(presided|presides) over|(washed|washes|wash) (it|them) down|(tied|ties|tie) the knot|(came|come|comes) across|(matched|paired) (with|to)|(believed|thought|said) to be|(know|knows|knew) how to|(go|goes|went|gone) missing|(can|could) not resist|(passes|passed) the time|(swear|swears|swore) by|(treats|treated) (himself|herself|themselves) to|(turn|turns|turned|show|shows|showed) up|(made|makes|make) it|(made|ran|walked) off with|(set|sets) (you|us) back|(happens|happened|turned out|proved) to be`,
    'open',
  ],
  [
    `at (least|most)|next door|runner up|ground floor|away from|(lost|lose|loses) [out] to|
    in (that|this|some|either) order|a gap of|even (if|though|when)|(along|together) with|
    nothing to do with|by the time|${DENIAL_IDIOMS}|${AVERSION_IDIOMS}`,
    'logical',
  ],
  [
    `used to|(gave|give|gives|given) (up|away)|(trade|trades|traded) in|(swore|sworn) off|(turn|turns|turned) away|(left|leave|leaves) out|(ran|run|runs) out|
    (dropped|drops|drop|backed|opted|opts|sat|tried|ruled) out|(got|get|gets) rid|far from|
    close to|(good|bad|poor) at|(level|even) with|(tired|sick) of|
    (threw|throws|thrown) (away|out)|(looked|looking|looks) (for|like)|about to|going to be|from (left|right|top|bottom|front|back) to (left|right|top|bottom|front|back)|(is|are|was|were) (out|off)|
    out of (stock|reach|the question)|(try|tries|tried|trying) to|in (theory|principle)|the eve of|
    as a (child|girl|boy|kid|baby|teenager)|in (his|her|their) (youth|childhood)|a future|
    (tries|tried) on|(done|through) with|(kept|keeps) from|(stay|stays|stayed) [at] home|(a|the) day off|
    (led|leads) the (field|way|pack)|the podium|pole position|the wooden spoon|
    (they|people|some) say|legend (says|has it)|(i|we) (hear|gather|bet)`,
    'blocked',
  ],
];

let idiomTrie: PhraseTrie<WordClass> | undefined;

export function getIdioms(): PhraseTrie<WordClass> {
  idiomTrie ??= createPhraseTrie(IDIOMS);
  return idiomTrie;
}
