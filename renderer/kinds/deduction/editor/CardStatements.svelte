<!--
  @component The statements of the card at `index` as sentences, with a switch for each assumed one
  and a correction for each comparison word.
-->
<script lang="ts">
  import CornerDownRight from '@lucide/svelte/icons/corner-down-right';
  import { setClaims } from '#shared/kinds/deduction/edit';
  import type { Claim, DeductionPuzzle } from '#shared/kinds/deduction/model';
  import { applyOrderSense } from '#shared/kinds/deduction/wording/apply-reading';
  import {
    getCardReader,
    getStatedClaims,
    includesClaims,
  } from '#shared/kinds/deduction/wording/card-reader';
  import { t } from '../../../ui/i18n';
  import Switch from '../../../ui/Switch.svelte';
  import ClaimSentences from './ClaimSentences.svelte';
  import SenseControls from './SenseControls.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    index: number;
    onedit: (edited: DeductionPuzzle) => void;
  }

  const { puzzle, index, onedit }: Props = $props();
  const id = $props.id();
  const messages = $derived(t().deduction.typing);
  const { text, claims } = $derived(puzzle.cards[index]);
  const reading = $derived(getCardReader(puzzle).findReading(text, claims));

  /** A reading supplies these, so that one that is switched off can be switched on again. */
  const optionalClaims = $derived(reading?.claims.filter(({ assumed }) => assumed) ?? []);
  const fixedClaims = $derived(reading ? getStatedClaims(reading.claims) : claims);

  function switchAssumption(assumption: Claim, isOn: boolean): void {
    const enabledClaims = optionalClaims.filter((claim) =>
      claim === assumption ? isOn : includesClaims(claims, [claim]),
    );
    onedit(setClaims(puzzle, index, [...fixedClaims, ...enabledClaims]));
  }
</script>

<div class="statements" role="group" aria-label={messages.statements}>
  <CornerDownRight />
  <div class="list">
    <p><ClaimSentences {puzzle} claims={fixedClaims} /></p>
    {#each optionalClaims as claim, claimIndex (claimIndex)}
      {const isOn = $derived(includesClaims(claims, [claim]))}
      <div class={['assumption', { unused: !isOn || !puzzle.useAssumptions }]}>
        <p id="{id}-{claimIndex}"><ClaimSentences {puzzle} claims={[claim]} /></p>
        <Switch
          aria-labelledby="{id}-{claimIndex}"
          title={t().deduction.writing.aboutAssumed}
          checked={isOn}
          disabled={isOn && claims.length === 1}
          onswitch={(isSwitchedOn) => switchAssumption(claim, isSwitchedOn)}
        />
      </div>
    {/each}
    <SenseControls
      declarations={puzzle}
      senses={reading?.senses ?? []}
      onreverse={(sense) => onedit(applyOrderSense(puzzle, sense))}
    />
  </div>
</div>

<style>
  .statements {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px;
    font-size: 13px;
  }

  .statements > :global(.lucide) {
    color: var(--good);
  }

  .list {
    display: grid;
    gap: 4px;
  }

  .assumption {
    display: flex;
    gap: 8px;
    align-items: start;
    justify-content: space-between;
  }

  .unused p {
    color: var(--faint-ink);
    text-decoration: line-through;
  }
</style>
