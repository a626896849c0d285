import type { Language } from '../core/language';
import { DEFINITIONS, type Kind, type Puzzles } from '../kinds/registry';

/** Returns the language for sentences about `puzzle`: its own, or else `interfaceLanguage`. */
export const getStepLanguage = <K extends Kind>(
  kind: K,
  puzzle: Puzzles[K],
  interfaceLanguage: Language,
): Language => DEFINITIONS[kind].detectLanguage?.(puzzle, interfaceLanguage) ?? interfaceLanguage;
