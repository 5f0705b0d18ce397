import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { isAtLeast } from '@domain/clubs/membership';
import { RoleBadge } from '@/entities/club/role-badge';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { Note } from '@/ui/section';
import type { Person } from './member-changes';

interface Props {
  person: Person;
  /** A line under the name. */
  note?: string;
  /** Its controls, which go under the name where there is no room beside it. */
  children: ReactNode;
}

export function PersonRow({
  person: { userName, userPhoto, role },
  note,
  children,
}: Props): ReactNode {
  return (
    <Box component="li" sx={{ flexWrap: 'wrap', justifyContent: 'flex-end', gap: '4px 8px' }}>
      <Box sx={{ display: 'flex', flex: '1 1 11rem', alignItems: 'center', gap: 1.5, minWidth: 0 }}>
        <PersonAvatar name={userName} photo={userPhoto} />
        <Box sx={{ minWidth: 0 }}>
          <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: '0 8px' }}>
            <Typography variant="subtitle1" dir="auto" sx={{ minWidth: 0 }}>
              {userName}
            </Typography>
            {isAtLeast(role, 'door') && <RoleBadge role={role} />}
          </Box>
          {note && <Note>{note}</Note>}
        </Box>
      </Box>
      <Box sx={{ display: 'flex', gap: 1 }}>{children}</Box>
    </Box>
  );
}
