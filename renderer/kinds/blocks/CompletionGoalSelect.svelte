<script lang="ts">
  import { t } from '../../ui/i18n';
  import Select from '../../ui/Select.svelte';
  import { COMPLETION_GOALS, completionGoal } from './settings';
</script>

<Select
  label={t().blockDesign.goal}
  options={COMPLETION_GOALS}
  getOptionLabel={(goal) =>
    goal === 'unique' ? t().blockDesign.anyUnique : t().reasoning.grades[goal]
  }
  bind:value={completionGoal.value}
/>
