// The nouns that the grammar treats specially. Each list holds singular forms.
import { createWordSet } from './patterns';

/** Nouns for people. A superlative with a gendered one may rank only some of the individuals. */
export const GENDERED_NOUNS = createWordSet(`man woman boy girl lady gentleman guy gal lad lass chap
  fellow bloke male female`);

export const PERSON_NOUNS: ReadonlySet<string> = new Set([
  ...GENDERED_NOUNS,
  ...createWordSet(`person individual child kid youngster teen teenager adult student pupil scholar
    owner buyer purchaser customer client shopper diner guest visitor patron tenant resident occupant
    inhabitant native employee worker member player athlete runner racer swimmer rider driver
    competitor contestant entrant participant candidate applicant speaker presenter performer singer
    musician artist author writer reader eater drinker smoker wearer keeper holder lover fan
    enthusiast expert specialist aficionado buff fiend devotee collector maker grower breeder
    traveler traveller passenger tourist patient suspect witness culprit thief volunteer camper hiker
    bowler golfer angler gardener baker cook chef teacher doctor researcher soloist baseman fielder
    astronaut detective gymnast knight pirate poet recipient scout spy wizard
    soul character name surname`),
]);

/** Nouns that denote someone other than the individual whom the words beside them name. */
export const RELATION_NOUNS =
  createWordSet(`acquaintance assistant aunt boss boyfriend bride brother
  buddy classmate colleague companion cousin coworker dad daughter enemy father fiance fiancee
  flatmate friend girlfriend grandchild granddaughter grandfather grandma grandmother grandpa
  grandparent grandson groom housemate husband mate mentor mom mother mum nephew niece opponent pal
  parent partner relative rival roommate sibling sister son spouse teammate twin uncle wife wive`);

/** Nouns for one position in an order, so that “the seat behind” is directly behind. */
export const POSITION_NOUNS =
  createWordSet(`apartment bay berth booth box cabin chair desk door flat
  floor house lane level locker office period place plot position room row seat session shelf slot
  space spot stall step storey table turn `);

/** Nouns for how well an individual did. */
export const RESULT_NOUNS =
  createWordSet(`score time result mark grade place placing finish position
  rank ranking total prize`);

/** Nouns that can be the object of “won” without being a prize. */
export const CONTEST_NOUNS = createWordSet(`race contest competition game match tournament event
  championship election quiz final sprint marathon heat test class list poll table league exam scoreboard leaderboard chart`);

export const TITLES = createWordSet(`mr mrs ms miss mx dr doctor prof professor sir madam dame lord
  lady captain colonel major rev reverend uncle aunt coach`);

/** Category names whose items denote the individuals themselves, as “the baker” does. */
export const ROLE_NOUNS = createWordSet(`job occupation profession career trade role nationality`);

export const OCCUPATION_SUFFIX = /(er|or|ist|ian|man|[ae]nt|ess|guard|smith)$/;

/** Nouns for occupations that have no agent suffix. */
export const OCCUPATION_NOUNS =
  createWordSet(`architect astronaut athlete barista chef clerk coach cook
  critic detective guide judge maid mechanic medic midwife model nanny nurse paramedic pilot poet priest spy surgeon vet`);

/** Each row lists a country, its adjective and its nouns for people. */
export const DEMONYMS: readonly (readonly string[])[] = `america,usa,american
  argentina,argentine,argentinian australia,australian,aussie austria,austrian belgium,belgian brazil,brazilian
  britain,uk,british,brit,briton canada,canadian chile,chilean china,chinese cuba,cuban
  denmark,danish,dane egypt,egyptian england,english,englishman,englishwoman finland,finnish,finn
  france,french,frenchman,frenchwoman germany,german ghana,ghanaian greece,greek
  holland,netherlands,dutch,dutchman,dutchwoman hungary,hungarian iceland,icelandic,icelander
  india,indian iran,iranian ireland,irish,irishman,irishwoman israel,israeli italy,italian
  jamaica,jamaican japan,japanese kenya,kenyan korea,korean mexico,mexican morocco,moroccan
  nigeria,nigerian norway,norwegian pakistan,pakistani peru,peruvian poland,polish,pole
  portugal,portuguese russia,russian scotland,scottish,scot,scotsman,scotswoman spain,spanish,spaniard
  sweden,swedish,swede switzerland,swiss texas,texan thailand,thai turkey,turkish,turk
  ukraine,ukrainian vietnam,vietnamese wales,welsh,welshman,welshwoman`
  .split(/\s+/)
  .map((row) => row.split(','));

/** Each row lists nouns for one common item. */
export const SYNONYMS: readonly (readonly string[])[] = `rabbit,bunny cat,kitten,kitty,feline
  dog,puppy,pup,canine bicycle,bike football,soccer airplane,aeroplane,plane taxi,cab
  television,tv math,maths,mathematics doctor,physician lawyer,attorney vet,veterinarian
  hamburger,burger doughnut,donut omelet,omelette sofa,couch phone,telephone`
  .split(/\s+/)
  .map((row) => row.split(','));

/** Nouns for what a possessor shares with others, as in “on Ana's team”. */
export const SHARED_ITEM_NOUN = /^(team|side|class|group|floor|table|room)$/;

/** Category names whose items are things, even if they look like nouns for people. */
export const THING_HEADING = /\b(type|kind|breed|boat|tool|item|gift)$/;
