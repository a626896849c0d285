<!-- @component Edits one claim of a card, and shows its sentence. -->
<script lang="ts">
  import type { ParseResult, ParseError } from '#shared/core/parse-error';
  import type { Claim, Declarations, Statement } from '#shared/kinds/deduction/model';
  import { SentenceRenderer } from '#shared/kinds/deduction/language/renderer/sentence-renderer';
  import { describeCause, t } from '../../../ui/i18n';
  import Switch from '../../../ui/Switch.svelte';
  import StatementPicker from './StatementPicker.svelte';

  interface Props {
    declarations: Declarations;
    claim: Claim;
    onchange: (changes: Partial<Claim>) => ParseResult<unknown>;
    onremove: () => void;
  }

  const { declarations, claim, onchange, onremove }: Props = $props();
  const messages = $derived(t().deduction.writing);

  /** A rejected statement that is still being edited, such as two lists of unequal length. */
  let draft = $state.raw<{ statement: Statement; error: ParseError; baseClaim: Claim }>();
  const invalidDraft = $derived(draft?.baseClaim === claim ? draft : undefined);
  const statement = $derived(invalidDraft?.statement ?? claim.statement);

  function changeStatement(changedStatement: Statement): void {
    const result = onchange({ statement: changedStatement });
    draft = result.ok
      ? undefined
      : { statement: changedStatement, error: result.error, baseClaim: claim };
  }
</script>

<div class="claim">
  <StatementPicker
    {declarations}
    {statement}
    onchange={changeStatement}
    removal={{ label: messages.removeStatement, onremove }}
  />
  {#if invalidDraft}
    <p class="error" role="alert">{describeCause(invalidDraft.error)}</p>
  {:else}
    <p class="hint">
      {new SentenceRenderer(declarations, t().sentences).renderSentence(claim.statement)}
    </p>
  {/if}
  <Switch
    label={messages.assumed}
    title={messages.aboutAssumed}
    checked={claim.assumed}
    onswitch={(assumed) => onchange({ assumed })}
  />
</div>

<style>
  .claim {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 2px 8px 8px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--sheet);
    font-size: 13px;
  }
</style>
