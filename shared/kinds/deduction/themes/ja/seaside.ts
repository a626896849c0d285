export const seaside = `title: 夏休みの 海
type: theme
story: 夏休みに、{names}の {count}人が 海へ 来ました。
reading: child

category 名前: あかり, かいと, こはる, しゅん, すず, たいが, なぎ, みなと, ゆい, りく (who "{}さん", person "子")
category うきわ: 赤, 青, 黄色, みどり, 白, オレンジ, むらさき, 黒, 水色, ピンク (is "{}の うきわを もっている", who "{}の うきわの 子")
  item 赤 (picture "red-circle")
  item 青 (picture "blue-circle")
  item 黄色 (picture "yellow-circle")
  item みどり (picture "green-circle")
  item 白 (picture "white-circle")
  item オレンジ (picture "orange-circle")
  item むらさき (picture "purple-circle")
  item 黒 (picture "black-circle")
  item 水色 (picture "light-blue-circle")
  item ピンク (picture "pink-circle")
ordered 貝がら: 1こ, 2こ, 3こ, 4こ, 5こ, 6こ, 7こ, 8こ, 9こ, 10こ (is "貝がらを {} ひろった", who "貝がらを {} ひろった 子", more "より 貝がらが {} 多い", less "より 貝がらが {} 少ない", most "貝がらが いちばん 多い", least "貝がらが いちばん 少ない", apart "貝がらの 数が {} ちがう")
category かきごおり: あずき, いちご, コーラ, ぶどう, まっ茶, マンゴー, みかん, ミルク, メロン, レモン (is "{}の かきごおりを 食べた", not "{}の かきごおりを 食べていない", who "{}の かきごおりの 子")
  item あずき (picture "beans")
  item いちご (picture "strawberry")
  item コーラ (picture "cup-with-straw")
  item ぶどう (picture "grapes")
  item まっ茶 (picture "teacup-without-handle")
  item マンゴー (picture "mango")
  item みかん (picture "tangerine")
  item ミルク (picture "glass-of-milk")
  item メロン (picture "melon")
  item レモン (picture "lemon")
category すなあそび: 家, 池, おしろ, くじら, 車, ケーキ, トンネル, 船, 山, ロケット (is "{}を 作った", not "{}を 作っていない", who "{}を 作った 子")
  item 家 (picture "house")
  item おしろ (picture "japanese-castle")
  item くじら (picture "spouting-whale")
  item 車 (picture "automobile")
  item ケーキ (picture "shortcake")
  item 船 (picture "ship")
  item 山 (picture "mountain")
  item ロケット (picture "rocket")
ordered とし: 4さい, 5さい, 6さい, 7さい, 8さい, 9さい, 10さい, 11さい, 12さい, 13さい (is "{}である", who "{}の 子", more "より {} 年上である", less "より {} 年下である", most "いちばん 年上である", least "いちばん 年下である")
category 生きもの: イカ, ウニ, エビ, カニ, カメ, クラゲ, タコ, ヒトデ, フグ, ヤドカリ (is "{}を 見つけた", not "{}を 見つけていない", who "{}を 見つけた 子")
  item イカ (picture "squid")
  item エビ (picture "shrimp")
  item カニ (picture "crab")
  item カメ (picture "turtle")
  item クラゲ (picture "jellyfish")
  item タコ (picture "octopus")
  item フグ (picture "blowfish")
category お昼: うどん, おでん, おにぎり, カレー, サンドイッチ, そうめん, たこやき, ホットドッグ, やきそば, ラーメン (is "{}を 食べた", not "{}を 食べていない", who "{}を 食べた 子")
  item おでん (picture "oden")
  item おにぎり (picture "rice-ball")
  item カレー (picture "curry-rice")
  item サンドイッチ (picture "sandwich")
  item ホットドッグ (picture "hot-dog")
  item ラーメン (picture "steaming-bowl")
trait 麦わらぼうし (is "麦わらぼうしを かぶっている", not "麦わらぼうしを かぶっていない")
scale およぐはやさ (more "より およぐのが はやい", less "より およぐのが おそい")

about うきわ "うきわの 色は、みんな ちがいます。"
about 貝がら "貝がらを ひろって くらべたら、同じ 数の 子は いませんでした。"
about かきごおり "みんな、ちがう あじの かきごおりを 食べました。"
about すなあそび "すなはまでは、それぞれ べつの ものを 作りました。"
about とし "としは、一人ずつ ちがいます。"
about 生きもの "いそでは、ちがう 生きものを 一ぴきずつ 見つけました。"
about お昼 "お昼には、べつべつの ものを 食べました。"
about 麦わらぼうし "麦わらぼうしの 子も います。"
about およぐはやさ "およぐ はやさが 同じ 子は いません。"

mystery うきわ
  title "すいかわり名人"
  title "右、左、そこだ！"
  title "すいかが ぱかっ"
  title "目かくしで えいっ"
  title "もっと 前、もっと 前"
  title "ねらいを さだめて"
  title "みごと 大当たり"
  title "すいかは どっち？"
  title "ぼうを ふり上げて"
  title "まっぷたつの すいか"
  evidence "すいかわりでは、{}の うきわの 子が、みごとに すいかを わりました。"
  question "すいかを わったのは、だれでしょう？"
  reveal "すいかを わったのは、{who}さんでした。いちばん 大きな ひと切れを もらいましたよ。"

mystery 貝がら
  title "きらりと 光る もの"
  title "すなはまの たからもの"
  title "貝の 中から"
  title "しんじゅ 見つけた"
  title "海からの おくりもの"
  title "白くて まるい もの"
  title "貝がらひろい"
  title "そっと ひらくと"
  title "なみうちぎわの たから"
  title "いい もの 見つけた"
  evidence "貝がらを {} ひろった 子が、その 中に しんじゅを 見つけました！"
  question "しんじゅを 見つけたのは、だれでしょう？"
  reveal "しんじゅを 見つけたのは、{who}さんでした。夏休みの 絵日記に 書くそうです。"

mystery すなあそび
  title "大きな なみが 来た"
  title "ざぶーん！"
  title "なみに さらわれた"
  title "すなはまの 大じけん"
  title "なみから にげろ"
  title "もう 一回 作ろう"
  title "海の いたずら"
  title "せっかく 作ったのに"
  title "しおが みちて きた"
  title "すなあそびの とちゅうで"
  evidence "ざぶーん！ 大きな なみが 来て、すなの {}が ながされて しまいました。"
  question "それを 作ったのは、だれでしょう？"
  reveal "すなの {}を 作ったのは、{who}さんでした。こんどは、もっと 大きく 作るそうです。"

mystery かきごおり
  title "頭が キーン"
  title "いそいで 食べたら"
  title "つめたい ひと口"
  title "かきごおりに ごようじん"
  title "ゆっくり 食べよう"
  title "しゃりしゃり キーン"
  title "海の 家の かきごおり"
  title "とける 前に"
  title "あわてんぼうは だあれ"
  title "夏の ひんやり おやつ"
  evidence "{}の かきごおりの 子は、いそいで 食べて、頭が キーンと なりました。"
  question "頭が キーンと なったのは、だれでしょう？"
  reveal "頭が キーンと なったのは、{who}さんでした。それでも、おかわりが ほしいそうです。"
`;
