import { repeatItem, type LiarThemes } from './liar-theme';

export const ja: LiarThemes = {
  liars: [
    {
      title: 'さいごの クッキー',
      readingLevel: 'child',
      story: 'さいごの クッキーが なくなりました。そばに いたのは、{names}の {count}人です。',
      heading: '名前',
      names: ['あおい', 'かいと', 'さくら', 'たくみ', 'なつみ', 'はると', 'まこと', 'ゆうな'],
      phrases: 'who "{}さん"',
      deed: 'is "クッキーを 食べた", not "クッキーを 食べていない", who "クッキーを 食べた 人"',
      question: 'クッキーを 食べたのは、だれでしょう？',
      reveal: '食べたのは {who}さんでした。あした、みんなの 分を やいてくるそうです。',
    },
    {
      title: 'われた まど',
      readingLevel: 'child',
      story:
        'ボールが 当たって、教室の まどが われました。あそんでいたのは、{names}の {count}人です。',
      heading: '名前',
      names: ['いつき', 'うた', 'えま', 'けんた', 'しおり', 'そうた', 'ひなた', 'りく'],
      phrases: 'who "{}さん"',
      deed: 'is "まどを わった", not "まどを わっていない", who "まどを わった 人"',
      question: 'まどを わったのは、だれでしょう？',
      reveal: 'わったのは {who}さんでした。先生に きちんと あやまったそうです。',
    },
    {
      title: '消えた優勝カップ',
      readingLevel: 'junior',
      story: '運動会の朝、優勝カップが消えた。倉庫に入ったのは、{names}の{count}人だ。',
      heading: '名前',
      names: ['あかり', 'かずま', 'こはる', 'しょうた', 'ちひろ', 'なおき', 'みさき', 'ゆうと'],
      phrases: 'who "{}さん"',
      deed: 'is "犯人である", who "犯人"',
      question: '犯人は、だれだろう？',
      reveal: '犯人は{who}さんだった。カップをぴかぴかにみがいていたのだ。',
    },
    {
      title: '夜行列車のサファイア',
      readingLevel: 'adult',
      story:
        '夜行列車でサファイアが盗まれた。警部は、最後尾の車両にいた{names}の{count}人から話を聞いた。',
      heading: '名前',
      names: ['青木', '井上', '江口', '加藤', '工藤', '佐野', '高橋', '中村'],
      phrases: 'who "{}"',
      deed: 'is "犯人である", who "犯人"',
      question: '犯人は、だれだろう？',
      reveal: '犯人は{who}だった。サファイアは、食堂車の砂糖つぼから見つかった。',
    },
    {
      title: '消えた給食のプリン',
      readingLevel: 'junior',
      story: '給食のプリンが、一つ足りない。ワゴンを運んだのは、{names}の{count}人だ。',
      heading: '名前',
      names: ['あやの', 'えいた', 'かのん', 'けいご', 'さとみ', 'たいち', 'のぞみ', 'ひろと'],
      phrases: 'who "{}さん"',
      deed: 'is "犯人である", who "犯人"',
      question: '犯人は、だれだろう？',
      reveal: '犯人は{who}さんだった。休んだ友だちにとどけるつもりだったそうだ。',
    },
    {
      title: '音楽室の落書き',
      readingLevel: 'junior',
      story:
        '音楽室のベートーベンの絵に、ひげがかかれていた。放課後に残っていたのは、{names}の{count}人だ。',
      heading: '名前',
      names: ['いおり', 'かえで', 'こうき', 'しずく', 'そうま', 'つばさ', 'まどか', 'りょう'],
      phrases: 'who "{}さん"',
      deed: 'is "犯人である", who "犯人"',
      question: '犯人は、だれだろう？',
      reveal: '犯人は{who}さんだった。ひげがあるほうが似合うと思ったそうだ。',
    },
    {
      title: '船長の宝の地図',
      readingLevel: 'junior',
      story:
        '船長の部屋から、宝の地図が消えた。その夜に見張りをしていたのは、{names}の{count}人だ。',
      heading: '名前',
      names: ['アベル', 'エリザ', 'カルロ', 'サム', 'ジーナ', 'トマス', 'ハンナ', 'ロイ'],
      phrases: 'who "{}"',
      deed: 'is "犯人である", who "犯人"',
      question: '犯人は、だれだろう？',
      reveal: '犯人は{who}だった。せっかく手に入れた地図を、ずっと上下さかさまに見ていたらしい。',
    },
  ],
  knights: [
    {
      title: 'ふしぎな 森の こびと',
      readingLevel: 'child',
      story:
        '森で、{names}の {count}人の こびとに 会いました。こびとには、2つの タイプが あります。',
      heading: '名前',
      names: ['アン', 'クルル', 'ココ', 'トト', 'ニコ', 'ピノ', 'ミミ', 'ルウ'],
      phrases: 'who "{}"',
      roles: 'タイプ: しょうじきもの, うそつき',
      question: 'だれが しょうじきもので、だれが うそつきでしょう？',
    },
    {
      title: '正直者とうそつきの島',
      readingLevel: 'junior',
      story: '正直者とうそつきの二つの種族がくらす島で、{names}の{count}人に会った。',
      heading: '名前',
      names: ['アキ', 'カイ', 'サラ', 'タオ', 'ナギ', 'ハル', 'マナ', 'ユウ'],
      phrases: 'who "{}"',
      roles: '種族: 正直者, うそつき',
      question: 'だれが正直者で、だれがうそつきだろう？',
    },
    {
      title: 'お城の門番',
      readingLevel: 'junior',
      story:
        'お城の前に、{names}の{count}人の門番が立っている。道をたずねる前に、だれを信じてよいかを見きわめたい。門番には二つのタイプがある。',
      heading: '名前',
      names: ['アルド', 'エマ', 'オットー', 'クララ', 'ダン', 'ニーナ', 'ハンス', 'ベルタ'],
      phrases: 'who "{}"',
      roles: 'タイプ: 正直者, うそつき',
      question: '正直者は、だれだろう？',
    },
  ],
  declareCase({ deed, readingLevel }, speakerCount, liarCount) {
    const [verdict, guilty, innocent, copula] =
      readingLevel === 'child'
        ? ['しらべ', 'はんにん', 'むじつ', 'です']
        : ['真相', '犯人', '無実', 'だ'];
    return `
category ${verdict}: ${guilty}, ${repeatItem(innocent, speakerCount - 1)}
  item ${guilty} (${deed})
category 話: ${repeatItem('本当', speakerCount - liarCount)}, ${repeatItem('うそ', liarCount)}
about ${verdict} "${guilty}は、この 中の 1人${copula}。"
sought: ${guilty}`;
  },
};
