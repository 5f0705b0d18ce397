import Alert from '@mui/material/Alert';
import FormControlLabel from '@mui/material/FormControlLabel';
import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import Switch from '@mui/material/Switch';
import Typography from '@mui/material/Typography';
import { doc, setDoc, type DocumentSnapshot } from 'firebase/firestore';
import { useMemo, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import { MAIL_TOPICS, preferencesSchema, type MailTopic } from '@domain/notices/preferences';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';
import { map } from '@/lib/live/source';
import { useLive } from '@/lib/live/use-live';
import type { Member } from '@/lib/member';
import { toastFailure } from '@/lib/toast-failure';
import { RetryNotice } from '@/ui/retry-notice';
import { SettingsCard } from '@/ui/settings-card';
import { noticeWording } from '@/wording/notices';

const wording = noticeWording.preferences;

const ALL_ON = preferencesSchema.parse({});

/** A switch moves at once, even with no signal, and is saved when there is one. */
const preferences = {
  read: (snapshot: DocumentSnapshot) => preferencesSchema.parse(snapshot.data()),
  worksOffline: true,
};

function TopicLabel({ topic }: { topic: MailTopic }): ReactNode {
  return (
    <>
      <strong>{wording.topics[topic].name}</strong>{' '}
      <Typography variant="body2" component="span" color="textSecondary" sx={{ display: 'block' }}>
        {wording.topics[topic].text}
      </Typography>
    </>
  );
}

export function MailPreferences({ member }: { member: Member }): ReactNode {
  const firestore = useFirestore();
  const path = DOCUMENTS.preferences(member.uid);
  const { data, error, retry } = useLive(
    useMemo(
      () => map(watchDocument(firestore, path, preferences), (stored) => stored ?? ALL_ON),
      [firestore, path],
    ),
  );

  function choose(topic: MailTopic, wanted: boolean): void {
    setDoc(doc(firestore, path), { [topic]: wanted }, { merge: true }).catch((cause: unknown) =>
      toastFailure(wording.notSaved, cause),
    );
  }

  return (
    <SettingsCard title={wording.title} intro={wording.intro}>
      <Stack spacing={2}>
        {!member.emailVerified && <Alert severity="info">{wording.unverified}</Alert>}
        {error && <RetryNotice text={wording.failed} onRetry={retry} />}
        {!data && !error && <Skeleton variant="rounded" height={232} />}
        {data &&
          MAIL_TOPICS.map((topic) => (
            <FormControlLabel
              key={topic}
              label={<TopicLabel topic={topic} />}
              labelPlacement="start"
              control={<Switch checked={data[topic]} onChange={(_, on) => choose(topic, on)} />}
              sx={{ justifyContent: 'space-between', gap: 1 }}
            />
          ))}
      </Stack>
    </SettingsCard>
  );
}
