// The pupils' page as the host serves it, and its address.
import type { Language } from '../core/language';
import type { LessonIdentity } from './state';

/** The name of the meta element that marks the player as a lesson's page, and gives its language. */
export const LESSON_META_NAME = 'lesson';

/** Returns the address that pupils type, such as `192.168.1.20:4711`. */
export const formatAddress = ({ endpoint }: Pick<LessonIdentity, 'endpoint'>): string =>
  `${endpoint.address}:${endpoint.port}`;

/** Returns the link for the QR code. Its fragment stands in for the typed code. */
export const createJoinLink = (lesson: LessonIdentity): string =>
  `http://${formatAddress(lesson)}/#${lesson.joinKey}`;

/** Marks `playerHtml` as a lesson's page. */
export const createLessonPage = (playerHtml: string, language?: Language): string =>
  playerHtml.replace(
    '<title>',
    `<meta name="${LESSON_META_NAME}" content="${language ?? ''}" /><title>`,
  );
