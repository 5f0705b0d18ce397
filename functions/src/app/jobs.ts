import { eraseAccount, eraseAccountTask } from '../features/account/erase-account';
import { tally, tallyTask } from '../features/attendance/tally';
import { cleanUp, cleanUpTask } from '../features/clean-up/clean-up';
import { activityTask, tellActivity } from '../features/club-news/activity';
import { digestTask, sendDigest } from '../features/club-news/digest';
import { newDatesTask, tellNewDates } from '../features/club-news/new-dates';
import { clearClub, deleteClubTask } from '../features/clubs/delete-club';
import { copyClub, copyClubTask } from '../features/clubs/edit-club';
import { contactTask, sendContactMessage } from '../features/contact/send-message';
import { mailMessages, mailMessagesTask } from '../features/conversation/mail-messages';
import { tellOfMessage, tellOfMessageTask } from '../features/conversation/tell-of-message';
import { followMoveStep, followMoveTask } from '../features/group-writer/follow-move';
import { keepGoingTask } from '../features/group-writer/relist';
import { sendTestMail, testMailTask } from '../features/health/test-mail';
import { mailInvitations, mailInvitationsTask } from '../features/invitations/mail-invitations';
import { mailLink, mailLinkTask } from '../features/mail-links/mail-link-job';
import { banTask, endBookings } from '../features/members/apply-ban';
import { migrate, migrateTask } from '../features/migration/migrate';
import { publishTask, publishWaiting } from '../features/moderation/approve';
import {
  followCase,
  followCaseTask,
  followClub,
  followClubTask,
} from '../features/moderation/follow-hiding';
import { mailNotices, mailTask } from '../features/notices/mail-job';
import { notify, notifyTask } from '../features/notices/notify';
import {
  notifyGroups,
  notifyGroupsTask,
  notifyMembers,
  notifyMembersTask,
} from '../features/notices/notify-about-groups';
import { notifyOrganisers, notifyOrganisersTask } from '../features/notices/notify-organisers';
import { hideCover, hideCoverTask } from '../features/pictures/hide-cover';
import { copyProfile, copyProfileTask } from '../features/profile/copy-profile';
import { changeSeriesTask, resumeChange } from '../features/series/change-series';
import { importPart, importTask } from '../features/imports/import-job';
import { keepGoing } from '../features/series/keep-going';
import { jobKind, type JobTable } from '../platform/jobs/job';
import { runStoredJob } from '../platform/jobs/run-job';
import type { Services } from '../platform/services';
import { ERASERS } from './personal-data';
import { meetDeadlinesStep, meetDeadlinesTask } from '../features/group-writer/meet-deadlines-job';
import { forgetDraw, forgetDrawTask } from '../features/group-writer/turns';
import { inviteMissed, inviteMissedTask } from '../features/notices/invite-missed';

/** By the `kind` that is stored. A released kind stays for good, as its jobs may be waiting. */
const JOBS: JobTable = {
  notify: jobKind(notifyTask, notify),
  'notify-members': jobKind(notifyMembersTask, notifyMembers),
  'notify-groups': jobKind(notifyGroupsTask, notifyGroups),
  'notify-organisers': jobKind(notifyOrganisersTask, notifyOrganisers),
  mail: jobKind(mailTask, mailNotices),
  'mail-link': jobKind(mailLinkTask, mailLink),
  'mail-invitations': jobKind(mailInvitationsTask, mailInvitations),
  'tell-of-message': jobKind(tellOfMessageTask, tellOfMessage),
  'mail-messages': jobKind(mailMessagesTask, mailMessages),
  'follow-move': jobKind(followMoveTask, followMoveStep),
  'meet-deadlines': jobKind(meetDeadlinesTask, meetDeadlinesStep),
  'forget-draw': jobKind(forgetDrawTask, forgetDraw),
  'invite-missed': jobKind(inviteMissedTask, inviteMissed),
  'change-series': jobKind(changeSeriesTask, resumeChange),
  import: jobKind(importTask, importPart),
  'keep-going': jobKind(keepGoingTask, keepGoing),
  'new-dates': jobKind(newDatesTask, tellNewDates),
  activity: jobKind(activityTask, tellActivity),
  digest: jobKind(digestTask, sendDigest),
  tally: jobKind(tallyTask, tally),
  ban: jobKind(banTask, endBookings),
  'copy-club': jobKind(copyClubTask, copyClub),
  'delete-club': jobKind(deleteClubTask, clearClub),
  'follow-case': jobKind(followCaseTask, followCase),
  'follow-club': jobKind(followClubTask, followClub),
  'hide-cover': jobKind(hideCoverTask, hideCover),
  publish: jobKind(publishTask, publishWaiting),
  'test-mail': jobKind(testMailTask, sendTestMail),
  migrate: jobKind(migrateTask, migrate),
  'clean-up': jobKind(cleanUpTask, cleanUp),
  contact: jobKind(contactTask, sendContactMessage),
  'erase-account': jobKind(eraseAccountTask, eraseAccount(ERASERS)),
  'copy-profile': jobKind(copyProfileTask, copyProfile),
};

/** Runs a job if it is due and nobody holds it, and resolves to whether it did. */
export function runJob(services: Services, jobId: string, stopAt?: number): Promise<boolean> {
  return runStoredJob(JOBS, services, jobId, stopAt);
}
