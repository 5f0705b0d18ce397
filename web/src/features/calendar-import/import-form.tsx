import { zodResolver } from '@hookform/resolvers/zod';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm, useWatch, type Resolver } from 'react-hook-form';
import type { Club } from '@domain/clubs/club';
import { useVerifyOffer } from '@/entities/person/use-verify-offer';
import { TimeZoneField } from '@/entities/time-zone/time-zone-field';
import { describeFailure } from '@/lib/failure';
import { useLanguage } from '@/locales/use-language';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { RetryNotice } from '@/ui/retry-notice';
import { Note } from '@/ui/section';
import { usePreview, type Chosen, type Row } from './api/preview-calendar';
import { useStartImport } from './api/start-import';
import { canImport, fillInSchema, isWanted, toDates, type FillIn } from './fill-in';
import { FillInFields } from './fill-in-fields';
import { PreviewList } from './preview-list';
import type { Ticks } from './tick-line';

const EMPTY = {
  category: '',
  maxMembers: '',
  place: '',
  meetLink: '',
  time: '09:00',
  endTime: '17:00',
  visibility: 'public',
} as const;

function useTicks(): Ticks {
  const [changed, setChanged] = useState<Record<string, boolean>>({});
  return {
    isTicked: (row) => changed[row.key] ?? isWanted(row),
    tick: (rows, ticked) =>
      setChanged({ ...changed, ...Object.fromEntries(rows.map(({ key }) => [key, ticked])) }),
  };
}

interface Props {
  club: Club;
  chosen: Chosen;
  /** For the times that name no zone, until the organiser says otherwise. */
  likelyZone: string;
  /** Stands in for the form while there are no dates to show. */
  chooser: (busy: boolean) => ReactNode;
  onClose: () => void;
}

/** A file's dates to tick, and what they lack. */
export function ImportForm({ club, chosen, likelyZone, chooser, onClose }: Props): ReactNode {
  const { t, say } = useLanguage();
  const ticks = useTicks();
  const startImport = useStartImport(club.id);
  const resolver: Resolver<FillIn> = (...args) => zodResolver(fillInSchema(ticked))(...args);
  const verify = useVerifyOffer();
  const form = useForm<FillIn>({ resolver, defaultValues: { ...EMPTY, timeZone: likelyZone } });
  const timeZone = useWatch({ control: form.control, name: 'timeZone' });
  const { data, error, isFetching, refetch } = usePreview(club.id, chosen, timeZone);
  // They stay while those of another zone load, or fail to.
  const [rows, setRows] = useState<Row[]>([]);
  if (data && data !== rows) setRows(data);
  const ticked: Row[] = rows.filter((row) => canImport(row) && ticks.isTicked(row));

  if (rows.length === 0) {
    const { name } = chosen.file;
    return (
      <>
        {chooser(isFetching)}
        {!isFetching && (
          <Alert severity={error ? 'error' : 'info'}>
            {error ? say(describeFailure(error)) : t('calendarImport.nothing', { name })}
          </Alert>
        )}
      </>
    );
  }

  async function submit(typed: FillIn): Promise<void> {
    await startImport(toDates(ticked, typed, club.cityId));
    onClose();
    // The progress shows at the top.
    scrollTo({ top: 0 });
  }

  const actions = (
    <Box
      data-unfinished={ticked.length > 0 || undefined}
      sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}
    >
      <SubmitButton disabled={ticked.length === 0 || !data}>
        {t('calendarImport.submit', { count: ticked.length })}
      </SubmitButton>
      <Button size="large" onClick={onClose}>
        {t('calendarImport.another')}
      </Button>
    </Box>
  );
  return (
    <Form form={form} onSubmit={submit} onFailure={verify.onFailure} actions={actions}>
      {rows.some(({ zoneAssumed }) => zoneAssumed) && (
        <TimeZoneField hint={t('calendarImport.zoneHint')} />
      )}
      {error && <RetryNotice text={say(describeFailure(error))} onRetry={() => void refetch()} />}
      {!rows.some(canImport) && <Alert severity="info">{t('calendarImport.nothingNew')}</Alert>}
      <PreviewList rows={rows} ticks={ticks} />
      {ticked.length > 0 && <FillInFields rows={ticked} />}
      {ticked.length > 0 && <Note>{t('calendarImport.afterwards')}</Note>}
      {verify.offer}
    </Form>
  );
}
