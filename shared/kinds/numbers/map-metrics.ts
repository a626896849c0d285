/** The metrics that a target map can display. */
export const MAP_METRICS = ['difficulty', 'fewest', 'count'] as const;
export type MapMetric = (typeof MAP_METRICS)[number];

/** The maximum number of targets in a map, and of solutions counted for each target. */
export const MAX_MAP_TARGETS = 2000;
export const MAX_COUNTED_SOLUTIONS = 1000;
