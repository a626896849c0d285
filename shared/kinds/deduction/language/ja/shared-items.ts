// The Japanese phrases of items that several individuals may have.
import type { SharedItemRules } from '../renderer/shared-wording';
import { createSpeller } from './spelling';

/** The nouns for a set of individuals, which 同じ modifies directly. */
const COLLECTIVE = /^(組|くみ|班|はん|チーム|クラス|グループ|部屋|へや|階|学年|種族|係|タイプ)$/;

/** The items that describe an individual by themselves. */
const DESCRIPTION =
  /(組|ぐみ|班|チーム|グループ|族)$|^(犯人|はんにん|無実|むじつ|男[性子]|女[性子])$/;

const COLOUR = /^([赤青緑白黒紫紺]|みどり|むらさき|ピンク|オレンジ|.+色)$/;

/** Matches a predicate whose verb can take the category's noun as its object. */
const OBJECT_PREDICATE = /^\{\}([をで] ?(?:買|食べ|飲|のん|注文|頼|当て|育て|あそ|つか|もって).+)$/;

export const sharedItemRules: SharedItemRules = {
  toIndefinite: (phrase) => phrase,

  getItemPredicate({ name, isRole }, categoryPredicate, context) {
    const spell = createSpeller(context.level);
    if (/^(本当|ほんとう?|ホント)$/.test(name)) return spell`{}の ことを 言っている`;
    if (/^(うそ|ウソ|嘘)$/.test(name)) return spell`{}を ついている`;
    if (isRole || DESCRIPTION.test(name)) return '{}である';
    return /^(組|班|チーム)$/.test(context.name) ? `{}${context.name}である` : categoryPredicate;
  },

  describeSameness(categoryNoun, predicate, { level, itemNames }) {
    const spell = createSpeller(level);
    // Those who each have a black fan have the same colour, and not the same fan.
    const isColoured =
      predicate.includes(`の${categoryNoun}`) && itemNames.every((name) => COLOUR.test(name));
    const noun = isColoured ? spell`${categoryNoun}の 色` : categoryNoun;
    const verb = OBJECT_PREDICATE.exec(predicate)?.[1];
    const object = /^(食べ物|飲み物|のみもの)$/.test(noun) ? 'もの' : noun;
    const pair = verb
      ? { is: spell`同じ ${object}${verb}`, not: spell`ちがう ${object}${verb}` }
      : COLLECTIVE.test(noun)
        ? { is: spell`同じ ${noun}である`, not: spell`ちがう ${noun}である` }
        : { is: spell`${noun}が 同じである`, not: spell`${noun}が ちがう` };
    return { pair, relative: { is: spell`{}と ${pair.is}`, not: spell`{}と ${pair.not}` } };
  },
};
