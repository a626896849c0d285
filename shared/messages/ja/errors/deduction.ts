import type { DeductionErrorDetails, ErrorMessages } from '../../../core/errors';
import { truncateText } from '../../truncate';
import { reasoning } from '../reasoning';
import { describeFound, quote, suggestName } from './fragments';

const LIMIT_NOUNS = {
  card: 'カード',
  statement: '条件',
  group: 'グループ',
  trait: '特徴',
  scale: 'ものさし',
  listed: '1つのリストの項目',
};

export const deductionErrors: ErrorMessages<DeductionErrorDetails> = {
  strayLine: (suggestion) =>
    `この行は宣言ではなく、上に「clue」の行もありません。${suggestName(suggestion) || 'タイトルなら「title:」で始めてください。'}`,
  cardText: () => 'カードの文は引用符で囲み、条件はその下の行に書いてください。',
  unclosedQuote: (closingQuote) => `引用を閉じる ${closingQuote} がこの行にありません。`,
  unexpected: (actual) => `行が終わるはずのところに${quote(actual)}があります。`,
  expectedWord: (word, actual) => `${quote(word)}が${describeFound(actual)}`,
  expectedName: (actual) => `名前が${describeFound(actual)}`,
  expectedRelation: (actual) => `<、<=、=、!=、>=、> のどれかが${describeFound(actual)}`,
  unknownPhrase: (actual, suggestion) =>
    `言い回しの名前は is、not、who、more、less、unit のどれかですが、${quote(actual)}があります。${suggestion ? `${quote(suggestion)}のことですか。` : ''}`,
  unknownPicture: (actual, suggestion) =>
    `${quote(actual)}という名前の絵はありません。${suggestName(suggestion)}`,
  noClueTypes: () => '手がかりの種類を1つ以上選んでください。',
  sizeToGenerate: (minCategories, maxCategories, minItems, maxItems) =>
    `生成できるのは、カテゴリー ${minCategories}〜${maxCategories} 個、項目 ${minItems}〜${maxItems} 個の問題です。`,
  speakerCount: (min, max) => `うそつきの問題は、${min}人から${max}人で作れます。`,
  liarCount: () => 'うそをつく人は、1人か2人、または1人をのぞく全員にしてください。',
  liarGrade: () =>
    '正直者とうそつきの問題は、「ふつう」では作れません。犯人さがしの難しさは、うそをつく人数で決まります。',
  ruleGrade: () => '難易度は考え方で決まります。どちらか一方だけを指定してください。',
  ruleNeedsGrid: () => 'この考え方は、うそつきの問題では使いません。ほかの種類を選んでください。',
  ruleNeedsFeature: (feature) =>
    ({
      repeatedItems: 'この考え方には、同じ項目が何人かに当てはまる問題が必要です。',
      manyRepeatedItems: 'この考え方には、5人以上で、同じ項目が何人かに当てはまる問題が必要です。',
      trait: 'この考え方には、特徴についての手がかりか、何人かに当てはまる項目が必要です。',
      scale: 'この考え方には、背の高さなどをくらべる順序の手がかりが必要です。',
      thirdCategory: 'この考え方には、カテゴリーが3つ以上、項目が4つ以上必要です。',
    })[feature],
  gradeTooHigh: () => '低学年向けの問題は、「やさしい」か「ふつう」で作れます。',
  onlyTraitClues: () =>
    '特徴が少なく全員を区別できないので、特徴の手がかりだけでは答えが一つに決まりません。ほかの種類の手がかりも選んでください。',
  gradeNeedsClueTypes: () =>
    'この大きさでは、「である・ではない」の手がかりだけだと、この難しさになりません。ほかの種類の手がかりも選ぶか、「やさしい」にしてください。',
  gradeNotReached: (closestGrade) =>
    closestGrade
      ? `この難しさの問題は見つかりませんでした。いちばん近いのは「${reasoning.grades[closestGrade]}」です。その難しさにするか、問題を大きくするか、手がかりの種類を増やしてください。`
      : '見つかった問題は、どれもこの難しさに届きませんでした。難しさを下げるか、問題を大きくするか、手がかりの種類を増やしてください。',
  ruleNotNeeded: () =>
    'この難しさの問題は見つかりましたが、選んだ手筋を使うものがありませんでした。問題を大きくするか、手がかりの種類を増やすか、手筋の指定を外してください。',
  cluesInsufficient: () =>
    '選んだ種類の手がかりだけでは、この難しさで答えを 1 つに絞れませんでした。ほかの種類の手がかりも選んでください。',
  gradeNeedsScale: () =>
    'カテゴリーが2つ、または項目が3つの問題を「ふつう」にするには、背の高さなどをくらべる順序の手がかりが必要です。難しさを変えるか、その手がかりを使ってください。',
  themeTooSmall: (categoryCount, itemCount) =>
    `このテーマには、カテゴリーが ${categoryCount} 個、項目が ${itemCount} 個しかありません。`,
  themeTooAdvanced: (readingLevels) =>
    `このテーマは、もっと年上の読者向けです。選べるレベルは ${readingLevels.join('、')} です。`,
  notUnique: () => '配れるのは、解がただ一つの問題だけです。',
  tooFewCards: (cards, people) => `手がかり ${cards} 個では ${people} 人に行きわたりません。`,
  noDeal: (people) =>
    `余分な手がかりが多く、${people} 人全員が必要になるように均等には配れません。班の人数を減らしてください。`,
  dealUndecided: (people) =>
    `${people} 人全員が必要になる均等な配り方は見つかりませんでした。班の人数を減らしてください。`,
  expectedItem: (name) => `ここには項目を1つ書きます。${quote(name)}は項目ではありません。`,
  expectedCategory: (name) => `${quote(name)}は順位（scale）なので、項目がありません。`,
  expectedList: () => 'ここでは everyone や except を使わず、{a, b} のように項目を並べてください。',
  unknownName: (name, suggestion) =>
    `${quote(name)}という名前はありません。${suggestName(suggestion)}`,
  nameNeedsQuotes: (name) =>
    `空白や記号を含む名前は "${truncateText(name)}" のように引用符で囲み、名前の間にはコンマを入れてください。`,
  repeatedName: (name) => `${quote(name)}という名前はすでに使われています。`,
  ambiguousItem: (name, categories) =>
    `${quote(name)}は複数のカテゴリーにあります。${categories.map((category) => quote(`${category}.${name}`)).join('か')}と書いてください。`,
  traitAsSet: (name) => `${quote(name)}は性質（trait）なので、is か is not のあとにだけ書けます。`,
  notOrdered: (name) =>
    `${quote(name)}には値がありません。ordered か circular で宣言してください。`,
  scaleHasNoValues: (name) =>
    `${quote(name)}は値のない順位です。同じ順位どうしを < か > で比べてください。`,
  unevenCircle: (name) => `${quote(name)}の数が等間隔でないため、円の一周の長さが決まりません。`,
  sharedItem: (name) =>
    `「${name}」は何人かに当てはまる項目です。この式には、1人に決まる項目を使ってください。`,
  sumOfSets: () => '3つ以上の値を比べる式では、どの値も項目1つのものにしてください。',
  sumTooLarge: () => 'この式は項の数か合計の種類が多すぎます。小さな式に分けてください。',
  sumsTooLarge: () => 'ここまでの式を合わせると、合計の種類が多すぎます。式を減らしてください。',
  repeatedValue: (first, second) => `${quote(first)}と${quote(second)}は同じ値です。`,
  tooManyDecimals: (maxPlaces) => `小数は第 ${maxPlaces} 位までです。`,
  expectedAmount: (actual) => `2 や 0.5 のような数が${describeFound(actual)}`,
  amountUnit: (amount, category, item) =>
    `${quote(amount)}は${quote(category)}の量として読めません。項目（${quote(item)}など）と同じ単位の数を書いてください。`,
  outlierItem: (item, category) =>
    `${quote(item)}は、${quote(category)}のほかの項目と同じ単位の値として読めません。書き直すか、上から 1, 2, 3… と数えるなら「並び順（ranked）」にしてください。`,
  hashInName: (name) =>
    `「#」から先はコメントになるため、${quote(name)}が途中で切れてしまいます。名前なら引用符で囲み、コメントなら「#」の前後に空白を入れてください。`,
  tooMany: (limitType, max) => `${LIMIT_NOUNS[limitType]}の数は ${max} までです。`,
  unevenLists: (left, right) =>
    `are の両側は同じ個数にしてください（左は ${left} 個、右は ${right} 個）。`,
  eitherNeedsBrackets: () => 'either に使える or は1つです。かっこでまとまりを示してください。',
  tooDeep: (max) => `条件の入れ子は ${max} 段までです。`,
  tooManyStatements: (max) => `まとめて数えられる条件は ${max} 個までです。`,
  tooFewCategories: () => '「category ペット: ねこ, いぬ」のようなカテゴリーが2つ以上必要です。',
  tooManyCategories: (max) => `カテゴリーは ${max} 個までです。`,
  tooManyItems: (max) => `1つのカテゴリーの項目は ${max} 個までです。`,
  unevenCategory: (name, size, first, firstSize) =>
    `${quote(name)}の項目は ${size} 個、${quote(first)}は ${firstSize} 個です。個数をそろえてください。`,
};
