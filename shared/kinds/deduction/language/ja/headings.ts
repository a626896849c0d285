// What the name of a category says about its items.

/** Matches a measure of a thing. If the individuals are people, it is of something that they have. */
export const THING_MEASURE =
  /^(値段|ねだん|価格|標高|重さ|長さ|大きさ|ページ数|(上映|演奏|再生)時間|樹齢|割引率|[製制]作年)/;

/** Matches the year in which a thing was published or made, which no person has. */
export const ORIGIN_YEAR = /^(刊行|出版|発行|発売|公開|製造)年$/;

/** Matches a property of a thing that the heading does not name. */
export const PROPERTY_HEADING = /^(色|いろ|カラー|柄|がら|もよう|模様|味|あじ|形|かたち|具)$/;

/** Matches a heading whose items are too unlike to share a predicate, as 徒歩 and 電車 are. */
export const ABSTRACT_HEADING = /^(症状|理由|原因|失敗|悩み|言い訳|行き方|.*(手段|方法))$/;

/** Matches a heading that classifies a thing, and does not name it. */
export const CLASS_HEADING = /ジャンル|分野|種|しゅるい|題材/;

/** Matches the heading of an activity, whose items are its products and not kinds of it. */
export const ACTIVITY_HEADING = /.(あそび|遊び|づくり|作り|つり|釣り|すくい)$/;

/** Matches a time, a count, a means or the weather of an event that the heading does not name. */
const CIRCUMSTANCE_HEADING =
  /^(曜日|[年月日]|日付|日にち|日程|日時|時[期刻間]帯?|時こく|じかん|季節|数|かず|手段|方法|天気|天候)$/;

/** Whether a person can be said to have a `heading`, as in Aの傘. Nobody has a 時期 or a 色. */
export const isPersonalAttribute = (heading: string): boolean =>
  !PROPERTY_HEADING.test(heading) && !CIRCUMSTANCE_HEADING.test(heading);

/** Matches a heading that names an order, so that の順番 after it would repeat it. */
export const ORDER_HEADING = /(順[番序位]?|じゅん(ばん|番|い)?)$/;
