// The verbs that the grammar knows. Any other open-class word may be a verb if its ending fits.
import { createWordSet } from './patterns';

const IRREGULAR_VERBS = `awake/awoke/awoken bear/bore/born become/became begin/began/begun
  beat/beaten bend/bent bid bite/bit/bitten blow/blew/blown break/broke/broken breed/bred bring/brought
  build/built burn/burnt buy/bought cast catch/caught choose/chose/chosen come/came cost cut
  deal/dealt dig/dug dive/dove do/did/done draw/drew/drawn dream/dreamt drink/drank/drunk
  drive/drove/driven dwell/dwelt eat/ate/eaten fall/fell/fallen feed/fed feel/felt fight/fought
  find/found fit fly/flew/flown forbid/forbade/forbidden forget/forgot/forgotten
  forgo/forwent/forgone get/got/gotten give/gave/given go/went/gone grow/grew/grown hang/hung
  have/had hear/heard hide/hid/hidden hit hold/held keep/kept knit know/knew/known lay/laid lead/led
  leap/leapt learn/learnt leave/left lend/lent let lie/lain lose/lost make/made mean/meant meet/met
  mistake/mistook/mistaken overtake/overtook/overtaken pay/paid put quit read ride/rode/ridden
  ring/rang/rung rise/risen run/ran say/said see/saw/seen seek/sought sell/sold send/sent set sew/sewn
  shake/shook/shaken shoot/shot show/shown sing/sang/sung sink/sank/sunk sit/sat sleep/slept
  sow/sown speak/spoke/spoken spell/spelt spend/spent spill/spilt spin/spun spring/sprang/sprung stand/stood
  steal/stole/stolen stick/stuck strike/struck sweep/swept swim/swam/swum swing/swung
  take/took/taken teach/taught tear/tore/torn tell/told think/thought throw/threw/thrown
  cling/clung creep/crept fling/flung freeze/froze/frozen kneel/knelt light/lit shine/shone
  slide/slid speed/sped stride/strode slay/slew/slain smite/smote/smitten flee/fled  sting/stung wring/wrung tread/trod/trodden
  undergo/underwent wake/woke/woken wear/wore/worn weave/wove/woven win/won write/wrote/written`
  .split(/\s+/)
  .map((entry) => entry.split('/'));

const BASES_BY_PAST_FORM: ReadonlyMap<string, string> = new Map(
  IRREGULAR_VERBS.flatMap(([base, ...forms]) => forms.map((form) => [form, base] as const)),
);

/** Verbs whose past tense is their base form. */
const INVARIANT_VERBS = createWordSet('beat bid cast cost cut fit hit knit let put quit read set');

const COMMON_VERBS: ReadonlySet<string> = new Set([
  ...IRREGULAR_VERBS.map(([base]) => base),
  ...createWordSet(`adopt adore air appear arrive ask attend bake belong book borrow call carry charge
    check climb collect compete contain cook dance depart direct dress earn end enjoy enter favor
    favour feature finish graduate hail handle host include involve join jump land last launch like
    listen live look love manage measure meet move name occupy occur offer open opt order own paint
    park perform pick place plant play practice practise prefer prepare present purchase rank reach
    receive rent request require reside rest sail score select serve smoke specialise specialize
    sport star start stay study talk train travel treat use visit walk wait watch weigh work`),
]);

/** Returns the first word of an idiom such as “took place”, or else `phrase` itself. */
const getHead = (phrase: string): string => (phrase.includes(' ') ? phrase.split(' ')[0] : phrase);

/** Returns the forms of which the verb of `phrase` may be an inflection, and that verb itself. */
export function listBaseForms(phrase: string): string[] {
  const word = getHead(phrase);
  const irregularBase = word === 'has' ? 'have' : BASES_BY_PAST_FORM.get(word);
  if (irregularBase) return [word, irregularBase];
  const stem = /^(.{2,}?)(?:ed|ing|es|(?<!s)s)$/.exec(word)?.[1];
  if (stem === undefined) return [word];
  if (word.endsWith('s')) return [word, word.slice(0, -1), stem.replace(/i$/, 'y')];
  return [word, stem, `${stem}e`, stem.replace(/(.)\1$/, '$1').replace(/i$/, 'y')];
}

/** Returns the member of `lemmas` of which `word` is a form. */
export const findLemma = (
  lemmas: Pick<ReadonlySet<string>, 'has'>,
  word: string,
): string | undefined => listBaseForms(word).find((form) => lemmas.has(form));

export const isCommonVerb = (word: string): boolean => findLemma(COMMON_VERBS, word) !== undefined;

const NOUNS_IN_ED = /^(red|bed|shed|sled|hundred|.*(seed|speed|breed|weed|steed|tweed))$/;

/** Whether the verb of `phrase` can only be a past tense or a past participle. */
export function isPastForm(phrase: string): boolean {
  const word = getHead(phrase);
  return (
    BASES_BY_PAST_FORM.has(word.replace(/^out/, '')) ||
    (word.endsWith('ed') && !NOUNS_IN_ED.test(word))
  );
}

export const isParticiple = (word: string): boolean =>
  isPastForm(word) ||
  INVARIANT_VERBS.has(word) ||
  /^(.{2,}ing|(out)?run|come|become)$/.test(getHead(word));

