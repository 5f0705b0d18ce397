import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { LANGUAGE_NAMES, type LanguageCode } from '@domain/language/choose-locale';
import { SITE } from '@domain/site';
import { TARGET } from '@/theme/tokens';

const Choices = styled('div')(({ theme }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  columnGap: 20,
  button: {
    ...theme.typography.body2,
    minHeight: TARGET,
    padding: 0,
    border: 0,
    background: 'none',
    color: theme.vars.palette.text.secondary,
    textUnderlineOffset: 6,
    cursor: 'pointer',
    '&:hover, &[aria-pressed=true]': {
      color: theme.vars.palette.text.primary,
      textDecorationLine: 'underline',
    },
  },
}));

interface Props {
  label: string;
  chosen: LanguageCode;
  onChoose: (code: LanguageCode) => void;
}

/** Each language stands there by its own name, for someone who cannot read the page. */
export function LanguageChoices({ label, chosen, onChoose }: Props): ReactNode {
  return (
    <Choices role="group" aria-label={label}>
      {SITE.languages.map((code) => (
        <button
          key={code}
          lang={code}
          aria-pressed={code === chosen}
          onClick={() => onChoose(code)}
        >
          {LANGUAGE_NAMES[code]}
        </button>
      ))}
    </Choices>
  );
}
