<!-- @component Says which way each comparison word runs, and offers to reverse it. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import type { OrderSense } from '#shared/kinds/deduction/language/parser/reading';
  import type { Declarations } from '#shared/kinds/deduction/model';
  import { t } from '../../../ui/i18n';
  import { describeSense } from './describe-reading';

  interface Props {
    declarations: Declarations;
    senses: readonly OrderSense[];
    /** Receives the opposite of one of `senses`. */
    onreverse: (reversedSense: OrderSense) => void;
  }

  const { declarations, senses, onreverse }: Props = $props();
  const messages = $derived(t().deduction.typing);

  const reverseSense = (sense: OrderSense): void =>
    onreverse({ ...sense, direction: sense.direction === 'more' ? 'less' : 'more' });
</script>

{#each senses as sense, index (index)}
  <p>
    {describeSense(declarations, sense)}
    <button title={messages.aboutReverse} onclick={() => reverseSense(sense)}>
      <ArrowLeftRight />{messages.reverse(sense.word)}
    </button>
  </p>
{/each}

<style>
  p {
    color: var(--faint-ink);
    font-size: 12px;
    overflow-wrap: anywhere;
  }

  button {
    display: flex;
    gap: 4px;
    align-items: center;
    min-height: 24px;
    color: var(--accent);
  }

  button:hover {
    text-decoration: underline;
  }
</style>
