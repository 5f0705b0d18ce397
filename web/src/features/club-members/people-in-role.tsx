import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import type { Actor } from '@domain/permissions';
import { useLanguage } from '@/locales/use-language';
import { RetryNotice } from '@/ui/retry-notice';
import { Rows } from '@/ui/rows';
import { Section } from '@/ui/section';
import { ShowMore } from '@/ui/show-more';
import { useMemberChange } from './api/change-member';
import { usePeopleInRole } from './api/watch-people-in-role';
import type { Person } from './member-changes';
import { MemberMenu } from './member-menu';
import { PersonRow } from './person-row';

interface Props {
  clubId: string;
  actor: Actor;
}

function Applicant({ clubId, actor, person }: Props & { person: Person }): ReactNode {
  const { t } = useLanguage();
  const { busy, run } = useMemberChange(clubId, person);
  return (
    <PersonRow person={person}>
      <Button variant="outlined" size="small" disabled={busy} onClick={() => run('decline')}>
        {t('clubManage.applicants.decline')}
      </Button>
      <Button variant="contained" size="small" disabled={busy} onClick={() => run('admit')}>
        {t('clubManage.applicants.admit')}
      </Button>
      <MemberMenu clubId={clubId} actor={actor} person={person} />
    </PersonRow>
  );
}

function Banned({ clubId, person }: Props & { person: Person }): ReactNode {
  const { t } = useLanguage();
  const { busy, run } = useMemberChange(clubId, person);
  return (
    <PersonRow person={person}>
      <Button variant="outlined" size="small" loading={busy} onClick={() => run('liftBan')}>
        {t('clubManage.bans.lift')}
      </Button>
    </PersonRow>
  );
}

function Helper({ clubId, actor, person }: Props & { person: Person }): ReactNode {
  return (
    <PersonRow person={person}>
      <MemberMenu clubId={clubId} actor={actor} person={person} />
    </PersonRow>
  );
}

const KINDS = {
  applicants: { roles: ['applicant'], Row: Applicant },
  team: { roles: ['organiser', 'door'], Row: Helper },
  bans: { roles: ['banned'], Row: Banned },
} as const;

/** Those who ask to join, help the owner, or are banned. Nothing shows while there are none. */
export function PeopleInRole({ kind, ...props }: Props & { kind: keyof typeof KINDS }): ReactNode {
  const { t } = useLanguage();
  const { roles, Row } = KINDS[kind];
  const { data, error, retry } = usePeopleInRole(props.clubId, roles);
  if (error) return <RetryNotice text={t(`clubManage.${kind}.failed`)} onRetry={retry} />;
  if (!data?.items.length) return null;

  return (
    <Section title={t(`clubManage.${kind}.title`)}>
      <Rows>
        {data.items.map((person) => (
          <Row key={person.userId} {...props} person={person} />
        ))}
      </Rows>
      <ShowMore name={kind} list={data} />
    </Section>
  );
}
