// Runs a lesson of 40 simulated pupils and one of 400, with dropped connections, reloads and kills of
// the host, and checks that every acknowledged move is in Results exactly once.
// `HITOTSU_LAZY_SYNC=1` makes the host's syncs return early, which this test must detect.
import { sum } from '#shared/core/lists';
import { createRandom } from '#shared/core/random';
import { SoakRun } from './soak-run';

const PUPIL_COUNTS = [40, 400];
const KILLS_PER_LESSON = 20;

const random = createRandom(Number(process.env.HITOTSU_SEED ?? 1));

function formatFigures(runs) {
  const formatCount = (label, getCount) => `${sum(runs.map(getCount))} ${label}`;
  return [
    `${runs.map(({ pupils }) => pupils.length).join(' + ')} pupils`,
    formatCount('kills', ({ counts }) => counts.kills),
    formatCount('dropped connections', ({ counts }) => counts.drops),
    formatCount('reloads', ({ counts }) => counts.reloads),
    formatCount('replaced devices', ({ counts }) => counts.newDevices),
    formatCount('moves acknowledged', ({ ledger }) => ledger.acknowledgedKeys.size),
    formatCount('lost', ({ ledger }) => ledger.lostKeys.size),
    formatCount('duplicated', ({ ledger }) => ledger.duplicatedKeys.size),
  ].join(', ');
}

const runs = [];
let hasFailed = false;
for (const pupilCount of PUPIL_COUNTS) {
  const run = new SoakRun(pupilCount, random);
  runs.push(run);
  try {
    await run.execute(KILLS_PER_LESSON);
    hasFailed = run.ledger.lostKeys.size + run.ledger.duplicatedKeys.size > 0;
  } catch (error) {
    console.error(error);
    hasFailed = true;
  }
  if (hasFailed) break;
}
const seconds = Math.round(performance.now() / 1000);
console.log(`${hasFailed ? 'Failed' : 'Passed'}: ${formatFigures(runs)}, ${seconds} s`);
// A failed run may leave pupils waiting for its host.
process.exit(hasFailed ? 1 : 0);
