import type { Exercise } from '../api/types';
import { account } from '../state/account.svelte';

export const isSore = (joint: string) => account.profile?.injuries.includes(joint) ?? false;

/** The user's sore joints that an exercise stresses without being their gentle alternative. */
export const strained = (exercise: Exercise) =>
  exercise.joints.filter((joint) => isSore(joint) && !exercise.gentle_on.includes(joint));

export const equipped = (exercise: Exercise) =>
  exercise.equipment.every((piece) => piece === 'bodyweight' || account.profile?.equipment.includes(piece));
