import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { PageHeading } from '@/components/page-heading';
import { PageTitle } from '@/components/page-title';
import { VerificationNotice } from '@/features/auth/verification-notice';
import { ProfileCard } from '@/features/profile/profile-card';
import { useSignedInMember } from '@/lib/member';
import { profileWording as wording } from '@/wording/profile';

export function Component(): ReactNode {
  const member = useSignedInMember();
  return (
    <>
      <PageTitle page={wording.page} />
      <PageHeading title={wording.page} intro={wording.intro} />
      <Stack spacing={2} sx={{ maxWidth: 820 }}>
        <ProfileCard member={member} />
        {member.email && !member.emailVerified && <VerificationNotice email={member.email} />}
      </Stack>
    </>
  );
}
