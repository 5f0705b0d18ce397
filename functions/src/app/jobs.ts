import type { WriteBatch } from 'firebase-admin/firestore';
import { eraseAccount } from '../features/account/erase-account';
import { sendContactMessage } from '../features/contact/send-message';
import { mailNotice } from '../features/notices/mail-job';
import { notifyGroups, notifyMembers } from '../features/notices/notify';
import { followMove } from '../features/group-writer/follow-move';
import { resumeChange } from '../features/series/change-series';
import type { Services } from '../platform/services';
import { copyProfile } from '../features/profile/copy-profile';
import { cleanUp } from '../features/clean-up/clean-up';
import type { Task } from '../platform/jobs/job';
import { migrate } from '../features/migration/migrate';

export function takeStep(task: Task, writes: WriteBatch, services: Services): Promise<Task | null> {
  switch (task.kind) {
    case 'notify-members':
      return notifyMembers(task, writes, services);
    case 'notify-groups':
      return notifyGroups(task, writes, services);
    case 'mail':
      return mailNotice(task, writes, services);
    case 'follow-move':
      return followMove(task, services);
    case 'change-series':
      return resumeChange(task, writes, services);
    case 'migrate':
      return migrate(task, writes, services);
    case 'clean-up':
      return cleanUp(task, writes, services);
    case 'erase-account':
      return eraseAccount(task, writes, services);
    case 'copy-profile':
      return copyProfile(task, writes, services);
    case 'contact':
      return sendContactMessage(task, writes, services);
  }
}
