import { clamp } from '#shared/core/clamp';
import { estimateWidthInEms } from '#shared/text/svg';

/** The total width of the longest text that fits a slide at full size. */
const FULL_SIZE_EMS = 105;

/** The font size, in em and at least `minScale`, at which `text` fits a slide. */
export const computeFontScale = (text: string, minScale: number): number =>
  clamp(Math.sqrt(FULL_SIZE_EMS / estimateWidthInEms(text)), minScale, 1);
