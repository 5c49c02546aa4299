<!-- A modal that is open for as long as it is mounted. Toasts lie behind it, so it shows its own refusals. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onDestroy, type Snippet } from 'svelte';
  import { t } from '../i18n/index.svelte';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    width?: string;
    error?: string;
    onclose: () => unknown;
    children: Snippet;
    footer?: Snippet;
  }
  let { title, width = '520px', error, onclose, children, footer }: Props = $props();

  // The web view hands focus back when a dialog closes, but not when it is removed.
  const opener = document.activeElement;
  onDestroy(() => queueMicrotask(() => opener instanceof HTMLElement && opener.focus()));
</script>

<dialog class="card" aria-label={title} style:width {onclose} {@attach (dialog) => dialog.showModal()}>
  <div class="head row">
    <h2 class="grow">{title}</h2>
    <IconButton icon={X} label={t.common.close} onclick={onclose} />
  </div>
  <div class="body stack loose">{@render children()}</div>
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  {#if footer}<div class="foot row">{@render footer()}</div>{/if}
</dialog>

<style>
  dialog {
    max-width: calc(100vw - 48px);
    max-height: calc(100vh - 32px);
    padding: 0;
    color: inherit;
    box-shadow: var(--shadow);
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog::backdrop {
    background: rgb(0 0 0 / 45%);
  }
  .head {
    padding: 12px 12px 4px 20px;
  }
  h2 {
    font-size: 16px;
  }
  .body {
    padding: 4px 20px 20px;
    overflow-y: auto;
  }
  .error {
    padding: 8px 20px;
    background: var(--danger-soft);
  }
  .foot {
    padding: 12px 20px;
    border-top: 1px solid var(--line);
  }
</style>
