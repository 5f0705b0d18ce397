import IconButton from '@mui/material/IconButton';
import { styled } from '@mui/material/styles';
import { Search } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { LIMITS } from '@domain/limits';
import { useLanguage } from '@/locales/use-language';
import { RADIUS } from '@/theme/tokens';

const Frame = styled('div')(({ theme }) => ({
  display: 'flex',
  alignItems: 'center',
  height: 48,
  paddingRight: 2,
  border: `1px solid ${theme.alpha(theme.vars.palette.text.primary, 0.48)}`,
  borderRadius: RADIUS.pill,
  backgroundColor: theme.vars.palette.background.paper,
  '&:has(input:focus)': {
    outline: `2px solid ${theme.vars.palette.primary.main}`,
    outlineOffset: -1,
  },
  input: {
    ...theme.typography.body1,
    flex: 1,
    width: 0,
    height: '100%',
    padding: '0 0 0 18px',
    border: 0,
    borderRadius: 'inherit',
    outline: 0,
    color: 'inherit',
    background: 'none',
    textOverflow: 'ellipsis',
    '&::placeholder': { color: theme.vars.palette.text.secondary, opacity: 1 },
  },
}));

/** The words of a search, and the button that submits them. `children` stand between the two. */
export function SearchField({ children, ...input }: ComponentProps<'input'>): ReactNode {
  const { t } = useLanguage();
  return (
    <Frame>
      <input name="q" maxLength={LIMITS.search} enterKeyHint="search" dir="auto" {...input} />
      {children}
      <IconButton type="submit" aria-label={t('nearYou.search')}>
        <Search size={20} />
      </IconButton>
    </Frame>
  );
}
