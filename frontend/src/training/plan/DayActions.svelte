<script lang="ts">
  import type { PlanDay } from '../../api/types';
  import { t } from '../../i18n/index.svelte';
  import GymDialog from '../gym/GymDialog.svelte';
  import LogButton from './LogButton.svelte';

  let { day }: { day: PlanDay } = $props();
  let taken = $state.raw<PlanDay>();
</script>

<div class="row">
  <LogButton date={day.date} />
  <button class="button" onclick={() => (taken = day)}>{t.training.gym.title}</button>
</div>
{#if taken}<GymDialog day={taken} onclose={() => (taken = undefined)} />{/if}

<style>
  div {
    flex-wrap: wrap;
  }
</style>
