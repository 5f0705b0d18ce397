import { useMemo, type ReactNode } from 'react';
import { watchAnswers } from '@/entities/booking/api/watch-answers';
import { useLive } from '@/lib/live/use-live';
import { useMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { AnswersDialog, type AnswersDialogProps } from './answers-dialog';

interface Props extends Omit<AnswersDialogProps, 'title' | 'before'> {
  /** Whoever comes back finds their answers filled in. */
  hadBooking: boolean;
}

/** The step between pressing Book Now and booking, in a group that has questions. */
export function BookWithAnswers({ hadBooking, ...dialog }: Props): ReactNode {
  const { t } = useLanguage();
  const groupId = dialog.group.id;
  const userId = useMember()?.uid;
  const { data: before = [] } = useLive(
    useMemo(
      () => (hadBooking && userId ? watchAnswers({ groupId, userId }) : null),
      [hadBooking, groupId, userId],
    ),
  );
  return <AnswersDialog {...dialog} before={before} title={t('gettingIn.answers.askTitle')} />;
}
