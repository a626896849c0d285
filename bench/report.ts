import { STATISTICS, type Measurement, type Benchmark } from './measurement';

const COLUMNS = ['inputs', ...Object.keys(STATISTICS), 'MB'];
const TITLE_WIDTH = 58;

const formatRounded = (value: number): string => Number(value.toPrecision(3)).toLocaleString('en');

const formatRow = (
  title: string,
  cells: readonly string[],
  remarks: readonly string[] = [],
): string =>
  `${title.padEnd(TITLE_WIDTH)}${cells.map((cell) => cell.padStart(8)).join('')}  ${remarks.join('; ')}`;

export const HEADER_ROW = formatRow('', COLUMNS);

export function formatReport({ title, target = {} }: Benchmark, measurement: Measurement): string {
  const { times, peers = {}, megabytes, notes = {} } = measurement;
  const statistics = Object.values(STATISTICS).map((statistic) => formatRounded(statistic(times)));
  const targetResults = Object.entries(target).map(([name, maxMs]) => {
    const isMet = STATISTICS[name as keyof typeof STATISTICS](times) <= maxMs;
    return `${name} ≤ ${formatRounded(maxMs)} ${isMet ? 'met' : 'MISSED'}`;
  });
  const comparisons = Object.entries(peers).map(([peer, total]) =>
    total === undefined
      ? `${peer} not installed`
      : `${peer} total ${formatRounded(total)} (${formatRounded(total / STATISTICS.total(times))}×)`,
  );
  const noteTexts = Object.entries(notes).map(([name, value]) => `${name} ${formatRounded(value)}`);
  return formatRow(
    title,
    [`${times.length}`, ...statistics, megabytes === undefined ? '' : formatRounded(megabytes)],
    [...targetResults, ...comparisons, ...noteTexts],
  );
}
