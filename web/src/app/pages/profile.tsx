import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { SITE } from '@domain/site';
import { VerificationNotice } from '@/entities/person/verification-notice';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { YourData } from '@/features/account/your-data';
import { SignInDetails } from '@/features/auth/sign-in-details';
import { CalendarFeed } from '@/features/calendar/calendar-feed';
import { GoingSetting } from '@/features/going/going-setting';
import { LanguageSetting } from '@/features/language/language-setting';
import { MailPreferences } from '@/features/notices/mail-preferences';
import { ProfileCard } from '@/features/profile/profile-card';
import { useSignedInMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { PageHeading } from '@/ui/page-heading';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  const member = useSignedInMember();
  const mailEnabled = useMailEnabled();
  return (
    <>
      <PageTitle page={t('profile.page')} />
      <PageHeading title={t('profile.page')} intro={t('profile.intro')} />
      <Stack spacing={2} sx={{ maxWidth: 820 }}>
        <ProfileCard member={member} />
        {member.email && !member.emailVerified && <VerificationNotice email={member.email} />}
        {member.email && <SignInDetails email={member.email} />}
        {SITE.languages.length > 1 && <LanguageSetting uid={member.uid} />}
        <CalendarFeed />
        <GoingSetting uid={member.uid} />
        {mailEnabled !== false && <MailPreferences member={member} />}
        <YourData />
      </Stack>
    </>
  );
}
