export const picnic = `title: 森の ピクニック
type: theme
story: きょうは いい お天気。{names}が、森へ ピクニックに 来ました。
reading: child

category どうぶつ: うさぎ, かえる, きつね, くま, さる, たぬき, ねこ, ねずみ, パンダ, りす (who "{}さん", person "子")
  item うさぎ (picture "rabbit-face")
  item かえる (picture "frog")
  item きつね (picture "fox")
  item くま (picture "bear")
  item さる (picture "monkey-face")
  item たぬき (picture "raccoon")
  item ねこ (picture "cat-face")
  item ねずみ (picture "mouse-face")
  item パンダ (picture "panda")
  item りす (picture "chipmunk")
category くだもの: いちご, かき, すいか, なし, バナナ, ぶどう, みかん, メロン, もも, りんご (is "{}を 食べている", who "{}を 食べている 子")
  item いちご (picture "strawberry")
  item すいか (picture "watermelon")
  item なし (picture "pear")
  item バナナ (picture "banana")
  item ぶどう (picture "grapes")
  item みかん (picture "tangerine")
  item メロン (picture "melon")
  item もも (picture "peach")
  item りんご (picture "red-apple")
ordered とし: 3さい, 4さい, 5さい, 6さい, 7さい, 8さい, 9さい, 10さい, 11さい, 12さい (is "{}である", who "{}の 子", more "より {} 年上である", less "より {} 年下である", most "いちばん 年上である", least "いちばん 年下である")
category ぼうし: 赤, 青, 黄色, みどり, 白, 黒, むらさき, 茶色, 水色, ピンク (is "{}の ぼうしを かぶっている", who "{}の ぼうしの 子")
  item 赤 (picture "red-circle")
  item 青 (picture "blue-circle")
  item 黄色 (picture "yellow-circle")
  item みどり (picture "green-circle")
  item 白 (picture "white-circle")
  item 黒 (picture "black-circle")
  item むらさき (picture "purple-circle")
  item 茶色 (picture "brown-circle")
  item 水色 (picture "light-blue-circle")
  item ピンク (picture "pink-circle")
category おもちゃ: けん玉, こま, シャボン玉, たいこ, つみ木, なわとび, 人形, 風船, ボール, ラッパ (is "{}で あそんでいる", who "{}で あそんでいる 子")
  item シャボン玉 (picture "bubbles")
  item たいこ (picture "drum")
  item 人形 (picture "nesting-dolls")
  item 風船 (picture "balloon")
  item ボール (picture "soccer-ball")
  item ラッパ (picture "trumpet")
category おにぎり: うめ, えび, こんぶ, さけ, しお, たらこ, ツナ, のり, みそ, わかめ (is "{}の おにぎりを もっている", who "{}の おにぎりの 子")
ordered どんぐり: 1こ, 2こ, 3こ, 4こ, 5こ, 6こ, 7こ, 8こ, 9こ, 10こ (is "どんぐりを {} ひろった", who "どんぐりを {} ひろった 子", more "より どんぐりが {} 多い", less "より どんぐりが {} 少ない", most "どんぐりが いちばん 多い", least "どんぐりが いちばん 少ない", apart "どんぐりの 数が {} ちがう")
category 花: あさがお, きく, コスモス, すみれ, たんぽぽ, チューリップ, ばら, ひまわり, ゆり, れんげ (is "{}を つんだ", not "{}を つんでいない", who "{}を つんだ 子")
trait 長ぐつ (is "長ぐつを はいている", not "長ぐつを はいていない")
scale 足のはやさ (more "より 足が はやい", less "より 足が おそい")

about くだもの "みんな、ちがう くだものを 食べています。"
about とし "同じ としの 子は いません。"
about ぼうし "ぼうしの 色は、みんな ちがいます。"
about おもちゃ "それぞれ、べつの おもちゃで あそんでいます。"
about おにぎり "みんな、ちがう あじの おにぎりを 一つずつ もっています。"
about どんぐり "ひろった どんぐりの 数は、ばらばらです。"
about 花 "のはらでは、ちがう 花を 一本ずつ つみました。"
about 長ぐつ "長ぐつを はいている 子も います。"
about 足のはやさ "足の はやさも、それぞれ ちがいます。"

mystery ぼうし
  title "きえた ケーキ"
  title "ケーキは どこへ？"
  title "からっぽの おさら"
  title "ぼうしを おいかけろ"
  title "ケーキが にげた？"
  title "木の かげの ぼうし"
  title "おやつが ないよ"
  title "かごの 中は からっぽ"
  title "まって、その ケーキ"
  title "ケーキを さがそう"
  evidence "あれれ、ケーキが ありません！ {}の ぼうしの 子が、もって 行ったようです。"
  question "ケーキを もって 行ったのは、だれでしょう？"
  reveal "ケーキを もって 行ったのは、{who}さんでした。ありに 食べられないように、かくして くれたのです。"

mystery とし
  title "森の たん生日"
  title "ろうそく ふうっ"
  title "ないしょの おいわい"
  title "おめでとうを 言おう"
  title "一つ 大きく なったよ"
  title "きょうは とくべつな 日"
  title "みんなで 歌おう"
  title "きょうの しゅやく"
  title "おいわいの ピクニック"
  title "森の みんなで おめでとう"
  evidence "じつは、きょう {}に なったばかりの 子が います。"
  question "きょうが たん生日なのは、だれでしょう？"
  reveal "きょうが たん生日なのは、{who}さんでした。おたん生日、おめでとう！"

mystery おにぎり
  title "おにぎり ころりん"
  title "まてまて おにぎり"
  title "ころころ どこまで"
  title "にげた おべんとう"
  title "さかみち ころころ"
  title "おむすびの さんぽ"
  title "あっ、おとしちゃった"
  title "おにぎりと かけっこ"
  title "止まれ、おにぎり"
  title "草の 上を ころころ"
  evidence "あっ、{}の おにぎりが、ころころ ころがって 行きます！"
  question "おにぎりを おとしたのは、だれでしょう？"
  reveal "おにぎりを おとしたのは、{who}さんでした。みんなが 少しずつ 分けて くれましたよ。"

mystery くだもの
  title "くいしんぼうの ことり"
  title "ひと口 ちょうだい"
  title "空からの おきゃくさん"
  title "ことりの おやつ"
  title "ピピピ、おいしいね"
  title "小さな くちばし"
  title "なかよく 半分こ"
  title "ことりも ピクニック"
  title "どうぞ めしあがれ"
  title "あまい においに さそわれて"
  evidence "そこへ ことりが とんで 来て、{}を ひと口 もらいました。"
  question "ことりに 分けて あげたのは、だれでしょう？"
  reveal "ことりに 分けて あげたのは、{who}さんでした。ことりは、おれいに 歌を 歌って くれました。"
`;
