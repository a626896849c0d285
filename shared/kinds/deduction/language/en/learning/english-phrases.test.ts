import fc from 'fast-check';
import { expect, test } from 'vitest';
import { testLearnedPhrases } from '#tests/support/learned-phrases';
import { unwrap } from '../../../../../core/result';
import { deductionFormat } from '../../../format';
import { Lexicon } from '../../lexicon';
import { ClueParser } from '../../parser/clue-parser';
import { sentences } from '../sentences';
import { listEnglishPhrases } from './english-phrases';

testLearnedPhrases('en', [
  {
    name: 'a relative who receives something is not the individual',
    declarations: 'category Name: Ana, Bo, Cy\ncategory Recipient: niece, grandson, sister',
    texts: ["The niece isn't Ana's."],
    expected: { 'Bo is grandson': 'Bo’s recipient is the grandson.' },
  },
  {
    name: 'the story gives a wish and a title',
    declarations: 'category Name: Ash, Bell, Cole\ncategory Sight: lions, owls, seals',
    story: 'Three teachers visit the zoo with Mr. Cole. Each wants to see a different sight.',
    texts: ['Ms. Ash did not choose the lions.', 'Ms. Bell wants to see the owls.'],
    expected: { 'Cole is seals': 'Mr. Cole wants to see the seals.' },
  },
  {
    name: 'the name of a speaker is not a noun for the individuals',
    declarations:
      'category Child: Ana, Bo, Cy\ncategory Pet: cat, dog, fish\nattribute Role: honest, liar',
    texts: ['Ana says "Bo is lying."'],
    expected: { 'Cy is dog': 'Cy has the dog.' },
  },
  {
    name: 'a thing that is named by its owner has its noun once',
    declarations:
      'category Author: Ana, Bo, Cy\ncategory Field: algebra, botany, law\nordered Price: $2, $3, $4',
    texts: [
      "Ana's book costs more than the law book.",
      "The algebra book costs less than Bo's book.",
    ],
    expected: {
      'Cy is law': 'Cy’s book is the law one.',
      'Price(Cy) < Price(Bo)': 'Cy’s book costs less than Bo’s.',
      '{Ana, Bo} is not "$2"': 'Neither Ana’s nor Bo’s book costs $2.',
    },
  },
  {
    name: 'a topic or a possession replaces a relative clause',
    declarations:
      'category Attorney: Ana, Bo, Cy\ncategory Case: libel, patent, zoning\ncategory Pet: cat, dog, hen',
    texts: [
      'Ana argues the libel case.',
      'Bo does not argue the zoning case.',
      'Cy keeps the hen.',
    ],
    expected: {
      'patent is dog': 'The patent attorney keeps the dog.',
      'cat is zoning': 'The attorney with the cat argues the zoning case.',
    },
  },
  {
    name: 'an agent noun is applied to the singular of every item',
    declarations:
      'category Name: Ana, Bo, Cy\ncategory Crop: beans, leeks, onions\nordered Age: 7, 8, 9',
    texts: ['Ana grows beans.', 'The leek grower is not Bo.'],
    expected: { 'Age(onions) > Age(Bo)': 'The onion grower is older than Bo.' },
  },
  {
    name: 'a family and a chore have default phrases',
    declarations: 'category Family: Abbott, Cole, Dyer\ncategory Chore: dishes, ironing, weeding',
    texts: [],
    expected: { 'Cole is weeding': 'The Cole family does the weeding.' },
  },
  {
    name: 'the individuals are the places that the names own and the items are in',
    declarations:
      'category Child: Ana, Bo, Cy\ncategory Coat: anorak, parka, poncho\nordered Peg: 1, 2, 3',
    texts: [
      'The poncho hangs next to the parka.',
      "Ana's peg is to the right of Bo's.",
      'Cy wore the anorak.',
    ],
    expected: {
      'Cy is 2': 'Cy’s peg is number 2.',
      'Bo is parka': 'Bo’s peg has the parka.',
      'Peg(poncho) = Peg(Ana) + 1':
        'The peg with the poncho is directly to the right of Ana’s peg.',
    },
  },
  {
    name: 'a compound of “person” is a person, who takes no verb of a room',
    declarations:
      'category Tradesperson: glazier, painter, plumber\ncategory Room: attic, cellar, study\nordered Day: Monday, Tuesday, Friday',
    texts: ['The study was tackled before the attic.', 'The painter came after the plumber.'],
    expected: { 'glazier is Friday': 'The glazier came on Friday.' },
  },
  {
    name: 'a noun phrase that abbreviates the predicate is kept',
    declarations:
      'category Parcel: P, Q, R\ncategory Town: Ely, Rye, Wem\nordered Weight: 2 kg, 4 kg, 6 kg',
    texts: ['P goes to Ely.', 'The parcel to Rye weighs 2 kg.'],
    expected: { 'Wem is "4 kg"': 'The parcel to Wem weighs 4 kg.' },
  },
  {
    name: 'a journey is named by its destination',
    declarations:
      'category Flight: P, Q, R\ncategory City: Lima, Oslo, Rome\nordered Gate: 1, 2, 3',
    texts: ['P flies to Lima.'],
    expected: { 'Oslo is 2': 'The flight to Oslo is at gate 2.' },
  },
  {
    name: 'occupations that name the individuals are people',
    declarations:
      'category Occupation: baker, maid, nurse\ncategory Tool: adze, awl, saw\nordered Age: 20, 30, 40',
    texts: ['The baker borrowed the awl.', 'The maid borrowed the saw.'],
    expected: {
      'nurse is adze': 'The nurse borrowed the adze.',
      'saw is 30': 'The person who borrowed the saw was 30 years old.',
    },
  },
  {
    name: 'the subject of a clause after “after” is not that of the sentence',
    declarations:
      'category Name: Ana, Bo, Cy\ncategory Object: kite, medal, robot\nordered Day: Monday, Tuesday, Wednesday',
    texts: [
      'Ana had her turn the day after the class saw the robot.',
      'Bo brought the kite.',
      'Cy’s turn was on Monday.',
    ],
    expected: {
      'Cy is medal': 'Cy brought the medal.',
      'Day(Cy) > Day(kite)': 'Cy had a turn after the person with the kite.',
    },
  },
  {
    name: 'a noun phrase with the preposition of the predicate is kept',
    declarations:
      'category Plant: fern, ivy, rose\ncategory Pot: clay, copper, tin\nordered Price: $2, $4, $6',
    texts: ['The fern came in the tin pot.', 'The plant in the clay pot cost $2.'],
    expected: { 'copper is "$4"': 'The plant in the copper pot cost $4.' },
  },
  {
    name: 'the names under “Name” are those of the things that the story counts',
    declarations: 'category Animal: lion, otter, seal\ncategory Name: Bobo, Kiki, Max',
    story: 'A keeper feeds three animals.',
    texts: ['Max is the lion.'],
    expected: { 'Kiki is otter': 'Kiki is the otter.' },
  },
  {
    name: 'a relative is not the individual',
    declarations: 'category Name: Ana, Bo, Cy\ncategory Helper: aunt, brother, dad',
    texts: ['Ana’s helper was the aunt.', 'Bo’s helper was not the dad.'],
    expected: { 'Cy is dad': 'Cy’s helper was the dad.' },
  },
  {
    name: 'the verb of another person is not that of the individual',
    declarations:
      'category Pupil: Ana, Bo, Cy\ncategory Instrument: flute, harp, oboe\ncategory Teacher: Fox, Gray, Hill',
    texts: ['Gray teaches the harp.'],
    expected: { 'Bo is flute': 'Bo plays the flute.' },
  },
  {
    name: 'a verb of two categories is left out of the noun phrase',
    declarations:
      'category Name: Ana, Bo, Cy\ncategory Material: cans, glass, paper\nordered Weight: 2 kg, 4 kg, 6 kg',
    texts: ['Ana collected cans.', 'Bo collected 2 kg more than Cy.'],
    expected: { 'paper is "4 kg"': 'The person with paper collected 4 kg.' },
  },
  {
    name: 'a person whom an individual visits is not a role',
    declarations: 'category Name: Ana, Bo, Cy\ncategory Office: banker, dentist, lawyer',
    texts: ['Ana did not visit the lawyer.'],
    expected: { 'Bo is dentist': 'Bo visited the dentist.' },
  },
  {
    name: 'a plural possession is not the individual',
    declarations:
      'category Grower: Ana, Bo, Cy\ncategory Flower: asters, pansies, tulips\ncategory Colour: pink, red, white',
    texts: [
      'The tulips were red.',
      'The asters were not pink.',
      "Ana's blooms were not white.",
      "Bo's blooms were not red.",
    ],
    expected: { 'Cy is asters': 'Cy had the asters.' },
  },
]);

test('any sequence of words gives only phrases that have their placeholder', () => {
  const puzzle = unwrap(
    deductionFormat.parse(
      'category Guest: Ana, Bo, Cy\ncategory Pet: cat, dog, hen\nordered Seat: 1, 2, 3',
    ),
  );
  const lexicon = new Lexicon(puzzle, sentences);
  const parser = new ClueParser(puzzle);
  const words = `Ana Bo 's the a one cat dog 2 seat pet guest who which that is was n't did has each
    three different sits fed on in of with by before left than more and or , ( ) . ;`.split(/\s+/);
  const texts = fc
    .array(fc.constantFrom(...words), { maxLength: 14 })
    .map((list) => list.join(' '));
  fc.assert(
    fc.property(texts, texts, (text, story) => {
      const reading = { claims: [], senses: [], mentions: parser.findMentions(text) };
      const templates = listEnglishPhrases(lexicon, [{ text, reading }], story).filter(
        ({ id, key }) =>
          key !== 'person' &&
          key !== 'thing' &&
          puzzle.categories.some((category) => category.id === id),
      );
      for (const template of templates) expect(template.text).toContain('{}');
    }),
    { numRuns: 500, seed: 1 },
  );
});
