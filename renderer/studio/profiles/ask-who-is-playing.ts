import type { Studio } from '../studio.svelte';

let hasAsked = false;

/** Opens the profile dialog at the first call after a launch, if the device has several players. */
export function askWhoIsPlaying({ profiles, router }: Studio): void {
  const profileCount = profiles.namedProfiles.filter(({ binned }) => !binned).length;
  if (!hasAsked && profileCount > 1) router.openDialog({ type: 'profiles' });
  hasAsked = true;
}
