<script lang="ts">
  import Bandage from '@lucide/svelte/icons/bandage';
  import Gauge from '@lucide/svelte/icons/gauge';
  import X from '@lucide/svelte/icons/x';
  import type { Feedback, Workout } from '../../api/types';
  import { label, t } from '../../i18n/index.svelte';
  import { figure } from '../../i18n/numbers';
  import { change } from '../../state/changes';
  import IconButton from '../../ui/IconButton.svelte';

  let { feedback, workouts }: { feedback: Feedback; workouts: Workout[] } = $props();

  const words = $derived(t.training.history);
  const feelings: Partial<Record<number, string>> = $derived(t.training.logger.feelings);
  const lifts = $derived([...workouts.flatMap((workout) => workout.exercises), ...feedback.assumed]);
  const parts = $derived([
    feedback.pain && words.pain,
    feedback.joint && label(t.joints, feedback.joint),
    feedback.rpe && `${t.workout.rpe} ${figure(feedback.rpe, 1)}`,
    feedback.exercise_ids.length === 1 && lifts.find((lift) => lift.exercise_id === feedback.exercise_ids[0])?.name,
    feedback.said ? `“${feedback.said}”` : feelings[feedback.rpe ?? 0],
  ]);
</script>

<div class="row">
  {#if feedback.pain}<Bandage color="var(--caution)" />{:else}<Gauge color="var(--muted)" />{/if}
  <span class="grow">{parts.filter(Boolean).join(' · ')}</span>
  <IconButton
    icon={X}
    label={words.deleteFeedback}
    compact
    onclick={() => change('feedback.delete', { id: feedback.id }, words.feedbackDeleted)}
  />
</div>

<style>
  div {
    padding: 0 9px 0 13px;
    font-size: 13px;
  }
</style>
