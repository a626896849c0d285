import type { Catalog } from '../en/index';

export const live: Catalog['live'] = {
  start: {
    name: '授業を始める',
    about: '同じネットワークのタブレットから参加します。インターネットもアカウントもいりません。',
    contents: '授業の内容',
    modes: { puzzles: '問題', course: 'レッスン', teams: '班で解く' },
    project: 'プロジェクト',
    all: 'すべて',
    teamsHow:
      '一人ひとりに自分の手がかりだけが届くので、班で話し合って解きます。問題と班は、全員が参加してから決めます。',
    keepForTeams: 'チェックを外した推理の問題は、この授業の中で班の活動に使えます。',
    needsClass: '名簿から自分の名前を選んで参加します。名簿は表計算ソフトから貼り付けられます。',
    tooManyPupils: (maxCount) => `1つの授業に参加できるのは${maxCount}人までです。`,
    confirm: '始める',
    cannotHost:
      'ブラウザのページは接続を受け付けられないため、このサイトでは授業を開けません。デスクトップアプリを使うか、「hitotsu studio --browser」を実行してください。ファイルやリンクでの配布は、ここからできます。',
  },

  running: (title) => `授業中：${title}`,
  open: '授業に戻る',
  leave: 'スタジオへ（授業は続きます）',
  none: '授業は開かれていません。',
  view: '授業の表示',
  tabs: { join: '参加', class: 'クラス', teams: '班' },
  pause: '全員を一時停止',
  resume: '再開',
  pausedNote: '全員を一時停止しています。',
  end: '授業を終える',
  endHow: '全員の接続が切れ、記録は「成績」に入ります。',
  endOffline: (names) =>
    `いま接続していない人：${names.join('、')}。接続が切れている間の記録は端末に残り、その端末で次の授業を開くと「成績」に入ります。`,

  join: {
    scan: 'カメラで よみとってね',
    qr: '参加用の QR コード',
    address: 'または ブラウザに このアドレス',
    code: 'つぎに このコード',
    closed: '参加を締め切りました',
    allow: '参加を受け付ける',
    count: (joinedCount, pupilCount) => `${pupilCount}人中 ${joinedCount}人が参加`,
    release: (name) => `${name}さんの端末を解除`,
    releaseConfirm: '端末を解除',
    releaseHow: 'どの端末からでも、この名前を選べるようになります。',
    workOwner: 'この名前で解いていた人',
    swapHow: (name, otherName) =>
      `記録を${otherName}さんに移します。${otherName}さんの名前の記録があれば${name}さんに移し、2人の端末を解除します。`,
    releaseTip: '名前を選び間違えたときや端末を替えるときは、名前を押して解除します。',
    addPupil: '名簿に追加',
    network: 'ネットワーク',
    confirmNetwork: (address) => `${address} に切り替えますか？`,
    changeNetwork: 'ネットワークを変える',
    networkHow:
      '全員が新しい QR コードで入り直し、名前を選び直します。届いている記録は引き継がれます。',
  },

  help: {
    name: 'つながらないときは',
    unreached: 'まだどの端末からも、このパソコンに届いていません。',
    reached: 'このパソコンに届いた端末があります。つながらない端末のほうを確かめてください。',
    checks: [
      ['同じネットワーク：', 'タブレットとこのパソコンを同じ Wi-Fi につなぎ、VPN は切ります。'],
      [
        'ファイアウォール：',
        'Hitotsu（または「node」）への受信接続を許可します。Windows では、パブリックネットワークでも許可します。',
      ],
      [
        '端末間通信の禁止：',
        '学校やゲスト用の Wi-Fi は、端末どうしの通信を止めていることがあります（プライバシーセパレーター）。管理者に解除を頼むか、テザリングや別のルーターを使います。',
      ],
    ],
    otherNetwork: [
      'ネットワークの選択：',
      'このパソコンにはアドレスが複数あります。別のものを試してください。',
    ],
    printCards: 'ネットワークが使えないときは、問題の「配る」からカードを印刷できます。',
    handOut: '代わりにファイルで配布',
  },

  overview: {
    hold: '全員が解く問題',
    noHold: '各自で選ぶ',
    boards: '盤面',
    nobody: '参加した人の盤面がここに並びます。',
    notJoined: (names) => `未参加：${names.join('、')}`,
    offline: '未接続',
    handedOver: 'ほかの人に交代',
    paused: '一時停止中',
    choosing: '選択中',
    solved: '正解',
    progress: '進み具合',
    solvedCount: (count, puzzleCount) => `${puzzleCount}問中 ${count}問正解`,
    mistakes: (count) => `誤り ${count}`,
    sinceRightMove: '最後の正しい手から',
    drills: (rightCount, wrongCount, shownCount) =>
      `練習中\n正解 ${rightCount}\n誤り ${wrongCount}\n答えを見た ${shownCount}`,
    stuck: 'つまずき中',
    nextStep: (ruleName, clueNumber) =>
      `次の一手：${ruleName}${clueNumber === undefined ? '' : `（手がかり ${clueNumber}）`}`,
    present: '名前を伏せて提示',
  },

  stuck: {
    name: 'つまずいている人',
    threshold: '正しい手がない時間',
    describeThreshold: (seconds) =>
      seconds === 0 ? '問わない' : seconds < 60 ? `${seconds}秒以上` : `${seconds / 60}分以上`,
    nobody: 'つまずいている人はいません。',
    beforeCard: (count, clueNumber) => `${count}人が手がかり ${clueNumber} の手前で止まっています`,
    beforeRule: (count, ruleName) => `${count}人が「${ruleName}」で止まっています`,
    atDrills: (count, lessonName) => `${count}人が「${lessonName}」の練習でつまずいています`,
    afterMistake: (count) => `${count}人が誤りを残したまま止まっています`,
    other: (count) => `${count}人が長い推理の手前で止まっています`,
  },

  hint: {
    send: 'ヒントを送る',
    how: 'それぞれの盤面に合ったヒントが届きます。送るたびに、見る場所、手筋、その一手の順に進みます。',
    write: 'メッセージを書く',
    writeToAll: '全員にメッセージ',
    message: 'メッセージ',
    recipients: (names) => `宛先：${names.join('、')}`,
    sendMessage: '送る',
    sent: '送りました',
  },

  teams: {
    puzzle: '問題',
    noPuzzle:
      '班で解くには、この授業で配っていない推理の問題が必要です。配った問題は、全員がすべての手がかりを見られるためです。スタジオで問題を追加するか自動で作ってから、戻ってください。',
    tooFewPupils: '班は、参加した人で作ります。2人以上の参加が必要です。',
    shuffle: '班をシャッフル',
    teamOf: (name) => `${name}さんの班`,
    deal: '手がかりを配る',
    hand: (numbers) => `手がかり ${numbers.join('、')}`,
    unplayable: 'この問題は、このままでは遊べません。スタジオで開くと理由が分かります。',
    absenceHow:
      '欠席にすると、その班の手がかりを配り直します。盤面はそのままです。1人だけになった人は、ほかの班に入ります。手がかりが足りないとき、あとから入る人は班のだれかと同じ手がかりを持ちます。',
    stop: '班の活動を終える',
    stopHow: '各班の盤面は「成績」に残ります。続きから再開することはできません。',
    addToTeam: '班に入れる…',
    withoutTeam: '班に入っていない人',
    right: '正解',
    wrong: '不正解',
    reopen: 'もう一度考えさせる',
    showBoard: (name) => `${name}の盤面`,
  },

  errors: {
    disconnected: 'Hitotsu が止まっています。もう一度起動すると、授業は続きから再開します。',
    lessonRunning: 'ほかの授業が開かれています。先にそちらを終えてください。',
    noLesson: '授業は終わっています。',
    noNetwork:
      'このパソコンがネットワークにつながっていません。タブレットと同じ Wi-Fi につないでください。',
    listenFailed: (reason) => `このパソコンで接続を受け付けられません。（${reason}）`,
    storageFailed: (reason) =>
      `このパソコンに授業を保存できません。その間の記録は各端末に残ります。（${reason}）`,
    puzzleInHandout: 'この問題は、すべての手がかりを配布済みです。別の問題を選んでください。',
    invalid: 'いまの授業の状態では、その操作はできません。',
  },
};
