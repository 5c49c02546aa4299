<script lang="ts">
  import { options, t } from '../i18n/index.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import History from './history/History.svelte';
  import Log from './logger/Log.svelte';
  import { logger } from './logger/logger.svelte';
  import Plan from './plan/Plan.svelte';
  import { view, type Tab } from './view.svelte';

  const View = $derived({ plan: Plan, log: Log, history: History }[view.tab]);
  const tabs = $derived(options({ ...t.training.tabs, ...(logger.draft && { log: t.training.underWay }) }));
</script>

<header class="row">
  <h1 class="grow">{t.screens.training}</h1>
  <div>
    <Segmented label={t.training.view} value={view.tab} options={tabs} onchange={(tab) => view.open(tab as Tab)} />
  </div>
</header>
<View />

<style>
  div {
    width: 248px;
  }
</style>
