import Button from '@mui/material/Button';
import Card from '@mui/material/Card';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { Pencil } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { syncProfile } from '@/entities/person/api/sync-profile';
import { PersonAvatar } from '@/entities/person/person-avatar';
import type { Member } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { HUES } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { ProfileDialog } from './profile-dialog';

export function ProfileCard({ member }: { member: Member }): ReactNode {
  const { t } = useLanguage();
  const [editing, setEditing] = useState(false);
  const name = member.displayName ?? t('profile.noName');

  // Catches up groups and bookings that missed a change. The server does nothing if none did.
  useEffect(() => {
    syncProfile().catch(console.warn);
  }, []);

  return (
    <Card sx={{ p: { xs: 3, sm: 4 } }}>
      <Stack direction={{ xs: 'column', sm: 'row' }} spacing={3} sx={{ alignItems: 'center' }}>
        <PersonAvatar name={name} photo={member.photoURL} size={112} />
        <Stack
          spacing={1}
          sx={{ flex: 1, overflowWrap: 'anywhere', alignItems: { xs: 'center', sm: 'start' } }}
        >
          <Typography variant="h2" dir="auto">
            {name}
          </Typography>
          <Typography color="textSecondary">{member.email}</Typography>
          {member.emailVerified ? (
            <Badge hue={HUES.good}>{t('profile.verified')}</Badge>
          ) : (
            <Badge hue={HUES.pending}>{t('profile.notVerified')}</Badge>
          )}
        </Stack>
        <Button
          variant="outlined"
          startIcon={<Pencil size={18} />}
          onClick={() => setEditing(true)}
        >
          {t('profile.edit')}
        </Button>
      </Stack>
      {editing && <ProfileDialog member={member} onClose={() => setEditing(false)} />}
    </Card>
  );
}
