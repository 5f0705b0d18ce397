import type { Club } from '../../domain/clubs/club';
import { MEMBER_ROLES } from '../../domain/clubs/membership';
import type { ClubNews } from '../../domain/notices/club-notice';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { NewJob } from '../../platform/jobs/job';
import { notifyJob } from '../notices/notify';

/** The job that tells those members who have the club's news on, however many they are. */
export function newsJob(
  id: string,
  { id: clubId, name }: Club,
  clubNews: ClubNews,
  except: string,
  now: Date,
): NewJob {
  const values = { role: MEMBER_ROLES, news: true };
  const audience = {
    query: 'newsReaders',
    parent: DOCUMENTS.club(clubId),
    values,
    except,
  } as const;
  return notifyJob(id, { club: { id: clubId, name }, clubNews }, audience, now);
}
