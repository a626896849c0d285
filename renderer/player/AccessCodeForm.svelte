<!-- @component Asks `playerName` for the code that unlocks their personal set. -->
<script lang="ts">
  import { getPlayerMessages } from '../ui/language';
  import CodeForm from './CodeForm.svelte';

  interface Props {
    playerName: string;
    expectedCode: string;
    onunlock: () => void;
  }

  const { playerName, expectedCode, onunlock }: Props = $props();
  const { classroom, play } = $derived(getPlayerMessages());
  let isRefused = $state(false);

  function checkCode(code: string): void {
    if (code.replace(/\s/g, '') === expectedCode) onunlock();
    else isRefused = true;
  }
</script>

<CodeForm
  label={classroom.accessCode}
  submitLabel={play.begin}
  error={isRefused ? classroom.wrongAccessCode(playerName) : undefined}
  onsubmit={checkCode}
/>
