import { academy } from './en/academy';
import { baseball } from './en/baseball';
import { cafe } from './en/cafe';
import { festival } from './en/festival';
import { flats } from './en/flats';
import { hotel } from './en/hotel';
import { party } from './en/party';
import { picnic } from './en/picnic';
import { school } from './en/school';
import { seaside } from './en/seaside';
import { space } from './en/space';
import { voyage } from './en/voyage';

export const en = {
  picnic,
  party,
  academy,
  seaside,
  school,
  festival,
  space,
  baseball,
  flats,
  cafe,
  voyage,
  hotel,
};
