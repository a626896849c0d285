<!-- @component Asks the author to correct or confirm a story that may mention an old name. -->
<script lang="ts">
  import type { DeductionPuzzle, StoryField } from '#shared/kinds/deduction/model';
  import { confirmStory } from '#shared/kinds/deduction/wording/edit';
  import { t } from '../../../ui/i18n';
  import type { ProposeEdit } from './propose-edit';
  import ReviewBox from './ReviewBox.svelte';

  interface Props {
    puzzle: DeductionPuzzle;
    field: StoryField;
    proposeEdit: ProposeEdit;
    ondone: () => void;
  }

  const { puzzle, field, proposeEdit, ondone }: Props = $props();
  const messages = $derived(t().deduction.wording);
  const label = $derived(messages.storyFields[field]);

  /**
   * The untrimmed input. Binding to the stored text would drop each trailing space as it is typed.
   */
  let typedText = $state('');
  const displayText = $derived(typedText.trim() === puzzle[field] ? typedText : puzzle[field]);

  function handleInput(input: string): void {
    typedText = input.replace(/[\r\n]/g, ' ');
    proposeEdit({ ...puzzle, [field]: typedText }, field);
  }

  function confirmField(): void {
    ondone();
    proposeEdit(confirmStory(puzzle, field));
  }
</script>

<ReviewBox {label}>
  <p>{messages.storyQuestion(label)}</p>
  <textarea
    class="field"
    rows="3"
    aria-label={label}
    data-needs-fix
    bind:value={() => displayText, handleInput}
  ></textarea>
  {#snippet actions()}
    <button class="button" onclick={confirmField}>{messages.confirmStory}</button>
  {/snippet}
</ReviewBox>

<style>
  textarea {
    font: 14.5px/1.45 var(--serif);
    field-sizing: content;
    resize: none;
  }
</style>
