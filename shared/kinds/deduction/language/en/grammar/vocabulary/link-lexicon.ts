// The English words that are known to link an individual to an item or a measure.
import { findDomainWords } from './domain-words';
import { memoize } from '../../../../../../core/memoize';
import { escapePattern } from '../../../../../../text/escape-pattern';
import type { LinkLexicon } from '../../../parser/clue-language';
import type { LinkWord } from '../../../parser/logical-form';
import type { Doubt, Span } from '../../../parser/reading';
import type { WordListKey, WordLists } from '../../../parser/topics';
import { findLack } from '../../lacks';
import { PERSON_NOUNS, RELATION_NOUNS, TITLES } from './nouns';
import { getSingular } from './singular';
import { findLemma, listBaseForms, PREFERENCE_VERBS } from './verbs';
import { isNonAssigningVerb } from './word-classes';

/** Returns a key that the inflections and the agent noun of a word share: `swam`, `swimmer`. */
function toStem(word: string): string {
  const forms = listBaseForms(word);
  const base = forms.length === 2 ? forms[1] : getSingular(forms[0]);
  return base
    .replace(
      /(?<=.{3})(?:er|or|al|ure|(?<![ao])ur(?=ed|ing)|ion)?(?:ing|ed)?$|(?<=^(?:go|do|us))(?:ing|ed|er|e)$/,
      '',
    )
    .replace(/(?<=.{5})(?:i[sz]e?)?(?:ment)?$/, '')
    .replace(/(?<=.{3})[eyi]$/, '')
    .replace(/(.)\1$/, '$1');
}

const createStemSet = (text: string): ReadonlySet<string> =>
  new Set(
    text
      .toLowerCase()
      .match(/\p{L}+/gu)
      ?.map(toStem),
  );

const NEUTRAL_WORDS =
  createStemSet(`be have do become remain seem prove happen turn manage delighted disappointed pleased relieved surprised thrilled avoid effort sharp
  animal creature piece object entry design option specimen people folk friend neighbor neighbour one thing item`);

const LOCATION_WORDS = `live reside dwell stay sleep lodge occupy move settle sit seat stand park moor
  lie locate situate position place put set hang plant keep store work wait queue line find house home
  room flat apartment spot space row end side door number come go hide nap curl perch roost haunt lurk squeeze
 street road terrace corridor table shelf`;

const AMOUNT_WORDS = 'last poll log measure total count reach come run go number amount size';

