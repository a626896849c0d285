<!-- @component A button that opens the file dialog. -->
<script lang="ts">
  import FileInput from '@lucide/svelte/icons/file-input';

  interface Props {
    label: string;
    isQuiet?: boolean;
    /** The extensions that the dialog offers, without dots. By default it offers every file. */
    extensions?: readonly string[];
    onselect: (files: File[]) => void;
  }

  const { label, isQuiet = false, extensions, onselect }: Props = $props();
  let input: HTMLInputElement;

  function handleChange(): void {
    onselect([...(input.files ?? [])]);
    // Reset the input, so that selecting the same file again fires `change`.
    input.value = '';
  }
</script>

<button class={['button', { quiet: isQuiet }]} onclick={() => input.click()}>
  <FileInput />{label}
</button>
<input
  bind:this={input}
  type="file"
  multiple
  hidden
  accept={extensions?.map((extension) => `.${extension}`).join()}
  onchange={handleChange}
/>
