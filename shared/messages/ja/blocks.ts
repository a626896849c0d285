import type { Catalog } from '../en/index';

export const blocks: Catalog['blocks'] = {
  tagline: 'ラテン方陣をブロックに分けて合計を示す。',
  panel: 'ブロック',
  syntax: `# マスごとにブロックの名前を書く
a a b
c d b
c d d

# 数のあとに + - * /。6? は記号を隠す。? だけなら手がかりなし
a=3 b=3* c=1- d=?`,

  summary: (size, blocks) => `${size}×${size}、ブロック ${blocks} 個`,
  maximal: '極大',
  ambiguous: (solutions, orMore) =>
    `${solutions} 通り${orMore ? '以上' : ''}。色のついたマスが決まりません`,
  cluesToCome: (blocks) => `手がかりのないブロックが ${blocks} 個あります`,
  makeUnique: '解を一つにする',
  readAsHidden: '記号を隠した問題として読む',
  impossible: 'すべての手がかりに合うラテン方陣はありません',
  conflicting: (clues) =>
    clues === 1 ? '印の手がかりは満たせません' : `印の手がかり ${clues} 個は同時に満たせません`,
  copyKeen: 'Keen の ID をコピー',

  board: '盤面',
  cell: (row, column, clue) => `${row} 行 ${column} 列、ブロック ${clue}`,
  locked: '固定',
  flagged: '矛盾あり',
  views: { board: '盤面', hasse: 'ハッセ図' },
  tools: '道具',
  extend: '広げる',
  carve: '新しく作る',
  shade: '網かけ',
  breakAll: 'すべてばらす',

  way: '作り方',
  ways: { solution: '解から', clues: '手がかりから' },
  aboutSolution: '合計は方陣から決まります。問題を書き写すときは「手がかりから」を選びます。',
  aboutClues: '入力した手がかりから解を求めます。',
  square: 'ラテン方陣',
  size: '大きさ',
  shuffle: 'シャッフル',
  chooseSquare: '選ぶ…',
  offeredSquare: (number) => `方陣 ${number}`,
  squarePrompt: (size) =>
    `1 から ${size} までの数を並べた行を、${size} 行入力するか、下から選んでください。`,
  useSquare: 'この方陣を使う',
  showValues: '数字を表示',
  markWalls: '外せる壁に印をつける',

  selected: '選んだブロック',
  noSelection: 'マスをなぞるとブロックになります。クリックすると手がかりを変えられます。',
  clue: '手がかり',
  operators: { '+': '和', '-': '差', '*': '積', '/': '商' },
  hiddenOperator: 'この記号を隠す',
  hideOperators: '記号をすべて隠す',
  noClue: '手がかりなし',
  lock: '固定',
  breakUp: '1マスずつに分ける',
  offSquare: '方陣がこの手がかりに合いません。',

  diagnostics: {
    name: 'アドバイス',
    maximal: '極大です。どの壁を外しても別の解ができます。',
    removable: (removable, walls) =>
      `壁 ${walls} 枚のうち ${removable} 枚（○）は外せます。${removable < walls ? '× の壁を外すと別の解ができます。' : ''}`,
    untested: (walls) => `あと ${walls} 枚を調べています…`,
    leftUntested: (walls) => `${walls} 枚は調べずに中止しました。`,
    copying: 'ブロックを塗ったら、クリックして手がかりを入力し、Enter で次へ進みます。',
    aboutFilling: '「解を一つにする」を押すと、手がかりを自動で入れ、必要ならブロックを分けます。',
    browse: (total) => `${total} 通りの解を順に見る`,
    solution: (number, total) => `解 ${number} / ${total}`,
    aboutSplit:
      '「解を一つにする」は点線でブロックを分け、必要なら ? に手がかりを入れます。残るのは選んだ答え（なければ解 1）です。',
    splitLocked:
      '選んだ答え（なければ解 1）と、固定したブロックの中だけがちがう解があります。「おまかせで仕上げる」で別の方陣を探すか、色のついたマスがあるブロックの固定を外してください。',
    seekingSplit: '解が一つになる分け方を探しています…',
    conflict: (clues) =>
      clues === 1
        ? '印の手がかりは、どの数を入れても満たせません。'
        : `この ${clues} 個の手がかりが矛盾します。どれか1つを除けば、残りは両立します。`,
    unminimizedConflict: (clues) =>
      `この ${clues} 個の手がかりが矛盾します。矛盾に関係のない手がかりも含まれている可能性があります。`,
    aboutHiddenOperators: (isUnique) =>
      `たし算として読むと解がありません。記号を隠した問題として読むと、解が${isUnique ? 'ただ一つ' : '複数'}あります。`,
    aboutCorrections: '次のどれか1つを直すと、解がただ一つになります（打ち間違えやすい順）。',
    noCorrection: '手がかり1つを直すだけで解が一つになる方法は見つかりませんでした。',
  },

  hasse: {
    above: (merges) => `上：つなぎ方 ${merges} 通り`,
    below: (splits) => `下：分け方 ${splits} 通り`,
    chain: (steps) =>
      steps > 0 ? `1マスずつまでの鎖：${steps} 段` : 'すべて1マス：いちばん下です',
    needsSolution: 'ハッセ図は解の上に描きますが、この手がかりには解がありません。',
  },

  generator: {
    goal: '目標',
    goals: {
      rule: '手筋の練習',
      patterns: '選んだパターンだけ',
      unique: '解がただ一つ',
      maximal: '極大',
      fewest: 'ブロック最少',
    },
    about: {
      easy: '5つのパターンと、少ない組み合わせ、候補の消去だけで解けます。',
      medium: '2マスの予約、行・列に決まる数、最小と最大、短い帯の合計のどれかが必要です。',
      hard: '3〜4マスの予約、奇数と偶数、Xウィング、長めの合計のどれかが必要です。',
      expert: '連鎖、大きなフィッシュ、長い合計や式の両立が必要ですが、場合分けはいりません。',
      rule: '選んだ手筋が必要で、それより上の難易度の手筋はいりません。',
      patterns: '選んだパターンで解け、練習するパターンなしでは解けません。',
      unique: '解が一つである間、ブロックをつなぎます。場合分けが必要なこともあります。',
      maximal: 'これ以上つなぐと解が増えることを証明します。9×9 まで。',
      fewest: 'ブロックが2つになるまで、より少ない問題を探し続けます。',
    },
    rule: '手筋',
    practised: '練習する',
    experiment: 'プリセット：4×4 の実験',
    operators: '計算',
    largest: 'ブロックの上限',
    toSuit: '目標に合わせる',
    cells: (cells) => `${cells} マス`,
    symmetry: '対称性',
    symmetries: { none: 'なし', mirror: '左右対称', half: '点対称', quarter: '90° 回転対称' },
    noSingles: '1マスのブロックなし',
  },

  help: '操作',
  gestures: [
    ['ドラッグ', 'なぞったマスを1つにする'],
    ['太い線をクリック', '2つのブロックをつなぐ'],
    ['細い線をクリック', 'そこでブロックを分ける'],
    ['矢印キー', '移動（Shift で塗る）'],
    ['Ctrl+矢印', 'その向きの壁を外す・作る'],
    ['数字キー、Enter', '手がかりを入力する'],
    ['L', 'ブロックの固定・解除'],
    ['P', '手がかりのピン留め・解除'],
    ['S', 'マスの網かけ・解除'],
    ['Delete', 'マスを切り離す'],
  ],
};
