export const party = `title: たん生日会
type: theme
story: きょうは、ももちゃんの たん生日会です。{names}の {count}人が、あそびに 来ました。
reading: child

category 名前: あおい, いつき, かえで, けんた, さき, そうた, つむぎ, はると, ひな, れん (who "{}さん", person "子")
category プレゼント: えんぴつ, 絵本, おり紙, クレヨン, シール, パズル, ハンカチ, ぬいぐるみ, ノート, リボン (is "{}を あげた", not "{}を あげていない", who "{}を あげた 子")
  item えんぴつ (picture "pencil")
  item 絵本 (picture "open-book")
  item クレヨン (picture "crayon")
  item パズル (picture "puzzle-piece")
  item ぬいぐるみ (picture "teddy-bear")
  item ノート (picture "notebook")
  item リボン (picture "ribbon")
ordered とし: 5さい, 6さい, 7さい, 8さい, 9さい, 10さい, 11さい, 12さい, 13さい, 14さい (is "{}である", who "{}の 子", more "より {} 年上である", less "より {} 年下である", most "いちばん 年上である", least "いちばん 年下である")
category 風船: 赤, 青, 黄色, みどり, 白, オレンジ, むらさき, 金色, 水色, ピンク (is "{}の 風船を もっている", who "{}の 風船の 子")
  item 赤 (picture "red-circle")
  item 青 (picture "blue-circle")
  item 黄色 (picture "yellow-circle")
  item みどり (picture "green-circle")
  item 白 (picture "white-circle")
  item オレンジ (picture "orange-circle")
  item むらさき (picture "purple-circle")
  item 金色 (picture "gold-circle")
  item 水色 (picture "light-blue-circle")
  item ピンク (picture "pink-circle")
category おやつ: アイス, クッキー, せんべい, ゼリー, たいやき, だんご, チョコ, ドーナツ, プリン, ラムネ (is "{}を 食べている", who "{}を 食べている 子")
  item アイス (picture "soft-ice-cream")
  item クッキー (picture "cookie")
  item せんべい (picture "rice-cracker")
  item だんご (picture "dango")
  item チョコ (picture "chocolate-bar")
  item ドーナツ (picture "doughnut")
  item プリン (picture "custard")
category おめん: うさぎ, おに, かっぱ, きつね, くま, たぬき, てんぐ, ねこ, パンダ, ライオン (is "{}の おめんを つけている", who "{}の おめんの 子")
  item うさぎ (picture "rabbit-face")
  item おに (picture "ogre")
  item きつね (picture "fox")
  item くま (picture "bear")
  item たぬき (picture "raccoon")
  item てんぐ (picture "goblin")
  item ねこ (picture "cat-face")
  item パンダ (picture "panda")
  item ライオン (picture "lion")
ordered じゅんばん: 1番目, 2番目, 3番目, 4番目, 5番目, 6番目, 7番目, 8番目, 9番目, 10番目 (is "{}に 来た", who "{}に 来た 子", more "より {} あとに 来た", less "より {} 前に 来た", unit "つ", most "さいごに 来た", least "さいしょに 来た", after "の すぐ あとに 来た", before "の すぐ 前に 来た", next "の すぐ 前か すぐ あとに 来た", apart "じゅんばんが {} はなれている")
category のみもの: お茶, 牛にゅう, ココア, サイダー, ジュース, スープ, まっ茶, 水, 麦茶, レモネード (is "{}を のんでいる", who "{}を のんでいる 子")
  item お茶 (picture "teacup-without-handle")
  item 牛にゅう (picture "glass-of-milk")
  item ココア (picture "hot-beverage")
  item サイダー (picture "cup-with-straw")
  item ジュース (picture "beverage-box")
  item スープ (picture "bowl-with-spoon")
  item 水 (picture "droplet")
  item レモネード (picture "tropical-drink")
trait めがね (is "めがねを かけている", not "めがねを かけていない")
scale せの高さ (more "より せが 高い", less "より せが ひくい")

about プレゼント "みんな、ちがう プレゼントを あげました。"
about とし "同じ としの 子は いません。"
about 風船 "みんな、色の ちがう 風船を、一つずつ もっています。"
about おやつ "食べている おやつは、みんな ちがいます。"
about おめん "それぞれ、べつの おめんを つけています。"
about じゅんばん "家には、一人ずつ じゅんばんに 来ました。"
about のみもの "のみものは、ちがう ものを 一つずつ えらびました。"
about めがね "めがねを かけている 子も います。"
about せの高さ "せの 高さは、一人ずつ ちがいます。"

mystery 風船
  title "風船が パーン！"
  title "いまの 音、なあに？"
  title "われた 風船"
  title "びっくり したね"
  title "耳を ふさいで"
  title "ふくらませすぎ"
  title "のこったのは ひもだけ"
  title "大きな 音に どっきり"
  title "風船は どこへ？"
  title "しょんぼり しないで"
  evidence "パーン！ {}の 風船が われて しまいました。"
  question "われたのは、だれの 風船でしょう？"
  reveal "われたのは、{who}さんの 風船でした。かわりに、いちばん 大きな 風船を もらいましたよ。"

mystery おめん
  title "もう いいかい"
  title "カーテンの うしろ"
  title "見いつけた！"
  title "かくれんぼ しよう"
  title "まあだだよ"
  title "十まで 数えて"
  title "どこに かくれた？"
  title "おめんが ちらり"
  title "しいっ、しずかに"
  title "ゆれる カーテン"
  evidence "かくれんぼを していると、カーテンの かげから、{}の おめんが ちらり。"
  question "かくれているのは、だれでしょう？"
  reveal "{who}さん、見いつけた！ 足も 見えていましたよ。"

mystery とし
  title "いすとりゲーム"
  title "さいごの いす"
  title "音楽が 止まったら"
  title "すわれたのは だあれ"
  title "ぐるぐる 回って"
  title "いすは 一つだけ"
  title "早い もの がち"
  title "よく 聞いて すわろう"
  title "さいごの 二人"
  title "ゆうしょうは だあれ"
  evidence "いすとりゲームを したら、{}の 子が かちました。"
  question "ゲームに かったのは、だれでしょう？"
  reveal "ゲームに かったのは、{who}さんでした。おり紙の 金メダルを もらいましたよ。"

mystery プレゼント
  title "ありがとうを 言いたいな"
  title "だれからの プレゼント？"
  title "名前の ない はこ"
  title "ももちゃんの お気に入り"
  title "リボンを ほどいたら"
  title "これが ほしかったの"
  title "すてきな おくりもの"
  title "おれいの 手紙"
  title "あけて びっくり"
  title "いちばん うれしい もの"
  evidence "ももちゃんは、{}が とても 気に 入りました。でも、くれた 子の 名前が 書いて ありません。"
  question "くれたのは、だれでしょう？"
  reveal "{}を くれたのは、{who}さんでした。ももちゃんは、大きな 声で「ありがとう」と 言いました。"
`;
