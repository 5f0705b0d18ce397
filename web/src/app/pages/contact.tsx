import type { ReactNode } from 'react';
import { ContactForm } from '@/features/contact/contact-form';
import { useMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { PageTitle } from '@/ui/page-title';
import { Spinner } from '@/ui/spinner';
import { SplitCard } from '@/ui/split-card';

export function Component(): ReactNode {
  const { t } = useLanguage();
  const member = useMember();
  return (
    <SplitCard title={t('contact.page')} intro={t('contact.intro')}>
      <PageTitle page={t('contact.page')} />
      {member === undefined ? (
        <Spinner />
      ) : (
        <ContactForm key={member?.uid} knownEmail={member?.email ?? null} />
      )}
    </SplitCard>
  );
}
