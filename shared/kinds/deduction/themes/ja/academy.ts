export const academy = `title: にんじゃ学校
type: theme
story: 山おくの にんじゃ学校で、{names}の {count}人が しゅぎょうを しています。
reading: child

category 名前: あやめ, かすみ, こたろう, さすけ, しぐれ, すずな, つばき, はやて, ふぶき, らいた (who "{}さん", person "にんじゃ")
category じゅつ: 雨, 岩, 風, かげ, 雲, けむり, 火, 光, 水, 雪 (is "{}の じゅつを つかう", not "{}の じゅつを つかわない", who "{}の じゅつの にんじゃ")
  item 雨 (picture "cloud-with-rain")
  item 岩 (picture "rock")
  item 風 (picture "wind-face")
  item 雲 (picture "cloud")
  item けむり (picture "dashing-away")
  item 火 (picture "fire")
  item 光 (picture "sparkles")
  item 水 (picture "droplet")
  item 雪 (picture "snowflake")
ordered へや: 1かい, 2かい, 3かい, 4かい, 5かい, 6かい, 7かい, 8かい, 9かい, 10かい (is "へやが {}である", who "{}の にんじゃ", more "より {} 上で ねている", less "より {} 下で ねている", most "いちばん 上で ねている", least "いちばん 下で ねている", after "の すぐ 上で ねている", before "の すぐ 下で ねている", next "の すぐ 上か すぐ 下で ねている", apart "へやが {}分 はなれている")
category ずきん: 赤, 青, 黄色, みどり, 白, 黒, むらさき, 茶色, はい色, ピンク (is "{}の ずきんを かぶっている", who "{}の ずきんの にんじゃ")
  item 赤 (picture "red-circle")
  item 青 (picture "blue-circle")
  item 黄色 (picture "yellow-circle")
  item みどり (picture "green-circle")
  item 白 (picture "white-circle")
  item 黒 (picture "black-circle")
  item むらさき (picture "purple-circle")
  item 茶色 (picture "brown-circle")
  item はい色 (picture "grey-circle")
  item ピンク (picture "pink-circle")
category おとも: 犬, がま, からす, こうもり, さる, たか, ねこ, ねずみ, ふくろう, むささび (is "{}を つれている", who "{}を つれた にんじゃ")
  item 犬 (picture "dog-face")
  item がま (picture "frog")
  item からす (picture "blackbird")
  item こうもり (picture "bat")
  item さる (picture "monkey-face")
  item たか (picture "eagle")
  item ねこ (picture "cat-face")
  item ねずみ (picture "mouse-face")
  item ふくろう (picture "owl")
category どうぐ: かぎなわ, 刀, かさ, しゅりけん, せんす, 竹づつ, はしご, ふえ, ふろしき, まきびし (is "{}を もっている", not "どうぐが {}ではない", who "{}を もった にんじゃ")
  item かぎなわ (picture "hook")
  item 刀 (picture "dagger")
  item かさ (picture "umbrella")
  item せんす (picture "folding-hand-fan")
  item はしご (picture "ladder")
  item ふえ (picture "flute")
ordered とし: 6さい, 7さい, 8さい, 9さい, 10さい, 11さい, 12さい, 13さい, 14さい, 15さい (is "{}である", who "{}の にんじゃ", more "より {} 年上である", less "より {} 年下である", most "いちばん 年上である", least "いちばん 年下である")
category かくれが: 池, いど, 草むら, くら, すいしゃ, 竹やぶ, 天じょう, ほらあな, やね, ゆか下 (is "{}に かくれる", not "{}には かくれない", who "{}に かくれる にんじゃ")
trait およぎ (is "およぎが とくいである", not "およぎが とくいではない")
scale 足のはやさ (more "より 足が はやい", less "より 足が おそい")

about じゅつ "つかえる じゅつは 一つずつで、同じ ものは ありません。"
about へや "夜は、高い とうの {first}から {last}に、一人ずつ わかれて ねています。"
about ずきん "ずきんの 色は、みんな ちがいます。"
about おとも "それぞれ、べつの どうぶつを おともに つれています。"
about どうぐ "手には、ちがう どうぐを 一つずつ もっています。"
about とし "同じ としの にんじゃは いません。"
about かくれが "かくれる ところは、一人ずつ べつべつです。"
about およぎ "およぎが とくいな にんじゃも います。"
about 足のはやさ "足の はやさも、それぞれ ちがいます。"

mystery ずきん
  title "きえた まきもの"
  title "まきものを さがせ"
  title "ちらりと 見えた ずきん"
  title "先生の たからもの"
  title "まきものは どこだ"
  title "ひみつの まきもの"
  title "ずきんの うしろすがた"
  title "ドロンと きえた"
  title "からっぽの はこ"
  title "にんじゃを おいかけろ"
  evidence "ある日、先生の まきものが なくなりました。{}の ずきんが、ちらりと 見えたそうです。"
  question "まきものを とったのは、だれでしょう？"
  reveal "まきものを とったのは、{who}さんでした。のりまきと まちがえたのだそうです。"

mystery へや
  title "ま夜中の うなり声"
  title "とうに おばけが いる？"
  title "ゴーゴーの なぞ"
  title "ねむれない 夜"
  title "くらやみの 大きな 音"
  title "こわくて ねむれない"
  title "音の 正体"
  title "ふとんを かぶって"
  title "夜の にんじゃ学校"
  title "そっと のぞいて みよう"
  evidence "ある 夜、{}から、ゴーゴーと こわい 音が 聞こえて きました。"
  question "そこで ねているのは、だれでしょう？"
  reveal "{}で ねているのは、{who}さんでした。こわい 音は、ただの いびきだったのです。"

mystery おとも
  title "だんごどろぼう"
  title "のこったのは くしだけ"
  title "くいしんぼうは だれ？"
  title "先生の おやつ"
  title "だんごが ない！"
  title "ぺろりと ひと口"
  title "おやつの 時間の じけん"
  title "おともは はらぺこ"
  title "先生 がっかり"
  title "だんごの ゆくえ"
  evidence "たいへん！ だれかの {}が、先生の だんごを 食べて しまいました。"
  question "先生に あやまったのは、だれでしょう？"
  reveal "先生に あやまったのは、{who}さんでした。おわびに、だんごを 百こ 作ったそうです。"

mystery どうぐ
  title "にんじゃの わすれもの"
  title "おしろに しのびこめ"
  title "おとしものに ごようじん"
  title "ぬき足 さし足"
  title "しまった！"
  title "うっかり にんじゃ"
  title "テストの 日の しっぱい"
  title "おしろの おとしもの"
  title "そろり そろり"
  title "これは だれの どうぐ？"
  evidence "おしろに しのびこむ テストの 日、だれかが {}を おとして しまいました。"
  question "おとしたのは、だれでしょう？"
  reveal "{}を おとしたのは、{who}さんでした。とのさまが、わらって とどけて くれました。"
`;
