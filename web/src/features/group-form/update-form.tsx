import { useState, type ReactElement, type ReactNode } from 'react';
import toast from 'react-hot-toast';
import { useNavigate, useSearchParams } from 'react-router';
import { hasStarted, type Group } from '@domain/groups/group';
import type { GroupDetails, GroupPatch } from '@domain/groups/group-input';
import type { Translate } from '@domain/language/messages';
import { Refusal } from '@domain/refusal';
import { momentOf } from '@domain/time/wall-clock';
import { useLater } from '@/entities/series/api/get-later-meetings';
import { ScopeChoice, type Scope } from '@/entities/series/scope-choice';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { updateGroup } from './api/update-group';
import { alignment, differencesOf } from './differences';
import { audienceChanges, changesTo, type GroupDraft, type GroupRequest } from './group-draft';
import { GroupForm } from './group-form';
import { LaterEdit, type LaterChoices } from './later-edit';
import { RequestEffectsNotice } from './request-effects-notice';

/** Whether an edit names a start that the later meetings take, and this one cannot. */
function keepsStart(group: Group, details: GroupDetails, edited: GroupPatch): boolean {
  const moved = edited.startDate ?? edited.time ?? edited.timeZone;
  const now = new Date();
  return moved !== undefined && hasStarted(group, now) && momentOf(details) <= now;
}

function seriesUpdated(count: number, keptStart: boolean, t: Translate): ReactElement {
  return (
    <div>
      <strong>{t('organise.update.done')}</strong>
      <div>
        {t('later.edit.done', { count })} {keptStart && t('later.edit.keptStart')}
      </div>
    </div>
  );
}

export function UpdateForm({ group, draft }: { group: Group; draft: GroupDraft }): ReactNode {
  const { t, say } = useLanguage();
  const navigate = useNavigate();
  // The group is live; what the organiser is editing must hold still.
  const [original] = useState(draft);
  const [search] = useSearchParams();
  const addsCity = search.get('add') === 'city' && original.cityId === null;
  const [scope, setScope] = useState<Scope>(addsCity && group.seriesId ? 'later' : 'one');
  const [choices, setChoices] = useState<LaterChoices>({ aligned: [], resetsExceptions: false });
  const andLater = scope === 'later';
  const later = useLater(group.id, 'edit', andLater);

  async function update(details: GroupRequest): Promise<void> {
    const resets = andLater && choices.resetsExceptions;
    const offered = differencesOf(later.data?.meetings ?? [], resets).map(({ topic }) => topic);
    const aligned = offered.filter((topic) => choices.aligned.includes(topic));
    const edited = changesTo(original, details);
    const body = {
      ...alignment(aligned, details),
      ...edited,
      ...audienceChanges(original, details),
    };

    const { modifiedCount: count } = await updateGroup(group.id, body, {
      scope,
      resetsExceptions: resets,
    });
    if (count === 0) {
      const couldAlign = aligned.length < offered.length;
      toast(couldAlign ? t('later.edit.nothingChosen') : t('organise.update.unchanged'));
      return;
    }
    toast.success(
      andLater
        ? seriesUpdated(count, keepsStart(group, details, edited), t)
        : t('organise.update.done'),
    );
    await navigate(paths.myGroups);
  }

  return (
    <GroupForm
      original={original}
      group={group}
      andLater={andLater}
      focusCity={addsCity}
      submitLabel={t('organise.update.submit')}
      disabled={andLater && !later.data}
      onSubmit={update}
      onFailure={(error) =>
        toast.error(error instanceof Refusal ? say(error.reason) : t('organise.update.failed'))
      }
    >
      {group.seriesId && (
        <ScopeChoice
          label={t('organise.update.scope')}
          laterHint={t('organise.update.laterHint')}
          value={scope}
          onChange={setScope}
        />
      )}
      {andLater && (
        <LaterEdit
          group={group}
          original={original}
          later={later}
          choices={choices}
          onChange={setChoices}
        />
      )}
      <RequestEffectsNotice group={group} original={original} andLater={andLater} />
    </GroupForm>
  );
}
