<!-- @component Chooses the form of a statement. -->
<script lang="ts">
  import {
    FORM_GROUPS,
    createDefaultStatement,
    getFormPrerequisite,
    type StatementForm,
  } from '#shared/kinds/deduction/statement-forms';
  import type { Declarations } from '#shared/kinds/deduction/model';
  import { t } from '../../../ui/i18n';
  import InlineSelect from './InlineSelect.svelte';

  interface Props {
    declarations: Declarations;
    value: StatementForm;
    onselect: (form: StatementForm) => void;
  }

  const { declarations, value, onselect }: Props = $props();
  const messages = $derived(t().deduction.writing);

  const options = $derived(
    FORM_GROUPS.flatMap((forms, groupIndex) =>
      forms.map((form) => {
        const disabled = !createDefaultStatement(form, declarations);
        const name = disabled
          ? messages.lacks(messages.forms[form], getFormPrerequisite(form))
          : messages.forms[form];
        return { value: form, name, disabled, group: messages.formGroups[groupIndex] };
      }),
    ),
  );
</script>

<InlineSelect label={messages.form} {options} {value} {onselect} isSubdued />
