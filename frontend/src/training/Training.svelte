<script lang="ts">
  import { t } from '../i18n/index.svelte';
</script>

<h1>{t.screens.training}</h1>
