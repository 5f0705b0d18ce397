import toast from 'react-hot-toast';
import type { Translate } from '@domain/language/messages';

export async function copyLink(url: string, t: Translate): Promise<void> {
  try {
    await navigator.clipboard.writeText(url);
    toast.success(t('share.copied'), { id: 'copied' });
  } catch {
    toast.error(t('share.notCopied', { url }), { id: 'copied' });
  }
}

/** Opens the device's share sheet, and copies the link where there is none or it will not open. */
export async function shareLink(title: string, url: string, t: Translate): Promise<void> {
  try {
    await navigator.share({ title, url });
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === 'AbortError';
    if (!dismissed) await copyLink(url, t);
  }
}
