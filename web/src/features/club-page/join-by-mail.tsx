import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Club } from '@domain/clubs/club';
import { MailForm } from '@/entities/mail-link/mail-form';
import { SignInLink } from '@/entities/person/sign-in-link';
import { useLanguage } from '@/locales/use-language';
import { useInvitation } from './api/get-invitation';
import { joinByMail } from './api/join-by-mail';

/** A visitor's ways into a club, on a site that sends mail. */
export function JoinByMail({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const token = useSearchParams()[0].get('invitation');
  // It counts until it is known not to work.
  const invitation = (useInvitation(club.id, token).data !== null && token) || undefined;
  const way = invitation ? 'invited' : club.joining;
  return (
    <>
      <MailForm
        title={t(`byMail.title.${invitation ? 'invited' : 'join'}`)}
        submit={t(way === 'approval' ? 'clubs.join.approval' : 'byMail.submit')}
        invitation={invitation}
        ask={({ guests, answers, ...typed }) => joinByMail(club.id, { ...typed, invitation })}
        outlook={() => t(`byMail.sent.${way}`)}
      />
      {!invitation && (
        <div data-visitors-only>
          <SignInLink variant="text" fullWidth>
            {t('byMail.signInToJoin')}
          </SignInLink>
        </div>
      )}
    </>
  );
}
