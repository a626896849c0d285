<!-- @component Asks for a numeric code. -->
<script lang="ts">
  interface Props {
    label: string;
    submitLabel: string;
    /** Why the last code was refused. It is shown until the code is edited. */
    error?: string;
    /** Shown while there is no error. */
    status?: string;
    onsubmit: (code: string) => void;
  }

  const { label, submitLabel, error, status, onsubmit }: Props = $props();
  const id = $props.id();
  let code = $state('');
  let isEdited = $state(false);
  const shownError = $derived(isEdited ? undefined : error);

  function handleSubmit(event: SubmitEvent): void {
    event.preventDefault();
    isEdited = false;
    onsubmit(code.normalize('NFKC').trim());
  }
</script>

<form onsubmit={handleSubmit}>
  <label for={id}>{label}</label>
  <input
    {id}
    class="field"
    inputmode="numeric"
    autocomplete="off"
    aria-invalid={shownError !== undefined}
    bind:value={code}
    oninput={() => (isEdited = true)}
    {@attach (input) => input.focus()}
  />
  <button class="button primary" disabled={code.trim() === ''}>{submitLabel}</button>
  <p role="status" class={{ isError: shownError !== undefined }}>{shownError ?? status}</p>
</form>

<style>
  form {
    display: grid;
    gap: 10px;
    width: min(100%, 340px);
    margin: auto;
    font-size: 17px;
  }

  input {
    width: 100%;
    font-size: 36px;
    letter-spacing: 0.15em;
    text-align: center;
  }

  button {
    height: 52px;
  }

  p {
    min-height: 3lh;
  }

  .isError {
    color: var(--bad);
  }
</style>
