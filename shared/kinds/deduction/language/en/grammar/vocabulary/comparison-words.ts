// The words that compare, with what each compares and in which direction.
import type { Dimension, OrderWord } from '../../../parser/order-words';
import { expandPattern } from './patterns';

type Row = readonly [dimensions: readonly Dimension[], positive: string, negative: string];

function createTable(rows: readonly Row[]): ReadonlyMap<string, OrderWord> {
  return new Map(
    rows.flatMap(([dimensions, ...patterns]) =>
      patterns.flatMap((pattern, index) =>
        expandPattern(pattern).map((entry): [string, OrderWord] => [
          entry,
          { text: entry, dimensions, sign: index === 0 ? 1 : -1 },
        ]),
      ),
    ),
  );
}

/** Each entry is an adjective, with its comparative and superlative if it has them. */
const ADJECTIVE_ROWS: readonly Row[] = [
  [['quantity'], 'much/more/most|many/more/most', 'little/less/least|few/fewer/fewest'],
  [['quantity', 'size'], 'great/greater/greatest', ''],
  [
    ['size'],
    'big/bigger/biggest|large/larger/largest|spacious',
    'small/smaller/smallest|tiny/tinier/tiniest',
  ],
  [['time'], 'late/later/latest|recent|recently', 'early/earlier/earliest|soon/sooner/soonest'],
  [['age'], 'old/older/oldest|/elder/eldest|senior', 'young/younger/youngest|new/newer/newest'],
  [['stature'], 'tall/taller/tallest|lofty/loftier/loftiest', ''],
  [['stature', 'length'], '', 'short/shorter/shortest'],
  [['length', 'tenure'], 'long/longer/longest', ''],
  [
    ['length'],
    'lengthy/lengthier/lengthiest|broad/broader/broadest|wide/wider/widest|thick/thicker/thickest',
    'narrow/narrower/narrowest|thin/thinner/thinnest|slim/slimmer/slimmest',
  ],
  [
    ['distance'],
    'far/farther/farthest|/further/furthest|distant',
    '/nearer/nearest|/closer/closest',
  ],
  [['depth'], 'deep/deeper/deepest', 'shallow/shallower/shallowest'],
  [
    ['weight'],
    'heavy/heavier/heaviest|hefty/heftier/heftiest|weighty/weightier/weightiest',
    'light/lighter/lightest',
  ],
  [
    ['price'],
    'dear/dearer/dearest|pricey/pricier/priciest|costly/costlier/costliest|expensive|valuable',
    'cheap/cheaper/cheapest|cheaply|affordable|inexpensive',
  ],
  [
    ['speed'],
    'fast/faster/fastest|quick/quicker/quickest|swift/swifter/swiftest|speedy/speedier/speediest|quickly',
    'slow/slower/slowest|slowly',
  ],
  [['merit'], 'good/better/best|well/better/best|successful', 'bad/worse/worst|badly|poorly'],
  [
    ['temperature'],
    'hot/hotter/hottest|warm/warmer/warmest',
    'cold/colder/coldest|cool/cooler/coolest',
  ],
  [['loudness'], 'loud/louder/loudest|noisy/noisier/noisiest', 'quiet/quieter/quietest'],
  [['vertical'], 'high/higher/highest|highly', 'low/lower/lowest'],
];

const ADJECTIVES = [...createTable(ADJECTIVE_ROWS)].map(([entry, word]) => {
  const forms = entry.split('/');
  return { forms, word: { ...word, text: forms.at(1) ?? entry } };
});

const selectDegree = (degree: number): ReadonlyMap<string, OrderWord> =>
  new Map(ADJECTIVES.flatMap(({ forms, word }) => (forms[degree] ? [[forms[degree], word]] : [])));

export const POSITIVES = selectDegree(0);
export const COMPARATIVES = selectDegree(1);
export const SUPERLATIVES = selectDegree(2);

/** Prepositions and adverbs. The first spelling of a meaning is the text of its order word. */
const DIRECTION_ROWS: readonly Row[] = [
  [['time'], 'after|following|subsequent', 'before|preceding|prior|previous'],
  [['vertical'], 'above|over|atop|up|upstairs', 'below|under|beneath|underneath|down|downstairs'],
  [['front'], 'ahead|front|forward', 'behind|back'],
  [['horizontal'], 'right', 'left'],
  [['longitude'], 'east', 'west'],
  [['latitude'], 'north', 'south'],
  [['current'], 'downstream|downriver', 'upstream|upriver'],
  [['rotation'], 'clockwise', 'anticlockwise|counterclockwise'],
];

export const DIRECTIONS = createTable(DIRECTION_ROWS);

/** Returns the order word for `text`, a comparative or a direction that these tables list. */
export function getOrderWord(text: string): OrderWord {
  return COMPARATIVES.get(text) ?? DIRECTIONS.get(text) ?? { text, dimensions: [], sign: 1 };
}

export const reverseOrderWord = (word: OrderWord, text: string): OrderWord => ({
  ...word,
  text,
  sign: word.sign > 0 ? -1 : 1,
});

/** Maps a verb to the order word that holds of its subject. */
export const COMPARISON_VERBS: ReadonlyMap<string, OrderWord> = new Map(
  Object.entries({
    before: 'precede|predate',
    after: 'follow|succeed|postdate',
    better:
      'beat|defeat|best|outdo|outdid|outdone|outperform|outplay|outrank|outplace|edge|pip|outclass|outshine',
    behind: 'trail',
    more: 'exceed|surpass|outscore|outspend|outspent|outbid|outearn|outsell|outsold|outnumber|outpoll|outgross',
    cheaper: 'undercut',
    higher: 'outclimb|outjump',
    farther: 'outdistance|outthrow|outthrew',
    heavier: 'outweigh',
    faster: 'outrun|outran|outpace|outswim|outswam|outsprint',
    longer: 'outlast',
  }).flatMap(([text, verbs]) =>
    verbs.split('|').map((verb) => [verb, getOrderWord(text)] as const),
  ),
);

/** Maps a noun for an end of an order to the direction in which that end lies. */
export const LANDMARKS: ReadonlyMap<string, OrderWord> = new Map(
  Object.entries({
    above: 'top|upper|uppermost|topmost|surface',
    below: 'bottom|bottommost|lowermost|ground',
    ahead: 'front|head|frontmost|foremost',
    behind: 'back|rear|rearmost|backmost',
    left: 'left|leftmost',
    right: 'right|rightmost',
    east: 'east|eastern|easternmost',
    west: 'west|western|westernmost',
    north: 'north|northern|northernmost',
    south: 'south|southern|southernmost',
    before: 'start|beginning',
  }).flatMap(([text, nouns]) =>
    nouns.split('|').map((noun) => [noun, getOrderWord(text)] as const),
  ),
);
