import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import type { Actor } from '@domain/permissions';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { Outsiders } from './outsiders';
import { Roster } from './roster';

export function MembersPanel({ club, actor }: { club: Club; actor: Actor }): ReactNode {
  return (
    <Stack ref={keepFocus} spacing={2} tabIndex={-1} {...focusFallback} sx={{ outline: 'none' }}>
      <Outsiders kind="applicant" clubId={club.id} actor={actor} />
      <Roster club={club} actor={actor} />
      <Outsiders kind="banned" clubId={club.id} actor={actor} />
    </Stack>
  );
}
