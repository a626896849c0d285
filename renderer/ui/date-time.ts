import { memoize } from '#shared/core/memoize';
import { language } from './language';

const getFormat = memoize(
  (locale: string) => new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' }),
);

/** Formats `time`, in ms since the epoch, in the current language. */
export const formatDateTime = (time: number): string => getFormat(language.value).format(time);
