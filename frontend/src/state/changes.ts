import { call, messageOf, type Request, type Result } from '../api/bridge';
import type { Change, Operations } from '../api/types';
import { t } from '../i18n/index.svelte';
import { toasts } from './toasts.svelte';

type Edit = { [Name in keyof Operations]: keyof Result<Name> extends keyof Change ? Name : never }[keyof Operations];

/** Makes a change and offers to undo it, or shows why it was refused. Resolves to whether it was made. */
export async function change<Name extends Edit>(
  operation: Name,
  request: Request<Name>,
  done: string,
  refused = (text: string): unknown => toasts.show({ text, failure: true }),
): Promise<boolean> {
  try {
    const { change_id } = (await call(operation, request)) as Change;
    toasts.show({ text: done, action: change_id ? { label: t.common.undo, run: () => undo(change_id) } : undefined });
    return true;
  } catch (error) {
    refused(messageOf(error));
    return false;
  }
}

export async function undo(changeId: string): Promise<void> {
  try {
    const undone = await call('undo', { change_id: changeId });
    toasts.show({
      text: t.common.undone,
      action: { label: t.common.redo, run: () => change('undo', undone, t.common.redone) },
    });
  } catch (error) {
    toasts.fail(error);
  }
}
