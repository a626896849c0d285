import type { speech as en } from '../en/speech';

const LANGUAGE_NAMES = { en: '英語《えいご》', ja: '日本語' };

export const speech: typeof en = {
  title: '読み上げ',
  readCard: (number) => `手がかり${number}を 読み上げる`,
  readStory: 'お話を 読み上げる',
  stop: '読み上げを 止める',
  noVoice: (language) =>
    `この 端末《たんまつ》には ${LANGUAGE_NAMES[language]}の 声が 入っていないので、読み上げが できません。おとなの 人に、設定《せってい》から 声を 入れてもらってね。インターネットの 声は つかいません。`,
  failed: '声を 出せませんでした。音が 出るか たしかめて、もういちど おしてね。',
};
