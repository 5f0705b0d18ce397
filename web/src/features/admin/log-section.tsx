import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import {
  BadgeCheck,
  Check,
  EyeOff,
  KeyRound,
  RotateCw,
  SlidersHorizontal,
  Trash2,
  Undo2,
  UserRoundCheck,
  UserRoundX,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Translate } from '@domain/language/messages';
import { PUBLISHERS } from '@domain/moderation/publishing';
import { formatStamp } from '@/lib/format-stamp';
import { useLanguage } from '@/locales/use-language';
import { CLIPPED_INK, HAIRLINE, HUES, tint, type Hue } from '@/theme/tokens';
import { EmptyState } from '@/ui/empty-state';
import { PagedList } from '@/ui/paged-list';
import { Note } from '@/ui/section';
import { useLog, type LogEntry } from './api/get-log';
import { CardsSkeleton } from './card-parts';
import { jobName } from './job-name';

const LOOKS: Record<LogEntry['action'], [LucideIcon, hue: Hue]> = {
  dismiss: [Check, HUES.info],
  hide: [EyeOff, HUES.bad],
  restore: [Undo2, HUES.good],
  remove: [Trash2, HUES.bad],
  approve: [BadgeCheck, HUES.good],
  disable: [UserRoundX, HUES.bad],
  enable: [UserRoundCheck, HUES.good],
  'add-operator': [KeyRound, HUES.info],
  'remove-operator': [KeyRound, HUES.pending],
  'set-publishers': [SlidersHorizontal, HUES.info],
  retry: [RotateCw, HUES.pending],
};

function titleInWords({ action, title }: LogEntry, t: Translate): string {
  if (action === 'retry') return jobName(title, t);
  const choice = action === 'set-publishers' && PUBLISHERS.find((one) => one === title);
  return choice ? t(`admin.publishing.choices.${choice}`) : title;
}

function Entry({ entry }: { entry: LogEntry }): ReactNode {
  const { t, format } = useLanguage();
  const { action, kind, operatorName, personName, note, createdAt } = entry;
  const [Icon, hue] = LOOKS[action];
  const values = { kind: kind ?? '', title: titleInWords(entry, t), name: personName ?? '' };
  return (
    <Box
      component="li"
      sx={{
        display: 'grid',
        gridTemplateColumns: '36px minmax(0, 1fr)',
        gap: 1.75,
        py: 1.75,
        '& + &': { borderTop: HAIRLINE },
      }}
    >
      <Box
        sx={{ display: 'grid', placeItems: 'center', height: 36, borderRadius: '50%' }}
        style={{ color: tint(hue, 'ink'), background: tint(hue, 'wash') }}
      >
        <Icon size={18} />
      </Box>
      <Box sx={CLIPPED_INK}>
        <Typography>
          {t(`admin.log.actions.${action}`, values)}{' '}
          {personName && kind && kind !== 'account' && t('admin.log.author', { name: personName })}
        </Typography>
        {note && <Typography variant="body2">{t('admin.log.note', { note })}</Typography>}
        <Note>
          <bdi>
            {operatorName === null
              ? t('admin.log.byTerminal')
              : t('admin.log.by', { name: operatorName })}
          </bdi>{' '}
          · {formatStamp(new Date(createdAt), format)}
        </Note>
      </Box>
    </Box>
  );
}

export function LogSection(): ReactNode {
  const { t } = useLanguage();
  return (
    <PagedList
      list={useLog()}
      loading={<CardsSkeleton height={160} />}
      failureTitle={t('admin.log.failed')}
      empty={
        <EmptyState picture="search" title={t('admin.log.empty')} text={t('admin.log.emptyText')} />
      }
    >
      {(entries) => (
        <Paper component="ol" sx={{ m: 0, px: { xs: 2, sm: 3 }, py: 0.5, listStyle: 'none' }}>
          {entries.map((entry) => (
            <Entry key={entry._id} entry={entry} />
          ))}
        </Paper>
      )}
    </PagedList>
  );
}
