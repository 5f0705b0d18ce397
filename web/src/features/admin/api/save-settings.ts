import { api } from '@/lib/api/client';
import type { Settings } from './get-settings';

export async function saveSettings(body: Settings): Promise<void> {
  await api('PATCH /admin/settings', { body });
}
