// A sweep in a process of its own, for a test to kill.
import { Firestore } from 'firebase-admin/firestore';
import { sweepOnce } from '../../src/jobs/sweep';
import { createServices } from '../../src/services';

const [projectId, now] = process.argv.slice(2);
await sweepOnce(createServices({ db: new Firestore({ projectId }), now: () => new Date(now) }));