const USUAL_WORDS: WordLists = {
  any: `own possess belong buy purchase order request ask choose pick select opt decide settle plump get
    receive give assign allot take bring carry hold use keep rent hire book reserve borrow win like love
    adore enjoy prefer favor favour fancy try tried go come arrive show end contain include feature
    involve name call nickname title know specialise specialize stick sign charge responsible fond
    keen interested partial proud happy home choice favorite favourite preference type kind sort variety brand model
    style fan enthusiast expert specialist aficionado buff devotee way today day year time available
    run abide acquire obtain inherit grab snag secure unwrap award
    clutch grasp grip wield brandish snap nab allow permit  earmark destine`,
  event: `achieve add address analyse analyze appoint argue arrange assemble attend audit
    bake base bear bid blame boast build carve cast catch celebrate chair claim climb collect command
    compete complete compose concern conduct conquer construct consult contribute cook cover craft create
    cultivate darn deal decorate dedicate defend deliver demonstrate depict design detect develop
    devise devote dig direct discover discuss display draw drink drive earn eat edit elect employ engage
    enrol enroll enter equip establish examine exhibit explore feed field fill find finish fit fix fly
    focus follow found furnish gather grow guard guide handle hang harvest haul head host house
    identify illustrate inspect install interpret interview introduce invent investigate join
    judge knit land launch lead learn lecture list live load locate look maintain make manage manufacture mark
    master measure mend model need net nominate offer operate organise organize oversee
    pack paint participate perform pilot place plant play portray practice practise prepare present print
    produce provide publish pursue put raise reach read recite recognise recognize record recover
    recruit release repair report represent require rescue research restore review ride run sail
    sample score sculpt see send serve set sew ship shoot sing shape sit skipper speak sponsor sport spot
    stage station stay stock store study submit suffer supervise supply tackle talk target teach
    tend test track trade train try translate travel treat uncover undertake unearth visit volunteer
 wear weave wield work wrap write touch enchant conjure pitch log shine excel man staff captain coach bury hide hear
 tempt lure appear haunt perch roost dwell fall land slay defeat vanquish dress help belt bottle brew chant choreograph churn compile cycle dance dive emerge engrave ferry forge
  forage frame glaze hike hoist hum ice jog juggle knead lay lug mine mix mould mow paddle pen  pickle pour power
  roast row shear skate ski smuggle sow spin steer stitch strum sweep swim toast tow tune type unveil whittle yield capture reward ring scrape simmer stir toss solve crack issue pose disguise spend sleep shade glow light fill`,
  animal: `catch hook land adopt breed raise rear rescue care look feed groom walk train ride live share enter handle partner mount saddle astride answer pet canine feline hound`,
  drink: `drink wash want stand touch sip gulp down make brew pour serve cup glass mug pot bottle can pint`,
  food: `toast roast grill fry eat bite want stand mad crazy top cover fill sprinkle touch munch nibble taste sample tuck polish wolf gobble scoff feast devour dine snack make bake cook prepare serve pack slice bowl
    plate piece portion helping flavor flavour dish lunch dinner breakfast dessert`,
  clothing: 'wear dress sport don put pair clad',
  colour: 'paint color colour dye fabric cloth wool yarn thread felt paper ink',
  pastime:
    'play learn practise practice compete enter join attend train member team lesson class game spend',
  music:
    'play bang shake ring tap touch strum pluck blow practise practice perform sing learn study lesson solo',
  job: 'work employ serve act portray play cast train earn living job profession trade role part duty handle clean tidy',
  subject:
    'about draw paint sketch depict study learn teach major read speak attend enrol enroll class lesson course student',
  region: `visit travel fly head sail drive tour holiday vacation trip bound lead route walk hike journey jet call stop bear hail grow native base
    ${LOCATION_WORDS}`,
  residence: `live reside dwell stay sleep lodge occupy inhabit move settle own possess belong buy
    purchase rent assign allot choose pick keep house locate situate`,
  craft:
    'about draw paint study make build create craft construct design carve sculpt sew knit invent submit enter exhibit',
  route: 'climb scale conquer tackle explore walk hike trek follow visit reach',
  origin: 'from',
  supplier: 'sell stock supply manufacture produce build',
  vehicle: 'aboard drive ride sail travel commute catch board',
  plant: 'grow plant sow raise tend harvest bunch bouquet',
  book: 'about read write tell check copy cover',
  show: 'about watch see screen',
  problem: `about by plague trouble bother pester attack infest ravage suffer battle struggle fight complain grumble moan rant mention report raise treat nurse`,
  time: `arrive work hear schedule book slot appointment session turn visit attend appear perform present speak play run
    go come hold occur fall date due set see serve meet launch online release build found open publish morning
    afternoon evening night day week month year time clock start begin finish end leave depart air
    screen slip bear hand wait`,
  arrival: 'arrive come get show reach enter join check land appear roll pull walk',
  departure: 'leave depart go set head pull cast sail fly rise lift launch take',
  birth: 'bear birth birthday celebrate fall hatch come arrive date',
  age: 'age old year hatch bear come group bunch lot class',
  duration: `stay wait last spend take run finish complete clock time ${AMOUNT_WORDS}`,
  money: `pay cost spend charge price sell go fetch earn make raise bid owe worth value bill fall ${AMOUNT_WORDS}`,
  weight: `weigh weight tip ${AMOUNT_WORDS}`,
  length: `route journey trip lie ground distance long wide stretch span cover travel walk swim cycle ride drive fly jump throw ${AMOUNT_WORDS}`,
  height: `tall high stand rise grow ${AMOUNT_WORDS}`,
  depth: `deep dive lie lay dig bury ${AMOUNT_WORDS}`,
  size: `cover ${AMOUNT_WORDS}`,
  speed: `travel drive fly move clock ${AMOUNT_WORDS}`,
  temperature: AMOUNT_WORDS,
  loudness: AMOUNT_WORDS,
  count: `scoreboard leaderboard score make earn collect gain finish rack notch ${AMOUNT_WORDS}`,
  rank: 'final contest competition event overall finish place rank rate come cross run earn award score position spot prize line race stand romp trail',
  position: `tie ${LOCATION_WORDS}`,
  row: `serve ${LOCATION_WORDS}`,
  floor: LOCATION_WORDS,
  shelf: LOCATION_WORDS,
  list: `rank ${LOCATION_WORDS}`,
};

