<script lang="ts">
  import { t } from '../../i18n/index.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { logger } from './logger.svelte';

  const words = $derived(t.training.logger);
  const onclose = () => (logger.doubts = []);
</script>

<Dialog title={words.doubts} width="440px" {onclose}>
  {#each logger.doubts as doubt, index (index)}<p>{doubt}</p>{/each}
  {#snippet footer()}
    <span class="grow"></span>
    <button class="button" onclick={onclose}>{words.fix}</button>
    <button class="button primary" onclick={() => logger.finish(true)}>{words.confirm}</button>
  {/snippet}
</Dialog>
