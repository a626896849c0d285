import { expect, test } from 'vitest';
import { addModal, toPluralConditional } from './inflection';

test.each([
  ['is in row 2', 'would be in row 2'],
  ['does not keep the cat', 'would not keep the cat'],
  ['wore the red scarf', 'would have worn the red scarf'],
  ['was not from Cork', 'would not have been from Cork'],
  ['can make snow', 'would be able to make snow'],
])('the conditional of “%s” is “%s”', (predicate, expectedForm) => {
  expect(addModal(predicate, 'would')).toBe(expectedForm);
});

test.each([
  [' both have a parrot', ' would both have a parrot'],
  [' all feed the ducks', ' would all feed the ducks'],
  [' both ate soup', ' would both have eaten soup'],
  [' are both liars', ' would both be liars'],
  [' were all late', ' would all have been late'],
])('the conditional of “%s” is “%s”', (text, expected) => {
  expect(toPluralConditional(text)).toBe(expected);
});
