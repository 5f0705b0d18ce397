import { useState, type ReactNode } from 'react';
import { useRequest } from '@/lib/api/use-request';
import { useMember } from '@/lib/member';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { LinkFailure } from '@/ui/link-failure';
import { Spinner } from '@/ui/spinner';
import { getLink } from './api/get-link';
import { ClosedLink } from './closed-link';
import { OpenLink } from './open-link';

/** The page of a mailed link that books, joins a club, invites to one or signs in. */
export function Finish({ token }: { token: string }): ReactNode {
  const { t } = useLanguage();
  const member = useMember();
  // The link is read anew if another tab changes who is signed in, but not if a press here does.
  const [pressed, setPressed] = useState(false);
  const [viewer, setViewer] = useState(member);
  if (!pressed && viewer !== member) setViewer(member);

  const { data, error, retry } = useRequest({
    queryKey: ['mail-link', token, viewer?.uid],
    queryFn: () => getLink(token),
    enabled: viewer !== undefined,
  });

  if (error) {
    const waysOn = (
      <>
        <LinkButton to={paths.allGroups}>{t('browse.all.seeAll')}</LinkButton>
        {!member && (
          <LinkButton variant="outlined" to={paths.signIn}>
            {t('auth.signIn.submit')}
          </LinkButton>
        )}
      </>
    );
    return <LinkFailure error={error} text={t('finish.unknown')} onRetry={retry} action={waysOn} />;
  }
  if (!data || viewer === undefined) return <Spinner />;
  if (!data.person) return <ClosedLink link={data} />;
  return (
    <OpenLink
      token={token}
      link={data}
      person={data.person}
      viewer={viewer}
      onPress={() => setPressed(true)}
      onStale={retry}
    />
  );
}
