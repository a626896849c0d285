// What the English name of a category and the shape of its items say about it.
import type { IndividualNoun, PhraseContext, Shape } from '../phrase-rules';
import { pluralizeNoun, singularizeNoun } from './inflection';

/** Lowercases a capitalized `name` for use inside a sentence. Acronyms are unchanged. */
export const toInlineCase = (name: string): string =>
  name.replace(/(?<!\S)\p{Lu}\p{Ll}+(['’]s)?(?!\S)/gu, (word) => word.toLowerCase());

/** The heading of a list that a pasted story does not name. */
const NUMBERED_HEADING = /^category \d+$/i;

/** The noun for each heading that is a question word. */
const QUESTION_NOUNS = new Map([
  ['where', 'location'],
  ['when', 'time'],
  ['what', 'item'],
  ['why', 'reason'],
  ['how', 'method'],
]);

export function toCategoryNoun(name: string): string {
  if (NUMBERED_HEADING.test(name)) return 'item';
  const heading = toInlineCase(name);
  return QUESTION_NOUNS.get(heading.replace(/\?$/, '')) ?? singularizeNoun(heading);
}

const GENERIC_PERSON = /^$|name$|^(person|who|individual|nationality)$/;
const PERSON =
  /(\b(friend|delegate|pupil|child|kid|boy|girl|guest|chef|cook|pilot|nurse|vet|coach|captain|athlete|candidate|suspect|witness|pirate|astronaut|diplomat|guide|host|judge|scout|lady|baby|native|expert|fan|cousin|son|aunt|uncle|wife|husband|sibling|twin|colleague|bride|groom|king|queen|knight|wizard|witch|spy|thief|detective|relative|neighbour|masseuse|adult|couple|family|attorney|analyst|executive|graduate|architect|tutor|deputy|secretary|nephew|niece|aide|cadet|recruit|rookie|intern|clerk|guard|critic|mechanic|medic|poet|monk|prince|princess|actress|heir|elf|dwarf|gnome|youth|teen|apprentice|novice|mum|mom|dad|gran|grandma|grandpa|pal|buddy|rival|boss|steward|stewardess|waitress|hostess|maid|jockey|cowboy|sheriff|outlaw|acrobat|clown|surgeon|paramedic|senior|junior|fairy|ninja|viking|monarch|duke|duchess|lord|nun|priest|bishop|patron|locksmith|blacksmith|chief|sergeant|celebrity|amateur|professional)|grand(child|son)|person|hero|mate|er|or|ist|ant|ent|ian|man|ee)$/;
const NOT_PERSON =
  /\b(\w*flower|\w+ment|serpent|snowman|cucumber|pepper|lobster|tiger|otter|badger|beaver|hamburger|trailer|freighter|colou?r|computer|number|order|event|instrument|plant|restaurant|floor|door|flavor|crater|chapter|sector|container|present|tree|coffee|beer|river|tower|poster|letter|paper|newspaper|dinner|burger|starter|sweater|jumper|tractor|scooter|motor|spider|hamster|elephant|tent|continent|ingredient|amphibian|list|tier|content|joker|blender|toaster|cover|corner|ladder|drawer|shower|mirror|sticker|scanner|printer|locker|\w*meter|filler|fertili[sz]er|lighter|liner|water|weather|color|cent(er|re))$/;
const NOT_NAME =
  /\b(colour|color|city|town|hometown|country|state|nationality|day|month|language|street|origin|destination|location)$/;

export function inferNoun(categoryName: string): IndividualNoun {
  const singular = toCategoryNoun(categoryName);
  if (GENERIC_PERSON.test(singular) || NUMBERED_HEADING.test(categoryName))
    return { singular: 'person', plural: 'people', isPerson: true };
  const isPerson = PERSON.test(singular) && !NOT_PERSON.test(singular);
  return { singular, plural: pluralizeNoun(singular), isPerson };
}

export const canNameIndividuals = (categoryName: string): boolean =>
  !NOT_NAME.test(toCategoryNoun(categoryName));

/** A pattern for the nouns that take place at a time, as in `the visit is on Monday`. */
export const EVENT_NOUNS =
  'appointment|visit|shift|booking|birthday|interview|performance|solo|audit|inspection|hearing|lesson|session|turn|review|meeting|talk|lecture|presentation|exam|party|wedding|production|trip|walk|tour|event|match|race|flight|delivery|film|movie|show|concert|workshop|seminar|rehearsal|screening|game';

export const isEventNoun = (noun: string): boolean => EVENT_NOUNS.split('|').includes(noun);

/** Matches a noun that its destination can follow, as in `the flight to Rome`. */
export const JOURNEY_NOUN =
  /^(flight|plane|train|bus|ferry|boat|ship|trip|tour|voyage|cruise|journey|excursion)$/;

export const ANIMAL_NOUN =
  /^(pet|animal|dog|puppy|cat|kitten|horse|pony|rabbit|hedgehog|dragon|breed)$/;

/** Matches the heading of a second name, by which an individual is also known. */
export const SURNAME = /^((last|family) name|surname)$/;

/** Matches a heading such as `copies sold`, and captures its noun and its verb. */
export const COUNTED_EVENT = /^(.+s) (lost|sold|won|read|made|caught|\w+ed)$/;

/** Matches a heading such as `days overdue` or `years of service`, and captures its noun and the rest. */
export const QUALIFIED_COUNT =
  /^(\w+[^su]s) (overdue|missing|late|early|old|slow|fast|long|away|aboard|(?:of|in|at|on|with|per) .+)$/;

/** Nouns whose plural heads a list of values, as `scores` does, and is not what the values count. */
const MEASURE =
  /(score|price|cost|age|year|vintage|day|date|time|month|number|size|eight|th|ity|ce|ion|ure|rate|speed|level|grade|total|amount|fare|fee|bill|salary|rating|result|order|channel|chapter|lane|track|round|meter|quarter)$/;

/** Returns what the items of a category called `name` would count: `pets` for `Number of pets`. */
export const toCountedNoun = (name: string): string =>
  toInlineCase(name).replace(/^(number|no\.) of /i, '');

/** Whether the items count what their category is named for, such as `wins` or `years of service`. */
export function isCount(context: PhraseContext): boolean {
  const { name, shape, itemNames, hasPluralHeadings } = context;
  const heading = toCountedNoun(name);
  const noun = singularizeNoun(heading);
  const countsHeading = itemNames.every(
    (itemName) => itemName.endsWith(` ${heading}`) || /^[\d.]+ million$/.test(itemName),
  );
  if (shape !== 'number' && !(shape === 'quantity' && countsHeading)) return false;
  if (
    COUNTED_EVENT.test(heading) ||
    QUALIFIED_COUNT.test(heading) ||
    heading !== toInlineCase(name)
  )
    return true;
  if (noun === heading || NUMBERED_NOUN.test(noun) || areYears(context)) return false;
  if (!hasPluralHeadings) return !QUANTITY_NOUN.test(noun) || /^(year|length|ounce)$/.test(noun);
  if (/^(day|month|year)$/.test(noun)) return !context.isConsecutive;
  return !MEASURE.test(noun) || /^(nomination|ounce|page)$/.test(noun);
}

/** Matches a heading that is the verb of a count, such as `dropped`. */
const COUNTING_VERB = /^(sold|won|caught|\w{3,}[^e]ed)$/;

/** Returns the noun for a value of a count whose heading is a unit of time or a verb. */
export function findValueNoun(context: PhraseContext): string | undefined {
  const heading = toInlineCase(context.name);
  if (context.shape !== 'number' || areYears(context)) return undefined;
  if (COUNTING_VERB.test(heading)) return 'count';
  return /^(second|minute|hour)s$/.test(heading) && isCount(context) ? 'time' : undefined;
}

const COLOUR =
  /^(red|orange|yellow|green|blue|purple|pink|brown|black|white|gr[ae]y|gold|silver|navy|teal|maroon|mustard|violet|indigo|lime|magenta|turquoise|scarlet|beige|lemon|amber|cream|crimson)$/;

const FLAVOUR = /^(orange|lemon|lime|cream|mustard)$/;

export const areColours = (itemNames: readonly string[]): boolean =>
  itemNames.filter((name) => COLOUR.test(name)).length * 2 > itemNames.length &&
  itemNames.some((name) => COLOUR.test(name) && !FLAVOUR.test(name));

const NUMBERED_NOUN =
  /^(room|seat|row|house|flat|lane|position|cabin|office|chair|apartment|bay|slot|table|desk|berth|gate|stall|floor|storey|shelf|platform|deck|track|plot|space|spot|hut|locker|booth|route|channel|screen|pitch|kennel|cage|peg|hook|pier|dock)$/;

/** Returns `room` for `Room number`, whose items number that noun, and otherwise `name`. */
export function toNumberedName(name: string): string {
  const noun = toCategoryNoun(name).replace(/ number$/, '');
  return / numbers?$/i.test(name) && NUMBERED_NOUN.test(noun) ? noun : name;
}

/** Matches the name of a quantity, as opposed to that of something which has it. */
export const QUANTITY_NOUN =
  /(\bage|score|price|cost|size|eight|[gdp]th|ity|[ae]nce|duration|ature|rate|speed|total|amount|fare|fee|bill|rating|result|time|number|year|mark|date|altitude|elevation|area|volume|mass|population|diameter|range|span)$/;

/** Nouns that a lowercase item modifies, as in `the patent case`. */
export const MODIFIED_NOUN =
  /^(club|class|diet|category|sandwich|pie|cake|case|project|course|workshop|lecture|seminar|session|department|stall|booth|account|report|awning|costume|badge|tent|shift|prize|pattern)$/;

const TIME_PREPOSITIONS: Partial<Record<Shape, string>> = {
  date: 'on',
  weekday: 'on',
  clock: 'at',
  month: 'in',
};

export const areYears = ({ shape, itemNames }: PhraseContext): boolean =>
  shape === 'number' && itemNames.every((name) => /^(1[5-9]|20)\d\d$/.test(name));

export const isMoney = ({ itemNames }: PhraseContext): boolean =>
  itemNames.every((name) => /^\p{Sc}/u.test(name));

/** Whether the items number their category's noun, as in `seat 2`, and do not measure or count it. */
export function isNumbering(context: PhraseContext): boolean {
  const { name, shape, isConsecutive } = context;
  const noun = toCategoryNoun(name);
  if (shape !== 'number' || areYears(context) || isCount(context)) return false;
  return (
    NUMBERED_NOUN.test(noun) ||
    /\bnumber$/.test(noun) ||
    (isConsecutive && !QUANTITY_NOUN.test(noun))
  );
}

/** Returns the words before an item that is a time, such as `at` or `on day`. */
export function getTimePreposition(context: PhraseContext): string | undefined {
  const noun = toCategoryNoun(context.name);
  if (isNumbering(context) && /^(day|night|week)$/.test(noun))
    return `${noun === 'week' ? 'in' : 'on'} ${noun}`;
  return areYears(context) && !isCount(context) ? 'in' : TIME_PREPOSITIONS[context.shape];
}

/** The names of traits that follow “has” with no article. */
export const PLURAL_POSSESSION =
  /^(\w*glasses|boots|gloves|braces|freckles|children|siblings|pets)$/;

/** The names of traits that follow “has a”. */
export const SINGULAR_POSSESSION =
  /^(hat|cap|scarf|tie|beard|moustache|car|bike|bicycle|umbrella|pet|dog|cat)$/;

/** The measures that can follow “in”, as in “in age”. */
export const DIMENSION_NOUN = /^(age|height|weight|length|depth|width|size|price)$/;
