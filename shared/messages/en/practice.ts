import { formatCount } from './format-count';

const formatDistance = (distance: number): string =>
  distance === 0 ? 'exactly' : `${distance} away`;

export const practice = {
  name: 'Play a new one',
  options: 'Change puzzle',
  kind: 'Kind',
  size: 'Size',
  hiddenOperators: '? (hidden signs)',
  another: 'Another',
  kept: 'Your unfinished puzzle is kept in My progress.',
  resume: 'Finish it',

  countdown: {
    name: 'Countdown round',
    rules:
      'Get as near to the target as you can before the time runs out, with +\u00a0−\u00a0×\u00a0÷ and each number at most once. No fractions or negative numbers. Your nearest value scores 10 points if it is exact, 7 within 5, and 5 within 10. Some targets cannot be made.',
    largeTiles: 'Large numbers',
    seconds: (seconds: number) => `${seconds} seconds`,
    start: 'Start the clock',
    next: 'Next round',
    timeLeft: 'Time left',
    nearestSoFar: (value: string, distance: number) =>
      `Nearest so far: ${value} (${formatDistance(distance)})`,
    declare: 'Finish now',
    points: (points: number) => formatCount(points, 'point'),
    draw: (target: string, numbers: readonly string[]) =>
      `The target was ${target}, from ${numbers.join(', ')}.`,
    yours: 'Your nearest',
    best: 'The best possible',
    distance: formatDistance,
    total: (points: number, roundCount: number) =>
      `Total: ${formatCount(points, 'point')} in ${formatCount(roundCount, 'round')}`,
    resetTotal: 'Reset',
  },
};
