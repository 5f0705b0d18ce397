import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import type { EarlyOutcome } from './early-booking';

// What early-booking.ts shows and hides. It has no words of its own, so all that it may say is here.

const OUTCOMES: EarlyOutcome[] = [
  'busy',
  'booked',
  'waitlisted',
  'requested',
  'refused',
  'unanswered',
];

const at = (step: string) => `html[data-early-step="${step}"] &[data-early-booking]`;

/** With `data-early-booking`, what is inside stays hidden until it is offered. */
export const EarlyPlace = styled('div')({
  display: 'contents',
  'html:not([data-early-step]) &[data-early-booking]': { display: 'none' },
  '&[data-early-booking] [data-at-step]': { display: 'none' },
  // A press that began on a label would be lost if the label then went.
  '[data-at-step]': { pointerEvents: 'none' },
  ...Object.fromEntries(
    ['offered', ...OUTCOMES].map((step) => [
      `${at(step)} [data-at-step="${step}"]`,
      { display: 'inline' },
    ]),
  ),
  [`${at('busy')} button`]: { opacity: 0.8, cursor: 'progress' },
});

/** The button's own label, and while it is early, one for each outcome of a press. */
export function EarlyLabel({ early, children }: { early: boolean; children: string }): ReactNode {
  const { t } = useLanguage();
  return (
    <span aria-live={early ? 'polite' : undefined}>
      <span data-at-step="offered">{children}</span>
      {early &&
        OUTCOMES.map((outcome) => (
          <span key={outcome} data-at-step={outcome}>
            {t(`earlyBooking.${outcome}`)}
          </span>
        ))}
    </span>
  );
}
