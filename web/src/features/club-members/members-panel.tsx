import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import type { Actor } from '@domain/permissions';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { PeopleInRole } from './people-in-role';
import { Roster } from './roster';

export function MembersPanel({ club, actor }: { club: Club; actor: Actor }): ReactNode {
  return (
    <Stack ref={keepFocus} spacing={2} tabIndex={-1} {...focusFallback} sx={{ outline: 'none' }}>
      <PeopleInRole kind="applicants" clubId={club.id} actor={actor} />
      <PeopleInRole kind="team" clubId={club.id} actor={actor} />
      <Roster club={club} actor={actor} />
      <PeopleInRole kind="bans" clubId={club.id} actor={actor} />
    </Stack>
  );
}
