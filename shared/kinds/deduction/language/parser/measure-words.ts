// The words, in either language, that suggest or rule out a measure.

/** Nouns that count positions in any order, as in “two places later”. */
export const STEP_NOUN =
  /^(place|position|spot|slot|step|space|turn|段階|つ|個|こ|人|にん|番|ばん)$/;

export const SCORE_UNIT = /^(?:(?:point|mark|vote|goal)s?|[点票])$/;

/** Verbs that say where someone is, so that “lives above” compares floors and not rents. */
export const LOCATIVE_VERB =
  /^(?:(?:live|reside|lodge|stay|sleep|sit|stand|hang)[sd]?|stayed|slept|sat|stood|hung)$|^(?:住|すん|暮ら|泊ま|座|すわ)/;

/** Verbs that say when something happens, so that “arrived between” compares times and not floors. */
export const TEMPORAL_VERB =
  /^(?:(?:arriv|depart|join|mov|start)(?:e?s|ed?|ing)?|came|began|went)$|^(?:到着|出発|入[居社会学部]|引っ越)/;

/** Other past forms, which may tell of an event in time, apart from those that give a position. */
export const EVENT_VERB =
  /^(?!(?:park|moor|seat|plac|position|locat|situat|sandwich|plant|flank|number)ed$)(?:\w{3,}ed|spoke|sang|got|took)$/;

/** The counts of which more always wins. A score may be in golf, and points may be penalties. */
export const GAIN_NAME =
  /^(votes|goals|runs|wins|(?:amount |money )?raised|takings|sales|profit|winnings|得点|点数|得票数?|票数|視力|段位|売れた数|杯数|[個回歩冊本枚]?数|かず|てんすう)$/i;

/** The names of a score, which is a gain only if it is counted in points. */
export const SCORE_NAME = /^(スコア|成績)$/;

/** The names of numbers that competitors wear, which order no event. */
export const BIB_NAME =
  /^(?:(?:bib|jersey|shirt|vest)s?(?: (?:number|no\.?)s?)?|(?:race|squad) numbers?)$|ゼッケン|背番号/i;

/** The names of positions that may be the result of a contest, as a `Lane` and a `House` are not. */
export const RESULT_POSITION_NAME = /\b(?:position|spot)s?\b|位置/i;

export const FINISH_VERB = /^(?:finish|ゴール|ごーる)/;

export const MONTH_UNIT = /^(months?|[かヶカケヵ箇]月)$/;

/** The counters by which an age differs: “two years older” is 2つ上. */
export const AGE_COUNTER = /^(つ|個|こ)$/;

export const ROOM_NAME = /部屋|へや|号室|ロッカー/;

export const AGE_NAME = /年齢|年れい|^とし$/;

/** The names of an order that has no event of its own, and so is that of any verb. */
export const TURN_NAME = /^(?:order|turn|sequence|順番?|順序|じゅんばん)$/i;