/** Words for seeing, mentioning, seeking or parting with a thing, and for its likenesses and accessories. */
const DETACHING_WORDS: WordLists = {
  any: `watch admire annoy bump complain criticise criticize grumble joke laugh moan mock praise worry
    recommend suggest mention describe remember imagine notice envy sell lend donate return cancel lose
    spill steal break seek hunt clean tidy pass photograph sketch picture photo painting poster postcard
    drawing ticket key view toy stuffed replica fake retired aspiring trainee believe think say`,
  denial: 'enjoy finish relish savor savour',
  age: 'for',
  residence: 'work park wait queue go come call sit store',
  arrival: 'leave depart finish order serve off out up back home there due',
  departure: 'arrive return due',
  income: 'spend owe cost ask offer',
  expense: 'earn receive give start budget time owe',
  price: 'owe',
  animal: 'about borrow hire rent',
  job: 'dress disguise pose',
  weight: 'lift lose gain',
  height: 'jump',
  region: 'leave flee',
  duration: 'start begin join',
  destination: 'from via through past leave',
  origin: 'to visit via through',
  money: 'eat drink borrow find overpay refund save tip',
  position: 'visit paint',
  floor: 'visit paint get go come climb reach wait ride travel off out up down',
};

/** Returns the test of whether a word is in one of `lists`. Each list is compiled on first use. */
function createListTest(lists: WordLists): LinkLexicon['isUsual'] {
  const getStems = memoize((topic: WordListKey) => createStemSet(lists[topic] ?? ''));
  return ({ text }, topics) => topics.some((topic) => getStems(topic).has(toStem(text)));
}

/** `player` and `smoker` say what their individual does. `person` and `guest` do not. */
const isPlainPersonNoun = (noun: string): boolean =>
  PERSON_NOUNS.has(noun) &&
  !/^(eat|drink|smok|wear|play|rid|driv|swimm|read|writ|grow|breed|sing)er$/.test(noun);

/** Matches a text about lost property, to whose owner each of `LOSS_VERBS` relates it. */
const LOSS = /\b(missing|mislaid|misplaced|lost (item|object|property))\b/i;
const LOSS_VERBS = createStemSet('lose mislaid misplace hunt search seek');

/** Returns the verb that gives no item elsewhere in “each forgot a different `categoryName`”, if `story` has one. */
function findStoryRelation(story: string, categoryName: string): string | undefined {
  const noun = escapePattern(getSingular(categoryName.toLowerCase().replace(/.* /, '')));
  const indefinite = /^(?:item|thing|object)$/.test(noun)
    ? '|something|(?:one|a different) (?:item|thing)'
    : '';
  const pattern = new RegExp(
    String.raw`(?<!(?:not|n't|never) )\b(\w+)(?: (?:about|for|of))? (?:a different (?:(?:kind|sort|type) of )?${noun}${indefinite})\b`,
  );
  const verb = pattern.exec(story.toLowerCase())?.[1];
  return verb !== undefined && isNonAssigningVerb(verb) ? verb : undefined;
}

const isUsual = createListTest(USUAL_WORDS);

