// The default English phrases of a category whose items are labels with no order.
import type { PhraseContext, Phrases } from '../phrase-rules';
import {
  areColours,
  inferNoun,
  JOURNEY_NOUN,
  MODIFIED_NOUN,
  SURNAME,
  toCategoryNoun,
} from './categories';
import { getLackPhrases } from './lacks';

/** Nouns for vessels, whose proper names take `the`. */
const VESSEL = /^(boat|ship|ferry|yacht|vessel|barge)$/;

export function listLabelRows(context: PhraseContext): [RegExp, Phrases][] {
  const { name, noun, itemNames } = context;
  const attribute = toCategoryNoun(name);
  const attributive = { is: `is the {} ${noun.singular}`, who: `the {} ${noun.singular}` };
  const identity = { is: 'is the {}', who: 'the {}' };
  const colouredNoun = attribute.replace(/ ?\bcolou?r$/, '');
  const isColoured = colouredNoun !== '' && areColours(itemNames);
  const isLowercase = itemNames.every((itemName) => /^\p{Ll}{2}/u.test(itemName));
  const hasPersonItems =
    itemNames.filter((itemName) => inferNoun(itemName).isPerson).length * 3 > itemNames.length;
  // “Plants” and “recycling” are things to look after, whereas “medic” may be a role.
  const areResponsibilities =
    isLowercase && !hasPersonItems && itemNames.some((itemName) => /([^sc]s|ing)$/.test(itemName));
  return [
    [/^[^:]+:label:person/, getLackPhrases(context)],
    [/^verdict:label/, isLowercase ? { is: 'is {}' } : {}],
    [/:label:person/, SURNAME.test(attribute) ? { is: 'is {}', who: '{}' } : {}],
    [
      /^(chore|task):label:person/,
      itemNames.every((itemName) => /^(\w+ing|dishes|laundry|washing[- ]up)$/.test(itemName))
        ? { is: 'does the {}' }
        : {},
    ],
    [
      /^(job|duty|chore|task):label:person/,
      areResponsibilities ? { is: 'is in charge of the {}' } : {},
    ],
    [
      /^(job|occupation|profession|role):label/,
      {
        is:
          isLowercase && !hasPersonItems && !/^(occupation|profession)$/.test(attribute)
            ? `has the {} ${attribute}`
            : 'is the {}',
      },
    ],
    [
      /^(travel|transport|transportation):label:person/,
      isLowercase && itemNames.every((itemName) => !/ing$|^(on )?foot$|^walk/.test(itemName))
        ? { is: 'travels by {}' }
        : {},
    ],
    // A person's own name is the first category, so this is that of a pet or a boat.
    [/^name:label:person/, { is: 'has {}' }],
    [
      /^(?!(last|family|first|middle|stage|pen|code|user) )\S+ name:label:person/,
      { is: `has the ${attribute.replace(/(['’]s)? name$/, '')} called {}` },
    ],
    [/^contents?:label:thing/, isLowercase ? { is: 'contains the {}' } : {}],
    [/^(peak|mountain|summit|hill):label:person/, isLowercase ? {} : { is: 'climbs {}' }],
    [
      /^(fault|problem):label/,
      itemNames.every((itemName) => /^\p{Ll}+$/u.test(itemName))
        ? { is: 'has the {} problem' }
        : {},
    ],
    [
      /^repair:label/,
      itemNames.every((itemName) => /^\p{Ll}+$/u.test(itemName))
        ? { is: 'needs work on the {}' }
        : {},
    ],
    [
      /^subject:label:thing/,
      isLowercase && /^(picture|painting|photo|photograph|drawing|sketch)$/.test(noun.singular)
        ? { is: 'shows the {}', who: `the ${noun.singular} of the {}` }
        : {},
    ],
    [/^shape:label:thing/, isLowercase ? { ...attributive, is: 'is shaped like a {}' } : {}],
    [/^position:label:person/, noun.singular === 'player' ? { is: 'plays {}' } : {}],
    [/^(hobby|pastime):label:person/, { is: 'enjoys {}' }],
    [/^(drink|beverage):label:person/, { is: 'drinks {}' }],
    [/^instrument:label:person/, isLowercase ? { is: 'plays the {}' } : {}],
    [/^(club|class):label:person/, isLowercase ? { is: `is in the {} ${attribute}` } : {}],
    [/^(committee|team):label:person/, isLowercase ? { is: `is on the {} ${attribute}` } : {}],
    [/:label:/, isColoured ? { is: `has the {} ${colouredNoun}` } : {}],
    [
      /:label:person/,
      isLowercase && MODIFIED_NOUN.test(attribute) ? { is: `has the {} ${attribute}` } : {},
    ],
    [/:label:person/, VESSEL.test(attribute) ? { is: 'is aboard the {}' } : {}],
    [
      /^(subject|language):label:person/,
      /^(student|pupil)$/.test(noun.singular) ? { is: 'studies {}' } : {},
    ],
    [
      /^sport:label:person/,
      itemNames.some((itemName) => /ing$|^(judo|karate|archery|gymnastics)$/.test(itemName))
        ? {}
        : { is: 'plays {}' },
    ],
    [
      /^nationality:label/,
      itemNames.some((itemName) => /(ish|ch|ese)$/.test(itemName))
        ? { ...attributive, is: 'is {}' }
        : {},
    ],
    [/^(husband|wife|spouse|bride|groom):label:person/, { is: 'is married to {}' }],
    [/^(teacher|tutor|instructor):label:person/, { is: 'is taught by {}' }],
    [/^(trainer|coach):label:person/, { is: 'trains with {}' }],
    [/^family:label:person/, { is: 'is from the {} family' }],
    [/^(title|name):label:thing/, { is: 'is {}', who: '{}' }],
    [
      /^(author|writer|artist|painter|composer|poet):label:thing/,
      { is: 'is by {}', who: `{}’s ${noun.singular}` },
    ],
    [
      /^(captain|skipper|director):label:thing/,
      { is: `is ${attribute.replace('director', 'direct')}ed by {}`, who: `{}’s ${noun.singular}` },
    ],
    [/^destination:label/, { is: 'goes to {}' }],
    [
      /^destination:label/,
      JOURNEY_NOUN.test(noun.singular) ? { who: `the ${noun.singular} to {}` } : {},
    ],
    [
      /:label:thing/,
      inferNoun(name).isPerson && !isLowercase
        ? { who: `{}’s ${noun.singular}`, is: `is {}’s ${noun.singular}` }
        : {},
    ],
    [/^(hometown|origin):label/, { is: 'is from {}' }],
    [/^(breed|species):label:thing/, identity],
    [/^colou?r:label:thing/, { ...attributive, is: 'is {}' }],
    [
      /^material:label:thing/,
      itemNames.some((itemName) => /^(wooden|wooll?en|golden|silken|metallic)$/i.test(itemName))
        ? {}
        : { is: 'is made of {}' },
    ],
    [/^(type|kind|variety|design|style|flavou?r|genre|material):label:thing/, attributive],
    [
      /^(\w+ )?(dish|dessert|pet|animal|bird|fruit|toy|gift|present|item|vehicle|instrument|flower|hat|tool|prize|device|book|snack|treat|food|meal|pastry|vegetable|plant|object|article|prop|possession|belonging|heirloom|antique|ornament|shop|store|clothing|garment|coat|car):label/,
      isLowercase ? { is: 'has the {}' } : {},
    ],
    [/:label:thing/, isLowercase ? {} : attributive],
  ];
}
