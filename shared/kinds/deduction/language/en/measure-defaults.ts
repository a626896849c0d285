// The default English phrases of an ordered category or a scale.
import type { PhraseContext, Phrases } from '../phrase-rules';
import {
  areYears,
  findValueNoun,
  getTimePreposition,
  isCount,
  isEventNoun,
  isMoney,
  isNumbering,
  QUANTITY_NOUN,
  toCountedNoun,
  toCategoryNoun,
  toInlineCase,
} from './categories';
import { getArticle } from './inflection';
import {
  compareAttribute,
  compareBy,
  compareEvents,
  compareTimes,
  getCountPhrases,
  getDurationPhrases,
  getEventPhrases,
} from './measure-phrases';

/** Matches a distance or a duration. */
const EXTENT = /\d ?(miles?|km|kilomet(re|er)s?|seconds?|minutes?|mins?|hours?|days?|weeks?)$/;

const LENGTH = /\d ?(c?m|met(re|er)s|ft|feet|inches)$/;

const WEIGHT = /\d ?(lbs?|pounds|oz|ounces|k?g|(kilo)?grams|kilos|ton(ne)?s?)$/;

/** Matches a height that no person has. */
const ALTITUDE = /^([\d,]{3,} ?(m|met(re|er)s)|[\d,]{2,} ?(ft|feet))\.?$/;

