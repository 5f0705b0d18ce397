import { Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';

/** For the organisers of a group or a club that is in no list until an operator approves. */
export function AwaitingApproval({ kind }: { kind: 'group' | 'club' }): ReactNode {
  const { t } = useLanguage();
  return (
    <Callout icon={Hourglass} tone="pending" title={t('approval.title')}>
      {t(`approval.${kind}`)}
    </Callout>
  );
}
