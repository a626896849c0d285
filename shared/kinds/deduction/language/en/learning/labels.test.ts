import { testLearnedPhrases } from '#tests/support/learned-phrases';

testLearnedPhrases('en', [
  {
    name: 'a participle after a noun gives a simple verb',
    declarations: 'category Crate: P, Q, R\ncategory Cargo: rice, salt, tea',
    texts: ['The crate containing tea is not P.'],
    expected: { 'Q is not salt': 'Q does not contain salt.' },
  },
  {
    name: 'a label keeps the noun before it',
    declarations: 'category Name: Ana, Bo, Cy\ncategory Ward: A, B, C',
    texts: ['Ana is in ward B.'],
    expected: { 'Bo is C': 'Bo is in ward C.' },
  },
  {
    name: 'the story gives a verb that no clue has',
    declarations:
      'category Name: Ana, Bo, Cy\ncategory Town: Ely, Rye, Wem\ncategory Tool: adze, awl, saw',
    story: 'Three cousins met. Each lives in a different town, and each borrowed a different tool.',
    texts: ["The awl wasn't Ana's."],
    expected: {
      'Bo is Rye': 'Bo lives in Rye.',
      'Ely is adze': 'The cousin in Ely borrowed the adze.',
    },
  },
  {
    name: 'an item keeps its head noun under a verb that the author used without it',
    declarations: 'category Child: Ana, Bo, Cy\ncategory Sandwich: egg, ham, jam',
    texts: ['Ana did not bring ham.', 'The child with the egg sandwich is not Bo.'],
    expected: { 'Cy is jam': 'Cy brought the jam sandwich.' },
  },
  {
    name: 'a verb that suits one item only is not learned',
    declarations: 'category Child: Ana, Bo, Cy\ncategory Job: fish, pencils, plants',
    texts: ['The child who feeds the fish is not Ana.', 'Bo sharpens the pencils.'],
    expected: { 'Cy is plants': 'Cy is in charge of the plants.' },
  },
  {
    name: 'a perfect progressive is simplified',
    declarations:
      'category Crate: J, K, L\ncategory Spot: attic, barn, shed\ncategory Load: fan, jug, map',
    texts: ['J had been standing in the attic.', 'K held the fan.', 'L held the jug.'],
    expected: {
      'K is barn': 'K stood in the barn.',
    },
  },
  {
    name: 'the verb of one excuse is not applied to the others',
    declarations: 'category Guest: Ana, Bo, Cy\ncategory Excuse: detour, fog, puncture',
    texts: ['Ana took the detour.'],
    expected: { 'Bo is fog': 'Bo’s excuse was the fog.' },
  },
  {
    name: 'a verb whose object is the category noun suits every item',
    declarations: 'category Attorney: Ana, Bo, Cy\ncategory Case: libel, patent, zoning',
    texts: ['Ana argues the libel case.'],
    expected: { 'Bo is patent': 'Bo argues the patent case.' },
  },
  {
    name: 'a single dislike does not give the verb of a possession',
    declarations: 'category Child: Ana, Bo, Cy\ncategory Sandwich: egg, ham, jam',
    texts: ['Ana does not like ham.', 'The child with the egg sandwich is not Bo.'],
    expected: { 'Cy is jam': 'Cy has the jam sandwich.' },
  },
  {
    name: 'a material and an altitude have default phrases',
    declarations:
      'category Kite: P, Q, R\ncategory Material: nylon, paper, silk\nordered Altitude: 20 m, 40 m, 60 m',
    texts: ['P is not Q.'],
    expected: {
      'P is silk': 'P is made of silk.',
      'paper is "40 m"': 'The paper kite is at 40 m.',
    },
  },
  {
    name: 'a possessive is not a verb in the present tense',
    declarations:
      'category Grower: Ana, Bo, Cy\ncategory Feed: kelp, milk, peat\nordered Weight: 2 lb, 4 lb, 6 lb',
    texts: [
      'Ana’s pumpkin weighed more than the one fed on milk.',
      'Bo’s pumpkin weighed less than Cy’s.',
    ],
    expected: { 'Cy is peat': 'Cy’s pumpkin was fed on peat.' },
  },
  {
    name: 'a verb that a particle narrows to one item is not learned',
    declarations: 'category Name: Ana, Bo, Cy\ncategory Chore: dishes, laundry, trash',
    texts: ['Ana takes out the trash.'],
    expected: { 'Bo is laundry': 'Bo is in charge of the laundry.' },
  },
  {
    name: 'a noun for one item does not replace its predicate',
    declarations: 'category Name: Ana, Bo, Cy\ncategory Instrument: cello, drums, oboe',
    texts: ['The cellist is not Ana.'],
    expected: { 'Bo is {cello, oboe}': 'Bo plays either the cello or the oboe.' },
  },
  {
    name: 'an item with no verb is named with its heading',
    declarations: 'category Name: Ana, Bo, Cy\ncategory Workplace: cafe, farm, pool',
    texts: ['The farm is not Ana’s.'],
    expected: { 'Bo is cafe': 'Bo’s workplace is the cafe.' },
  },
  {
    name: 'a plural noun in the story is not a verb',
    declarations: 'category Name: Ana, Bo, Cy\ncategory Street: Elm, Main, Oak',
    story: 'Three children ran lemonade stands on different streets.',
    texts: ['The child on Main is not Ana.'],
    expected: { 'Bo is Elm': 'Bo is on Elm.' },
  },
  {
    name: 'a place has its own preposition',
    declarations: 'category Name: Ana, Bo, Cy\ncategory Site: beach, orchard, vineyard',
    texts: ['Ana landed in the vineyard.', 'Bo did not land in the orchard.'],
    expected: { 'Cy is {beach, orchard}': 'Cy landed either on the beach or in the orchard.' },
  },
  {
    name: 'a proper name keeps the author’s article',
    declarations: 'category Name: Ana, Bo, Cy\ncategory Peak: Denali, Eiger, Fuji',
    texts: ['Ana climbed Fuji.', 'Bo did not climb Denali.', 'The Eiger was not Ana’s.'],
    expected: { 'Cy is Eiger': 'Cy climbed the Eiger.', 'Cy is Fuji': 'Cy climbed Fuji.' },
  },
  {
    name: 'two alternatives with an indefinite article each keep their noun',
    declarations:
      'category Name: Ana, Bo, Cy\ncategory Towel: duck, fish, star (is "has a {} towel")',
    texts: ['Ana is not Bo.'],
    expected: { 'Cy is {duck, fish}': 'Cy has either a duck towel or a fish towel.' },
  },
  {
    name: 'a repair is work on its item',
    declarations: 'category Name: Ana, Bo, Cy\ncategory Repair: brakes, chain, saddle',
    texts: ['The saddle is not Ana’s.'],
    expected: { 'Bo is chain': 'Bo needs work on the chain.' },
  },
]);
