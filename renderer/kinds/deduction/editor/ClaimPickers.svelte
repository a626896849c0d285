<!-- @component Edits, adds and deletes the claims of the card at `index`. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { setClaims, updateClaim } from '#shared/kinds/deduction/edit';
  import type { Claim, DeductionPuzzle, Statement } from '#shared/kinds/deduction/model';
  import { t } from '../../../ui/i18n';
  import ClaimEditor from './ClaimEditor.svelte';
  import type { ProposeEdit } from './propose-edit';

  interface Props {
    puzzle: DeductionPuzzle;
    index: number;
    /** The statement of a newly added claim. */
    initialStatement: Statement;
    proposeEdit: ProposeEdit;
  }

  const { puzzle, index, initialStatement, proposeEdit }: Props = $props();
  const { claims } = $derived(puzzle.cards[index]);

  let addButton: HTMLElement;

  function changeClaims(changedClaims: readonly Claim[]): void {
    proposeEdit(setClaims(puzzle, index, changedClaims));
    addButton.focus();
  }
</script>

{#each claims as claim, claimIndex (claimIndex)}
  <ClaimEditor
    declarations={puzzle}
    {claim}
    onchange={(changes) => proposeEdit(updateClaim(puzzle, index, claimIndex, changes))}
    onremove={() => changeClaims(claims.toSpliced(claimIndex, 1))}
  />
{/each}
<div>
  <button
    class="button"
    bind:this={addButton}
    onclick={() => changeClaims([...claims, { statement: initialStatement, assumed: false }])}
  >
    <Plus />{t().deduction.writing.addStatement}
  </button>
</div>
