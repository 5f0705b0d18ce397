import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { StartCell } from '@/entities/group/group-cells';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import type { GroupRow, MoreDates } from './api/watch-my-groups';

interface Props extends GroupRow {
  onMoreDates: (more: MoreDates) => void;
}

export function DateCell({ group, every, more, onMoreDates }: Props): ReactNode {
  const { t } = useLanguage();
  return (
    <Box sx={{ display: 'grid', justifyItems: 'start', gap: 0.5 }}>
      <StartCell group={group} />
      {every && <Badge hue={ACCENT_HUE}>{t(`series.every.${every}`)}</Badge>}
      {more && (
        <Button
          size="small"
          endIcon={<ChevronDown size={16} />}
          onClick={() => onMoreDates(more)}
          sx={{ ml: -1, px: 1, whiteSpace: 'nowrap' }}
        >
          {t('organise.mine.moreDates', { count: more.hidden })}
        </Button>
      )}
    </Box>
  );
}