/** Whether `word` may be the verb of a singular subject. */
export const isFiniteForm = (word: string): boolean =>
  isPastForm(word) ||
  INVARIANT_VERBS.has(word.replace(/^out/, '')) ||
  /[^su]s$/.test(getHead(word));

const INSTRUMENT_NOUNS =
  createWordSet(`letter drawer shower cooker planter starter container trainer
  sticker slipper cutter steamer jumper layer snowman ottoman talisman`);

/** Whether `noun` is made from a verb or a field of work, as `climber` and `botanist` are. */
export function isAgentNoun(noun: string): boolean {
  const stem = /^(.{3,})er$/.exec(noun)?.[1];
  if (INSTRUMENT_NOUNS.has(noun)) return false;
  return stem ? isCommonVerb(`${stem}ed`) : /....(ist|ian|man)$/.test(noun);
}

/** Verbs that give their subject its object, whatever kind of thing each is. */
export const POSSESSION_VERBS = createWordSet(`have own possess belong buy purchase order wear eat
  drink adopt rent occupy choose pick select contain include feature star involve house hold host
  name call nickname become get receive win`);

/** Verbs that say of two people only that they are two. */
export const SOCIAL_VERBS = createWordSet(`accompany admire advise applaud comfort compliment
  encourage ask beg borrow call chat coach
  congratulate consult dance date dine drive email envy give greet help hire hug interview introduce
  invite join kiss know lend like listen love marry meet offer owe phone play praise sell send share
  show speak talk teach tease telephone tell text thank treat visit walk wave welcome work write`);

/** Verbs that say of two people only that they are two, in “held the door for Bo”. */
export const FAVOUR_VERBS = createWordSet('carry cheer clap fetch hold open pour save wait');

/** Verbs whose object, if it is a role, is their subject's. */
export const ACTING_VERBS = createWordSet('act dance perform play portray sing voice');

/** Verbs whose gerund has the price or the duration of its object. */
export const SERVICE_VERBS = createWordSet(`bake build buy clean climb cook deliver fix frame groom
  hire install make mend paint post print read rent repair restore send service ship visit wash`);

/** Verbs whose object names the action, as in “made the crossing to” and “placed a bid for”. */
export const LIGHT_VERBS = createWordSet('make place put raise');

/** Verbs whose object, if it is a sum of money, is not one that their subject paid. */
export const HOLDING_VERBS = createWordSet('bring carry get have hold keep make own win');

/** Verbs whose meaning depends on a particle, as in “got off” and “checked out”. */
export const MOTION_VERBS = createWordSet('check come get go head hop set step');

/** Verbs whose subject no longer has what follows “from”. */
export const DEPARTURE_VERBS = createWordSet('move run transfer retire');

/** Words that give the noun before them the value after them, as in “a ring worth $5”. */
export const VALUATION_WORDS = createWordSet('worth costing weighing aged');

/** Verbs that deny their object. */
export const DENIAL_VERBS = createWordSet('avoid decline forgo lack refuse reject shun skip');

/** Idioms that deny their object. */
export const DENIAL_IDIOMS = `(steer|steers|steered|stay|stays|stayed|keep|keeps|kept) (clear of|away from|off)|
  (turn|turns|turned) down|(pass|passes|passed) (on|up)|(fail|fails|failed|unable|unwilling) to|
  (opt|opts|opted) out of|(miss|misses|missed) out on|(say|says|said) no to|unavailable|absent|
  ineligible|(untroubled|unaffected|unbothered) by|(barred|banned|excluded) from|(chose|chooses|decided|decides|opted|opts|preferred|prefers|elected|made sure) not to|
  (decided|decides) against|(want|wants|wanted) nothing to do with|
  (turn|turns|turned) (up (his|her|its|their) nose|(his|her|its|their) nose up) at`;

export const AVERSION_IDIOMS = 'allergic to|(afraid|scared|terrified|frightened) of';

/** Verbs that assert nothing, but can identify an individual or be denied. */
export const WISH_VERBS = createWordSet('want wish hope dream crave desire plan touch suppose');

/** Verbs that deny their object in most puzzles, and assign it in a puzzle about dislikes. */
export const AVERSION_VERBS = createWordSet('abhor despise detest dislike dread fear hate loathe');

/** Verbs after which `first` and `last` are results, and not times. */
export const CONTEST_VERBS = createWordSet('finish place rank come take win get earn score');

/** Verbs after which `best` and `most` are not positions. */
export const PREFERENCE_VERBS = createWordSet('like love enjoy');

/** Verbs that introduce testimony. */
export const SPEECH_VERBS = createWordSet(`add admit announce answer boast call complain confess cry
  declare exclaim explain grin groan grumble laugh mutter note observe recall remark reply report
  say shout sigh smile state whisper`);

export const COPULA = /^(is|are|was|were)$/;

/** The adverbs that negate a verb. */
export const VERB_NEGATION = /^(not|never)$/;

/** Verbs that make no predicate with a time alone: “took on Monday”. */
export const UNDATABLE_VERB = /^(took|takes|g[eo]ts?|goes|went|(is |was )?date[sd])$/;

/** The forms of an auxiliary that can follow another. */
export const NON_FINITE_AUXILIARY = /^(be|been|being|have|having|had|do)$/;
