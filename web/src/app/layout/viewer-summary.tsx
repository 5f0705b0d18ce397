import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { useLanguage } from '@/locales/use-language';
import type { Viewer } from './viewer';

export function ViewerSummary({ viewer }: { viewer: Viewer }): ReactNode {
  const { t } = useLanguage();
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5, p: 1.25 }}>
      <PersonAvatar name={viewer.displayName} photo={viewer.photoURL} />
      <Box sx={{ minWidth: 0 }}>
        <Typography variant="subtitle2" dir="auto" noWrap>
          {viewer.displayName ?? t('layout.unnamedUser')}
        </Typography>
        <Typography variant="caption" component="p" color="textSecondary" noWrap>
          {viewer.email}
        </Typography>
      </Box>
    </Box>
  );
}
