import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import type { Group } from '@domain/groups/group';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import type { GroupDraft } from './group-draft';
import { requestEffects } from './request-effects';

interface Props {
  group: Group;
  original: GroupDraft;
  andLater: boolean;
}

/** Within the group form: what saving it does to those who have asked for a place. */
export function RequestEffectsNotice({ group, original, andLater }: Props): ReactNode {
  const language = useLanguage();
  const draft = useWatch() as GroupDraft;
  const effects = requestEffects(group, original, draft, useNow(), language);
  const reachesLater =
    andLater && original.admission !== 'first-come' && draft.admission !== original.admission;
  const later = reachesLater ? [language.t(`organise.effects.later.${draft.admission}`)] : [];
  const sentences = [...effects, ...later];
  if (sentences.length === 0) return null;
  return (
    <Alert severity="info" role="status">
      {sentences.join(' ')}
    </Alert>
  );
}
