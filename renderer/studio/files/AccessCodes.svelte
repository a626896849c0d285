<!-- @component The codes that unlock the personal sets of a handout, for the teacher to give out. -->
<script lang="ts">
  import { formatCsv } from '#shared/text/csv';
  import { createFileName } from '../../host/files';
  import { t } from '../../ui/i18n';
  import { saveFile } from './save-file';

  interface Props {
    handoutTitle: string;
    entries: readonly { readonly name: string; readonly code: string }[];
  }

  const { handoutTitle, entries }: Props = $props();
  const messages = $derived(t().handOut.codes);

  function saveCodes(): void {
    const rows = entries.map(({ name, code }) => [name, code]);
    void saveFile(createFileName(`${handoutTitle} - ${messages.name}`, 'csv'), formatCsv(rows));
  }
</script>

<section class="section">
  <h3 class="caption">{messages.name}</h3>
  <p class="hint">{messages.how}</p>
  <details>
    <summary>{messages.show}</summary>
    <dl>
      {#each entries as { name, code }, index (index)}
        <dt>{name}</dt>
        <dd>{code}</dd>
      {/each}
    </dl>
  </details>
  <button class="button" data-once onclick={saveCodes}>{messages.save}</button>
</section>

<style>
  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 18px;
    margin-top: 6px;
  }

  dd {
    margin: 0;
    font-weight: 600;
  }
</style>
