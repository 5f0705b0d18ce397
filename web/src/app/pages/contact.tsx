import type { ReactNode } from 'react';
import { ContactForm } from '@/features/contact/contact-form';
import { useMember } from '@/lib/member';
import { PageTitle } from '@/ui/page-title';
import { Spinner } from '@/ui/spinner';
import { SplitCard } from '@/ui/split-card';
import { contactWording as wording } from '@/wording/contact';

export function Component(): ReactNode {
  const member = useMember();
  return (
    <SplitCard title={wording.page} intro={wording.intro}>
      <PageTitle page={wording.page} />
      {member === undefined ? (
        <Spinner />
      ) : (
        <ContactForm key={member?.uid} knownEmail={member?.email ?? null} />
      )}
    </SplitCard>
  );
}
