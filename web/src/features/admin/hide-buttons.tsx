import Button from '@mui/material/Button';
import { EyeOff } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { caseIdOf } from '@domain/moderation/case';
import { useLanguage } from '@/locales/use-language';
import type { Case } from './api/get-cases';
import { shownKind } from './content-card';
import { HideDialog, type HideTarget } from './hide-dialog';

interface Props {
  subject: Pick<Case, '_id' | 'kind' | 'content' | 'author'>;
  /** Whether it is hidden by its own case already. */
  hidden?: boolean;
}

/** Hides one thing, or all that its author has made. */
export function HideButtons({ subject, hidden }: Props): ReactNode {
  const { t } = useLanguage();
  const [target, setTarget] = useState<HideTarget>();
  const { _id, kind, content, author } = subject;

  const offersThing = content && !hidden && kind !== 'account';
  // An account that was only disabled, from a terminal, still has its content on show.
  const offersAccount =
    author && !author.operator && !(author.disabled && content?.hidden !== false);
  return (
    <>
      {offersThing && (
        <Button
          variant="outlined"
          color="error"
          startIcon={<EyeOff size={18} />}
          aria-haspopup="dialog"
          onClick={() => setTarget({ caseId: _id, kind: shownKind(subject), name: content.title })}
        >
          {t('admin.hide.action')}
        </Button>
      )}
      {offersAccount && (
        <Button
          color="error"
          aria-haspopup="dialog"
          onClick={() => {
            const caseId = caseIdOf({ kind: 'account', id: author.userId });
            setTarget({ caseId, kind: 'account', name: author.name });
          }}
          sx={{ ml: { xs: -1, sm: 'auto' }, px: 1, textAlign: 'start', overflowWrap: 'anywhere' }}
        >
          <span>{t('admin.hide.everything', { name: author.name })}</span>
        </Button>
      )}
      {target && <HideDialog target={target} onClose={() => setTarget(undefined)} />}
    </>
  );
}
