import { toaster } from '../design/toast.svelte';
import { call } from '../host';
import { t } from '../i18n/index.svelte';
import type { Studio } from '../shell/studio';

/** Opens the board in a disguise. */
export async function permute({ session, input, opener }: Studio): Promise<void> {
  if (!(await session.update(call('permute', {})))) return;
  input.selected = null;
  toaster.show({ text: t('permute.done'), action: { label: t('new.goBack'), run: () => void opener.openRecent(0) } });
}
