import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { categoryName } from '@domain/groups/category-name';
import { coverId, type SiteCover } from '@domain/groups/covers';
import { GroupCover } from '@/entities/group/group-cover';
import { useLanguage } from '@/locales/use-language';
import { RADIUS, TARGET } from '@/theme/tokens';

const Swatch = styled('label')(({ theme }) => ({
  position: 'relative',
  aspectRatio: '4 / 3',
  minHeight: TARGET,
  borderRadius: RADIUS.control,
  outlineOffset: 2,
  input: {
    position: 'absolute',
    inset: 0,
    width: '100%',
    height: '100%',
    margin: 0,
    opacity: 0,
    cursor: 'pointer',
  },
  svg: {
    position: 'absolute',
    top: -6,
    right: -6,
    zIndex: 1,
    padding: 4,
    borderRadius: '50%',
    color: theme.vars.palette.primary.contrastText,
    backgroundColor: theme.vars.palette.primary.main,
  },
  '&:hover': { outline: `2px solid ${theme.vars.palette.divider}` },
  '&:has(:checked)': { outline: `2px solid ${theme.vars.palette.primary.main}` },
  '&:has(:focus-visible)': { outline: `3px solid ${theme.vars.palette.text.primary}` },
}));

interface Props {
  /** Rows with the same name are one choice. */
  name: string;
  covers: SiteCover[];
  value: string;
  onChange: (cover: string) => void;
}

export function CoverChoices({ name, covers, value, onChange }: Props): ReactNode {
  const { t } = useLanguage();
  return (
    <Box
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: 'repeat(3, 1fr)', sm: 'repeat(6, 1fr)' },
        gap: 1.25,
      }}
    >
      {covers.map(({ category, variant }) => {
        const cover = coverId({ category, variant });
        const label = { category: categoryName(category, t), variant };
        return (
          <Swatch key={cover}>
            <GroupCover group={{ id: '', seriesId: null, category, cover, imageUrl: '' }} />
            {cover === value && <Check size={22} strokeWidth={3} />}
            <input
              type="radio"
              name={name}
              aria-label={t('picture.covers.name', label)}
              checked={cover === value}
              onChange={() => onChange(cover)}
            />
          </Swatch>
        );
      })}
    </Box>
  );
}
