import { describeClues, ROW, DIARY } from '#tests/support/japanese-clues';

describeClues(
  'a name in two categories',
  ROW,
  `
  Ａは赤いシャツを着ている。 => A is シャツの色.赤
  Ａの帽子は青ではない。 => A is not 帽子の色.青
  Ａは赤だ。 => A is シャツの色.赤 | A is 帽子の色.赤`,
);

describeClues(
  'other spellings of names and values',
  DIARY,
  `
  佐藤《さとう》さんは｜午前《ごぜん》9時に来《き》ました。 => 佐藤《さとう》 is 9:00
  すずきさんは九時半に着いた。 => 鈴木《すずき》 is 9:30
  東さんは午後に来た。 => 東 is 13:00
  森さんは月曜ではない。 => 森 is not 月曜日
  森さんは東さんの翌日に来た。 => 曜日(森) = 曜日(東) + 1
  森さんは、東さんより1時間遅く到着した。 => 時刻(森) = 時刻(東) + 60
  森さんは千円を払った。 => 森 is 1000円
  森さんの代金は1500円もしなかった。 => 森 is not {1500円, 2000円}
  読書する人は森さんではない。 => 読書 is not 森
  泳いでいるのは森さんだ。 => 水泳 is 森
  森林公園に行ったのは東さんだ。 => [林公園]`,
);

describeClues(
  "the puzzle's own word for its individuals",
  `
category 動物: うさぎ, きつね, たぬき
category 売り物: ケーキ, 花たば, 絵本`,
  `
  花たばを売っているのは、うさぎではない。 => 花たば is not うさぎ
  たぬきは、花たばを持ってきた動物といっしょに来た。 => assume たぬき is not 花たば
  たぬきは、花たばを持ってきた動物をおどろかせた。 => [動物をおどろかせた]`,
);

describeClues(
  'individuals who are not people',
  `
category 猫: レオ, モモ, ルナ
category 首輪: 赤, 青, 緑`,
  `
  レオは赤い首輪の猫だ。 => レオ is 赤
  レオは赤い首輪の猫をひっかいた。 => [首輪] [猫をひっかいた]`,
);
