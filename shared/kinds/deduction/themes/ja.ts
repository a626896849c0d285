import { academy } from './ja/academy';
import { baseball } from './ja/baseball';
import { cafe } from './ja/cafe';
import { festival } from './ja/festival';
import { flats } from './ja/flats';
import { hotel } from './ja/hotel';
import { party } from './ja/party';
import { picnic } from './ja/picnic';
import { school } from './ja/school';
import { seaside } from './ja/seaside';
import { space } from './ja/space';
import { voyage } from './ja/voyage';

export const ja = {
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
