<!-- @component `text`, with furigana on the kanji that young pupils have not learned. -->
<script lang="ts">
  import { getPlayerMessages } from '../ui/language';
  import { insertNoBreakSpaces } from '../ui/no-break';
  import Ruby from '../ui/Ruby.svelte';

  const { text }: { text: string } = $props();
</script>

<Ruby text={getPlayerMessages().play.withReadings(insertNoBreakSpaces(text))} />
