import * as z from 'zod/mini';
import { once } from '@/lib/live/source';
import { useLive } from '@/lib/live/use-live';
import { send } from './send';

const featuresSchema = z.object({ mail: z.boolean() });

const features = once(async () => featuresSchema.parse(await (await send('/api/features')).json()));

/** Whether this site sends mail; undefined until known. What needs mail is not offered without. */
export function useMailEnabled(): boolean | undefined {
  const { data, error } = useLive(features);
  // Most sites do, and one lost request should not hide what needs it.
  return error ? true : data?.mail;
}
