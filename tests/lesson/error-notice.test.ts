import { expect, test, vi } from 'vitest';
import { host } from '../../renderer/host/host';
import { notices } from '../../renderer/studio/notices.svelte';
import { runCommand } from '../../renderer/studio/live/lesson-host';

vi.mock('../../renderer/studio/notices.svelte', () => {
  const visible = new Set();
  return {
    notices: {
      visible,
      post: (notice) => visible.add(notice),
      dismiss: (notice) => visible.delete(notice),
    },
  };
});
vi.mock('../../renderer/ui/i18n', () => ({
  t: () => ({ live: { errors: { invalid: 'Invalid' } } }),
}));
vi.mock('../../renderer/host/host', async () => {
  const { Store } = await import('#shared/lesson/store');
  const lesson = new Store({ connection: 'connected', status: { presences: [] } });
  lesson.runCommand = async () => ({ ok: false, error: { type: 'invalid' } });
  return { host: { lesson } };
});

const updateSnapshot = (patch) => host.lesson.setSnapshot({ ...host.lesson.snapshot, ...patch });

test.each([{ lesson: undefined }, { connection: 'connected' }])(
  'a failed command has one notice, until the snapshot has %o',
  async (patch) => {
    updateSnapshot({ connection: 'disconnected', lesson: { id: 'monday', teamGames: [] } });
    await runCommand({ type: 'endTeamGame' });
    await runCommand({ type: 'endTeamGame' });
    updateSnapshot({ status: { presences: [] } });
    expect([...notices.visible]).toEqual([{ text: 'Invalid', isError: true }]);
    updateSnapshot(patch);
    expect([...notices.visible]).toEqual([]);
  },
);
