import toast from 'react-hot-toast';
import { describeFailure } from './failure';

/** A toast of what failed, with the cause beneath it. */
export function toastFailure(headline: string, error: unknown): void {
  toast.error(
    <div>
      <strong>{headline}</strong>
      <div>{describeFailure(error)}</div>
    </div>,
    { id: headline },
  );
}
