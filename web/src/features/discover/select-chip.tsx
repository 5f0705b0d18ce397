import { ChevronDown } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, type ReactNode } from 'react';
import { ChipFrame } from './chip';

interface Props {
  label: string;
  /** What the chip says. */
  text: string;
  on: boolean;
  value: string;
  onChange: (value: string) => void;
  /** Its options. */
  children: ReactNode;
}

/** A chip over the browser's own select, which costs no script. */
export function SelectChip({ label, text, on, value, onChange, children }: Props): ReactNode {
  const select = useRef<HTMLSelectElement>(null);
  // It is in the server's HTML, and may have been changed before the app was there.
  const catchUp = useEffectEvent(() => {
    if (select.current && select.current.value !== value) onChange(select.current.value);
  });
  useEffect(() => catchUp(), []);

  return (
    <ChipFrame data-on={on}>
      <span aria-hidden>{text}</span>
      <ChevronDown size={16} />
      <select
        ref={select}
        aria-label={label}
        autoComplete="off"
        value={value}
        onChange={({ target }) => onChange(target.value)}
      >
        {children}
      </select>
    </ChipFrame>
  );
}
