import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormHelperText from '@mui/material/FormHelperText';
import FormLabel from '@mui/material/FormLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import { useId, type ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';

const SCOPES = ['one', 'later'] as const;

export type Scope = (typeof SCOPES)[number];

/** The query that makes the API act on so many meetings. One is its default. */
export function scopeQuery(scope: Scope): { scope?: 'later' } {
  return scope === 'later' ? { scope } : {};
}

interface Props {
  label: string;
  laterHint?: string;
  value: Scope;
  onChange: (scope: Scope) => void;
}

/** One meeting of a series, or it and all later ones. */
export function ScopeChoice({ label, laterHint, value, onChange }: Props): ReactNode {
  const { t } = useLanguage();
  const labelId = useId();
  return (
    <FormControl>
      <FormLabel id={labelId}>{label}</FormLabel>
      <RadioGroup row aria-labelledby={labelId} value={value}>
        {SCOPES.map((scope) => (
          <FormControlLabel
            key={scope}
            value={scope}
            label={t(`series.scopes.${scope}`)}
            control={<Radio onChange={() => onChange(scope)} />}
          />
        ))}
      </RadioGroup>
      {value === 'later' && laterHint && <FormHelperText>{laterHint}</FormHelperText>}
    </FormControl>
  );
}
