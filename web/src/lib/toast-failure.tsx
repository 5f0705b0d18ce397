import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useLanguage } from '@/locales/use-language';
import { describeFailure } from './failure';

function Cause({ error }: { error: unknown }): ReactNode {
  return <div>{useLanguage().say(describeFailure(error))}</div>;
}

/** A toast of what failed, with the cause beneath it. */
export function toastFailure(headline: string, error: unknown, duration?: number): void {
  toast.error(
    <div>
      <strong>{headline}</strong>
      <Cause error={error} />
    </div>,
    { id: headline, ...(duration && { duration }) },
  );
}
