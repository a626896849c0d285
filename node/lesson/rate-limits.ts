import { createHash, timingSafeEqual } from 'node:crypto';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import type { JoinError } from '#shared/lesson/protocol';
import type { LessonIdentity } from '#shared/lesson/state';

/** `duration` is in seconds. `docs/live-lessons.md` states these. */
export const RATE_LIMITS = {
  wrongCodesPerDevice: { points: 5, duration: 60 },
  wrongCodesPerAddress: { points: 120, duration: 300 },
  wrongCodesPerLesson: { points: 360, duration: 300 },
  messagesPerDevice: { points: 200, duration: 2 },
  /** HTTP requests, WebSocket handshakes included. A whole class may share one address. */
  requestsPerAddress: { points: 3000, duration: 10 },
} as const;

/** Consumes a point of `key`, and resolves to whether there was one. */
export const tryConsume = (limiter: RateLimiterMemory, key: string): Promise<boolean> =>
  limiter.consume(key).then(
    () => true,
    () => false,
  );

export const hashSecret = (secret: string): Buffer => createHash('sha256').update(secret).digest();

const isSameSecret = (first: string, second: string): boolean =>
  timingSafeEqual(hashSecret(first), hashSecret(second));

/** Checks a lesson's code, and limits the rate of wrong ones. Right ones cost nothing. */
export class CodeChecker {
  private readonly deviceLimiter = new RateLimiterMemory(RATE_LIMITS.wrongCodesPerDevice);
  private readonly addressLimiter = new RateLimiterMemory(RATE_LIMITS.wrongCodesPerAddress);
  private readonly lessonLimiter = new RateLimiterMemory(RATE_LIMITS.wrongCodesPerLesson);

  constructor(private readonly lesson: LessonIdentity) {}

  /** Resolves to `undefined` if `code` admits the device. */
  async checkCode(
    code: string,
    deviceKey: string,
    address: string,
  ): Promise<JoinError | undefined> {
    // The key is too long to guess, so the QR code works even while typed codes are blocked.
    if (isSameSecret(code, this.lesson.joinKey)) return undefined;
    // Narrowest first, so that a blocked device spends nothing of the limits that it shares.
    const limits = [
      [this.deviceLimiter, deviceKey],
      [this.addressLimiter, address],
      [this.lessonLimiter, this.lesson.id],
    ] as const;
    for (const [limiter, key] of limits)
      if (!(await tryConsume(limiter, key))) return 'tooManyAttempts';
    if (!isSameSecret(code, this.lesson.code)) return 'wrongCode';
    for (const [limiter, key] of limits) await limiter.reward(key);
    return undefined;
  }
}