/** Matches the name of a category that dates an event, such as `Left at`, and captures its verb. */
const EVENT_NAME =
  /^(?:(?:time|day|date|month|year) )?(arrived|left|departed|joined)(?: at| on| in)?$/i;

/** Matches a name such as `Wake time` or `Year made`, which specifies the event that it dates. */
const DATED_NAME =
  /^(?:\S+ (?:time|day|date|month|year)|(?:time|day|date|month|year) (?:of (?!week|day|year)\w+|\w+ed|made|built|sold|bought))$/i;

/** The verbs that say only that an event occurs. */
const OCCURRENCE_VERBS = createStemSet('come go fall occur schedule book due set hold');

function findEventDoubt({ text, role }: LinkWord, categoryName: string): Doubt | undefined {
  const stem = toStem(text);
  const isSpecific = role === 'verb' && !NEUTRAL_WORDS.has(stem) && !OCCURRENCE_VERBS.has(stem);
  return isSpecific && DATED_NAME.test(categoryName) ? 'unknown' : undefined;
}

function isContrary(word: LinkWord, categoryName: string, phraseText: string): boolean {
  if (word.role !== 'verb' && word.role !== 'holding') return false;
  const stem = toStem(word.text);
  if (findLack(categoryName, phraseText) !== undefined) return stem !== toStem('be');
  const event = EVENT_NAME.exec(categoryName)?.[1].toLowerCase();
  if (event === undefined || NEUTRAL_WORDS.has(stem)) return false;
  // Any activity can last from the date of joining, as in “has worked here longer”.
  if (event === 'joined') return isUsual(word, ['departure']);
  return !isUsual(word, [event === 'arrived' ? 'arrival' : 'departure']);
}

const POSSESSION_WORD =
  /\b(?:ha(?:s|d|ve)|without|brings?|brought|carrie[sd]|keeps?|kept|packed|remembered)(?=n't|\b)/;

/** Matches the words that put the subject at the item after them, as in “was not in”, and captures the preposition. */
const PRESENCE = /\b(?:is|was|are|were)(?:n't| not| never)? (in|at)(?: \w+){0,2} $/;

/** Ignores a clue that states the lack itself, as “had lost her keys” does. */
function findPossessionWord(
  text: string,
  mention: Span,
  categoryName: string,
  phraseText: string,
): string | undefined {
  const lack = findLack(categoryName, phraseText);
  if (lack === undefined || createStemSet(text).has(toStem(lack))) return undefined;
  const lowercaseText = text.toLowerCase();
  return (
    POSSESSION_WORD.exec(lowercaseText)?.[0] ??
    PRESENCE.exec(lowercaseText.slice(0, mention.start))?.[1]
  );
}

export const linkLexicon: LinkLexicon = {
  isNeutral({ text, role }) {
    const noun = getSingular(text);
    // “Sells tacos” is a trade, whereas “sold her dog” parts with it.
    if (/^sell(s|ing)$/.test(text)) return true;
    if (/^(takes?|took|taken) place$/.test(text)) return true;
    // “Has older friends” is about the friends.
    if (role === 'bearer' && RELATION_NOUNS.has(noun)) return false;
    return (
      NEUTRAL_WORDS.has(toStem(text)) ||
      (role !== 'verb' && (TITLES.has(text) || isPlainPersonNoun(noun)))
    );
  },
  isUsual,
  isEvent: ({ role }) => role === 'verb' || role === 'modifier',
  findEventDoubt,
  isContrary,
  findPossessionWord,
  isDetaching: createListTest(DETACHING_WORDS),
  isPreference: ({ text }) =>
    /^(favou?rite|interested)$/.test(text) || findLemma(PREFERENCE_VERBS, text) !== undefined,
  isNonPresent: ({ text }) => /^(will|shall|been|turns|turning)$/.test(text),
  includesWord: (text, word) =>
    createStemSet(text).has(toStem(word)) || (LOSS.test(text) && LOSS_VERBS.has(toStem(word))),
  findDomainWords,
  findStoryRelation,
};
