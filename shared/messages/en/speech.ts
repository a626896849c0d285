import type { Language } from '../../core/language';

const LANGUAGE_NAMES = { en: 'English', ja: 'Japanese' };

export const speech = {
  title: 'Read aloud',
  readCard: (number: number) => `Read clue ${number} aloud`,
  readStory: 'Read the story aloud',
  stop: 'Stop reading',
  noVoice: (language: Language) =>
    `This device has no ${LANGUAGE_NAMES[language]} voice of its own, so it cannot read aloud. Ask an adult to add one in the device’s speech settings. Online voices are never used.`,
  failed: 'The device’s voice did not start. Check the sound, and try again.',
};
