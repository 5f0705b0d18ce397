import type { WriteBatch } from 'firebase-admin/firestore';
import { sendContactMessage } from '../contact/send-message';
import { cleanUpGroup } from '../groups/clean-up';
import type { Services } from '../services';
import type { Task } from './job';

export function takeStep(task: Task, writes: WriteBatch, services: Services): Promise<Task | null> {
  switch (task.kind) {
    case 'clean-up':
      return cleanUpGroup(task, writes, services);
    case 'contact':
      return sendContactMessage(task, writes, services);
  }
}
