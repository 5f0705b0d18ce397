import { styled } from '@mui/material/styles';
import { ChevronDown } from 'lucide-react';
import { useEffectEvent, useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { RADIUS, TARGET } from '@/theme/tokens';

// The browser's own select: a phone has a good picker for it, and it adds nothing to download.
const Field = styled('div')(({ theme }) => ({
  position: 'relative',
  display: 'flex',
  flex: 1,
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 12,
  label: { ...theme.typography.subtitle2, overflowWrap: 'normal' },
  select: {
    ...theme.typography.body1,
    minWidth: 0,
    textOverflow: 'ellipsis',
    height: TARGET,
    padding: '0 38px 0 14px',
    appearance: 'none',
    border: `1px solid ${theme.alpha(theme.vars.palette.text.primary, 0.48)}`,
    borderRadius: RADIUS.control,
    color: theme.vars.palette.text.primary,
    backgroundColor: theme.vars.palette.background.paper,
  },
  svg: { position: 'absolute', right: 12, pointerEvents: 'none' },
}));

interface Props {
  guests: number;
  most: number;
  onChange: (guests: number) => void;
}

export function GuestsSelect({ guests, most, onChange, ...marks }: Props): ReactNode {
  const { t } = useLanguage();
  const id = useId();
  const select = useRef<HTMLSelectElement>(null);

  // In the server's HTML, it may have been used before the app was there.
  const catchUp = useEffectEvent(() => {
    const shown = Number(select.current?.value);
    if (shown !== guests) onChange(shown);
  });
  useLayoutEffect(() => catchUp(), []);

  return (
    <Field>
      <label htmlFor={id}>{t('bookings.guests.label')}</label>
      <select
        {...marks}
        ref={select}
        id={id}
        value={guests}
        onChange={(event) => onChange(Number(event.target.value))}
      >
        {Array.from({ length: most + 1 }, (_, count) => (
          <option key={count} value={count}>
            {t('bookings.guests.party', { count })}
          </option>
        ))}
      </select>
      <ChevronDown size={18} />
    </Field>
  );
}
