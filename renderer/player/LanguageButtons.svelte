<script lang="ts">
  import { LANGUAGES } from '#shared/core/language';
  import { PLAYER_MESSAGES } from '#shared/messages/player';
  import { language } from '../ui/language';
</script>

<div class="tools">
  {#each LANGUAGES as option (option)}
    <button
      class="button quiet"
      lang={option}
      aria-pressed={language.value === option}
      onclick={() => (language.value = option)}
    >
      {PLAYER_MESSAGES[option].play.languageName}
    </button>
  {/each}
</div>
