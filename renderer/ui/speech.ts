// Speaks with on-device voices only: a voice that is not `localService` sends the text to a server.
import type { Language } from '#shared/core/language';
import { applyReadings } from '#shared/text/furigana';

/** Chromium lists its voices some time after the first request, and never reports an empty list. */
const VOICE_TIMEOUT_MS = 1000;

/** A little below the default of 1, for young listeners. */
const SPEECH_RATE = 0.9;

export interface SpokenLine {
  /** May have furigana. */
  readonly text: string;
  readonly language: Language;
}

export type SpeechOutcome =
  | { readonly status: 'ended' | 'failed' }
  | { readonly status: 'noVoice'; readonly language: Language };

/** Aborts the current call of `speakLines`. */
let activeController: AbortController | undefined;

async function loadVoices(): Promise<SpeechSynthesisVoice[]> {
  if (!('speechSynthesis' in globalThis)) return [];
  if (speechSynthesis.getVoices().length === 0)
    await new Promise((resolve) => {
      speechSynthesis.addEventListener('voiceschanged', resolve, { once: true });
      setTimeout(resolve, VOICE_TIMEOUT_MS);
    });
  return speechSynthesis.getVoices();
}

function selectLocalVoice(
  voices: readonly SpeechSynthesisVoice[],
  language: Language,
): SpeechSynthesisVoice | undefined {
  const localVoices = voices.filter(
    ({ localService, lang }) => localService && lang.toLowerCase().split(/[-_]/)[0] === language,
  );
  return localVoices.find((voice) => voice.default) ?? localVoices.at(0);
}

/** Resolves to `false` if synthesis fails, and to `true` if it ends or is cancelled. */
function speakText(text: string, voice: SpeechSynthesisVoice): Promise<boolean> {
  const utterance = new SpeechSynthesisUtterance(applyReadings(text));
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = SPEECH_RATE;
  return new Promise((resolve) => {
    utterance.onend = () => resolve(true);
    utterance.onerror = ({ error }) => resolve(error === 'canceled' || error === 'interrupted');
    speechSynthesis.speak(utterance);
  });
}

/** Speaks `lines` in turn, until `controller` is aborted. A later call aborts it too. */
export async function speakLines(
  lines: readonly SpokenLine[],
  controller: AbortController,
): Promise<SpeechOutcome> {
  activeController?.abort();
  activeController = controller;
  const voices = await loadVoices();
  for (const { text, language } of lines) {
    if (controller.signal.aborted) break;
    const voice = selectLocalVoice(voices, language);
    if (!voice) return { status: 'noVoice', language };
    controller.signal.onabort = () => speechSynthesis.cancel();
    const isSpoken = await speakText(text, voice);
    controller.signal.onabort = null;
    if (!isSpoken) return { status: 'failed' };
  }
  return { status: 'ended' };
}
