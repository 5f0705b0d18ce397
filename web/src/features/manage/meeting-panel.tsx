import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { isUpcoming, type Group } from '@domain/groups/group';
import { AddGroupCity } from '@/entities/group/add-group-city';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { Note, Section } from '@/ui/section';
import { CallOffDialog } from './call-off-dialog';
import { MinimumState } from './minimum-state';

const QUIET = { variant: 'outlined', size: 'small' } as const;

interface Props {
  group: Group;
  /** The state of "Still coming?", shown until the meeting starts. */
  stillComing: ReactNode;
  series: ReactNode;
  coOrganisers: ReactNode;
}

export function MeetingPanel({ group, stillComing, series, coOrganisers }: Props): ReactNode {
  const { t } = useLanguage();
  const upcoming = isUpcoming(group, useNow());
  const [callingOff, setCallingOff] = useState(false);

  return (
    <Stack spacing={2}>
      <Box
        sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, a: { flex: { xs: 'auto', sm: 'none' } } }}
      >
        <LinkButton {...QUIET} to={paths.group(group.id)}>
          {t('manage.links.page')}
        </LinkButton>
        {!group.calledOff && (
          <LinkButton {...QUIET} to={paths.updateGroup(group.id)}>
            {t('manage.links.edit')}
          </LinkButton>
        )}
        <LinkButton {...QUIET} to={paths.duplicateGroup(group.id)}>
          {t('manage.links.duplicate')}
        </LinkButton>
      </Box>
      <AddGroupCity group={group} />
      {upcoming && <MinimumState group={group} />}
      {upcoming && stillComing}
      {series}
      {coOrganisers}
      {upcoming && (
        <Section title={t('manage.callOff.title')}>
          <Note>
            {t(group.requestCount > 0 ? 'manage.callOff.hintWithRequests' : 'manage.callOff.hint')}
          </Note>
          <Button
            variant="outlined"
            color="error"
            sx={{ justifySelf: 'start' }}
            onClick={() => setCallingOff(true)}
          >
            {t('manage.callOff.open')}
          </Button>
        </Section>
      )}
      {callingOff && <CallOffDialog group={group} onClose={() => setCallingOff(false)} />}
    </Stack>
  );
}
