<!-- @component The activity that the active profile should do next, with a button that starts it. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { Suggestion } from '#shared/course/progress';
  import PupilText from '../../course/PupilText.svelte';
  import { t } from '../../ui/i18n';
  import FirstPuzzlePicture from '../course/FirstPuzzlePicture.svelte';
  import { getStudio } from '../studio.svelte';
  import { describeSuggestion, startSuggestion } from './suggestion-commands';

  const { suggestion }: { suggestion: Suggestion } = $props();
  const studio = getStudio();
  const { kind } = $derived(suggestion.type === 'puzzle' ? suggestion : suggestion.lesson);
</script>

<button data-testid="suggestion" onclick={() => startSuggestion(studio, suggestion)}>
  <FirstPuzzlePicture {kind} size="56px" />
  <span class="text">
    <span class="hint">{t().progress.suggestions[suggestion.type]}</span>
    <strong><PupilText text={describeSuggestion(suggestion)} /></strong>
  </span>
  <span class="button primary">{t().course.start}<ArrowRight /></span>
</button>

<style>
  button {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 16px;
    align-items: center;
    padding: 12px 20px;
    border: 2px solid var(--accent);
    border-radius: 16px;
    background: var(--sheet);

    &:hover {
      background-image: linear-gradient(var(--hover) 0 0);
    }
  }

  .text {
    display: grid;
    flex: 1 1 10em;
  }

  strong {
    font: 600 22px var(--serif);
  }

  .button {
    height: 44px;
    padding: 0 22px;
    font-size: 16px;
    font-weight: 600;
  }
</style>