export function listMeasureRows(context: PhraseContext): [RegExp, Phrases][] {
  const { name, shape, noun, itemNames, isConsecutive } = context;
  const attribute = toCategoryNoun(name);
  const heading = toInlineCase(name);
  const attributive = { is: `is the {} ${noun.singular}`, who: `the {} ${noun.singular}` };
  const lastWord = heading.slice(heading.lastIndexOf(' ') + 1);
  const [measuredNoun] = attribute.split(' ');
  const payingPhrases = { is: 'pays {}', ...compareBy('more', 'less', 'pays') };
  return [
    [/^(arrived|departed|started|finished|joined|retired):/, getEventPhrases(heading, context)],
    [/^(born|built|\w{3,}[^e]ed):/, getEventPhrases(`was ${heading}`, context)],
    [/^(birth ?(day|date|month|year)|\w+ of birth):/, getEventPhrases('was born', context)],
    [/^year:quantity/, { is: 'dates from {}', ...compareBy('later', 'earlier', 'dates from') }],
    [
      /:quantity:/,
      itemNames.every((itemName) => itemName.toLowerCase().startsWith(`${attribute} `))
        ? { is: 'is in {}' }
        : {},
    ],
    [
      /^(saving|earning|winning|taking|proceed|sale):quantity/,
      {
        is: `has {} in ${heading}`,
        ...compareBy(`more in ${heading}`, `less in ${heading}`, 'has'),
        apart: `have ${heading} that differ by {}`,
        between: `comes between {} in ${heading}`,
      },
    ],
    [
      /^((?!rat|rank|read|sav|earn|winn|tak|hold|open)\w+ing|experience|service|practice):quantity/,
      { is: `has {} of ${heading}`, ...compareBy(`more ${heading}`, `less ${heading}`, 'has') },
    ],
    [
      /^(height|altitude|elevation):quantity:person/,
      itemNames.every((itemName) => ALTITUDE.test(itemName))
        ? { is: 'reaches {}', ...compareBy('higher', 'lower', 'goes') }
        : {},
    ],
    [
      /^\w+ (size|length|weight|height):quantity/,
      measuredNoun === noun.singular || /^(shoe|max|maximum|total|average)$/.test(measuredNoun)
        ? {}
        : {
            is: `has the {} ${measuredNoun}`,
            ...(lastWord === 'size' && compareAttribute(measuredNoun, 'larger', 'smaller')),
          },
    ],
    [
      /^number (sold|made|won|caught|\w+ed):number:person/,
      { is: `${lastWord} {}`, ...compareBy('more', 'less', lastWord) },
    ],
    [
      /^[^:]+:number:person/,
      findValueNoun(context) === 'count'
        ? { is: `${heading} {}`, ...compareBy('more', 'fewer', heading) }
        : {},
    ],
    [/\b(money|cash):quantity:person/, { is: 'has {}', ...compareBy('more', 'less', 'has') }],
    [/^value:quantity:thing/, { is: 'is worth {}', ...compareBy('more', 'less', 'is worth') }],
    [/^(order|sequence|turn):number/, { is: 'is number {}', ...compareEvents('') }],
    [/\bsize:number:person/, /^(shoe |hat )?size$/.test(attribute) ? { is: 'takes size {}' } : {}],
    [/^(date|month):(date|month):person/, compareEvents('')],
    [/^distance:quantity:person/, { is: 'covers {}', ...compareBy('farther', 'less far', 'goes') }],
    [
      /^mark:number:person/,
      { is: 'scores {}', ...compareBy('more marks', 'fewer marks', 'scores') },
    ],
    [/^altitude:quantity:thing/, { is: 'is at {}', ...compareBy('higher', 'lower') }],
    [/^depth:quantity:person/, { is: 'reaches {}', ...compareBy('deeper', 'less deep', 'goes') }],
    [/^delay:quantity/, { is: 'is {} late', ...compareTimes('is') }],
    [/^wait:quantity:person/, getDurationPhrases('waits', '{}')],
    [
      /^(second|minute|hour):number/,
      isCount(context) ? getDurationPhrases('takes', `{} ${heading}`) : {},
    ],
    [
      /^night:number:person/,
      isCount(context)
        ? { is: 'stays {} nights', ...compareBy('more nights', 'fewer nights', 'stays') }
        : {},
    ],
    [
      /^prize:ordinal/,
      {
        is: 'wins {} prize',
        more: 'is placed {somewhere} behind',
        less: 'is placed {somewhere} ahead of',
      },
    ],
    [/^due( date)?:/, getEventPhrases('is due', context)],
    [
      /^(day|morning|afternoon|evening|night|time|hour|slot|date|month|year):\w+:thing/,
      isEventNoun(noun.singular) && getTimePreposition(context)
        ? { ...getEventPhrases('is', context), who: attributive.who }
        : {},
    ],
    [
      /^(age|height|length|depth|width):quantity/,
      // The items already have the adjective that the rows below would add.
      itemNames.every((itemName) => / (old|tall|high|long|deep|wide)$/.test(itemName))
        ? { is: 'is {}' }
        : {},
    ],
    [/^age:number/, { is: 'is {} years old', unit: 'year|years' }],
    [
      /^age:quantity/,
      itemNames.some((itemName) => itemName.endsWith('illion')) ? { is: 'is {} years old' } : {},
    ],
    [/^age:quantity/, { is: 'is {} old' }],
    [/^height:quantity/, { is: 'is {} tall' }],
    [/^length:quantity:thing/, { is: 'is {} long' }],
    [/^depth:quantity:thing/, { is: 'is {} deep', ...compareBy('deeper', 'shallower') }],
    [/^width:quantity:thing/, { is: 'is {} wide', ...compareBy('wider', 'narrower') }],
    [
      /^weight:quantity:person/,
      // The weight is that of their produce or catch.
      /^(grower|gardener|farmer|angler|fisherman)$/.test(noun.singular)
        ? { is: 'has the {} entry', ...compareAttribute('entry', 'heavier', 'lighter') }
        : {},
    ],
    [/^weight:quantity/, { is: 'weighs {}' }],
    [/^age:(number|quantity|scale)/, compareBy('older', 'younger')],
    [/^height:(quantity|scale)/, compareBy('taller', 'shorter')],
    [/^length:(quantity:thing|scale)/, compareBy('longer', 'shorter')],
    [/^weight:(quantity|scale)/, compareBy('heavier', 'lighter')],
    [/^speed:(quantity|scale)/, compareBy('faster', 'slower')],
    [/^size:scale/, compareBy('bigger', 'smaller')],
    [/^(price|cost):quantity:thing/, { is: 'costs {}', ...compareBy('more', 'less', 'costs') }],
    [/^(bill|fare):quantity:person/, payingPhrases],
    [
      /^(price|cost):quantity:person/,
      /^(customer|client|bidder|buyer|diner|shopper|guest)$/.test(noun.singular)
        ? payingPhrases
        : {},
    ],
    [/^departure( time)?:/, getEventPhrases('leaves', context)],
    [/^arrival( time)?:/, getEventPhrases('arrives', context)],
    [/^(week|round|session|period|quarter):number/, { is: `is in ${attribute} {}` }],
    [/^(week|round|session|period|quarter):number/, isNumbering(context) ? compareEvents('') : {}],
    [
      /^(day|morning|afternoon|evening|night|time|hour|slot):/,
      isCount(context)
        ? {}
        : context.isPast && /^(clock|weekday|date)$/.test(shape)
          ? { is: 'has the {} slot', ...compareEvents('slot') }
          : getEventPhrases('is scheduled', context),
    ],
    [/^(day|night|week):number/, { unit: `${attribute}|${attribute}s` }],
    [/^(date|month):(date|month):thing/, compareTimes('is')],
    [/^(shelf|platform|deck|track|level):number/, { is: `is on ${attribute} {}` }],
    [/^(price|cost):quantity:thing|:(clock|date|weekday|month):thing/, attributive],
    [
      /^(year|date):number:thing/,
      areYears(context)
        ? { is: 'dates from {}', who: attributive.who, ...compareBy('newer', 'older') }
        : {},
    ],
    [/:number:thing/, areYears(context) ? attributive : {}],
    [/^(period|round|heat|slot|session):ordinal/, { is: `is in the {} ${attribute}` }],
    [/^(floor|storey):number/, { is: `is on ${attribute} {}` }],
    [/^(floor|storey):ordinal/, { is: `is on the {} ${attribute}` }],
    [
      /^(floor|storey):(number|ordinal)/,
      {
        more: 'is {somewhere} above',
        less: 'is {somewhere} below',
        apart: 'are {} apart',
        between: `is on a ${attribute} somewhere between {}`,
      },
    ],
    [
      /^(order|sequence|turn):ordinal/,
      {
        is: 'comes {}',
        more: 'comes {} after',
        less: 'comes {} before',
        apart: 'are {} apart',
        between: 'comes somewhere between {}',
      },
    ],
    [/^(place|placement|placing|position|rank|ranking|finish):ordinal/, { is: 'is in {} place' }],
    [/^(place|placement|placing|rank|ranking|finish):number/, { is: 'is in place {}' }],
    [
      /^(place|placement|placing|rank|ranking|finish):(number|ordinal)|^position:ordinal/,
      {
        more: 'is {somewhere} behind',
        less: 'is {somewhere} ahead of',
        apart: 'are {} apart',
        between: 'is placed somewhere between {}',
      },
    ],
    [
      /^(room|seat|row|house|flat|lane|position|cabin|office|chair|apartment|bay|slot|space|spot|booth|compartment|cottage|carriage|tent|grade|class|group):number/,
      { is: `is in ${attribute} {}` },
    ],
    [/^(table|desk|berth|gate|stall):number/, { is: `is at ${attribute} {}` }],
    [
      /:number:/,
      isNumbering(context)
        ? {
            is: `has ${attribute} {}`,
            ...compareAttribute(
              `${attribute} number`.replace('number number', 'number'),
              'higher',
              'lower',
            ),
          }
        : {},
    ],
    [
      /^(room|seat|house|lane|position|cabin|office|chair|bay|desk|berth|stall|plot|space|spot|hut|booth|compartment|cottage|tent):number/,
      isConsecutive ? { next: 'is next to' } : {},
    ],
    [
      /^(score|point):number/,
      {
        is: `scores {}${attribute === 'point' ? ' points' : ''}`,
        ...compareBy('more', 'less', 'scores'),
        unit: 'point|points',
      },
    ],
    [/:(number|quantity):/, isCount(context) ? getCountPhrases(toCountedNoun(name)) : {}],
    [
      /:number:/,
      areYears(context)
        ? { unit: 'year|years', ...compareAttribute(attribute, 'later', 'earlier') }
        : {},
    ],
    [/^[^:]+:(clock|date|weekday|month):/, isEventNoun(attribute) ? compareEvents(attribute) : {}],
    [/\b(year|vintage|launch)\b.*:number/, { unit: 'year|years' }],
    [
      /\b(year|vintage|day|date)\b.*:number|:(clock|date|weekday|month|ordinal):/,
      compareAttribute(attribute, 'later', 'earlier'),
    ],
    [
      /(length|distance|duration|span|range):(number|quantity)/,
      compareAttribute(attribute, 'longer', 'shorter'),
    ],
    [
      /(height|depth|width|diameter|size|capacity):(number|quantity)/,
      compareAttribute(attribute, 'greater', 'smaller'),
    ],
    [
      /^(crew|staff|workforce|audience|crowd|population|herd|flock|fleet|collection|area|budget):(number|quantity)/,
      compareAttribute(attribute, 'larger', 'smaller'),
    ],
    [
      /^(?!altitude|elevation|level|\w+fall).+:quantity/,
      itemNames.every(
        (itemName) =>
          EXTENT.test(itemName) || (LENGTH.test(itemName) && !QUANTITY_NOUN.test(attribute)),
      )
        ? compareAttribute(attribute, 'longer', 'shorter')
        : {},
    ],
    [
      /^(?!weight).+:quantity/,
      itemNames.every((itemName) => WEIGHT.test(itemName))
        ? compareAttribute(attribute, 'heavier', 'lighter')
        : {},
    ],
    [/:rank:/, { unit: 'place|places' }],
    [/:rank:/, compareAttribute(attribute, 'later in the list', 'earlier in the list')],
    [/^:(number|quantity):/, compareAttribute(attribute, 'greater', 'smaller')],
    [/:(number|quantity):/, compareAttribute(attribute, 'higher', 'lower')],
    [/:scale:/, compareBy(`higher in ${heading}`, `lower in ${heading}`, 'ranks')],
    [
      /^(?!(price|cost)?:).+:quantity:person/,
      isMoney(context) || !QUANTITY_NOUN.test(attribute) ? { is: `has the {} ${attribute}` } : {},
    ],
    [
      /:(number|quantity):/,
      areYears(context) ? {} : { is: `has ${getArticle(attribute)} ${attribute} of {}` },
    ],
    [
      /^(?!(day|date|month|time):).+:(ordinal|clock|date|weekday|month):/,
      { is: `has the {} ${attribute}` },
    ],
  ];
}
