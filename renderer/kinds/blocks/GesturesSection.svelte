<!-- @component Lists the pointer and keyboard commands of `Painter`. -->
<script lang="ts">
  import { t } from '../../ui/i18n';
</script>

<dl>
  {#each t().blocks.gestures as [gesture, effect] (gesture)}
    <dt>{gesture}</dt>
    <dd class="hint">{effect}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 6px 14px;
    font-size: 13px;
  }
</style>
